"""Where the model comes from, where it is kept, and where a site's processes meet it."""

import hashlib
import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

DEFAULT_REPOSITORY = "HuggingFaceTB/SmolLM3-3B"
LONGEST_SOCKET_PATH = 100  # bytes; the kernel's limit is 104 on macOS and 108 on Linux


@dataclass(frozen=True)
class Source:
    origin: str  # a repository on the hub, or the absolute path of a GGUF file or a checkpoint's folder

    @classmethod
    def of(cls, setting: str) -> "Source":
        return cls(DEFAULT_REPOSITORY if setting == "on" else setting)

    @property
    def is_on_hub(self) -> bool:
        return not Path(self.origin).is_absolute()

    @property
    def name(self) -> str:
        return Path(self.origin).name.removesuffix(".gguf")

    @property
    def file(self) -> Path:
        """The GGUF file to run, which may not have been made yet."""
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "rqsm"
        if self.is_on_hub:
            return cache / f"{self.name}.gguf"
        path = Path(self.origin)
        if not path.is_dir():
            return path
        changes = sorted(shard.stat().st_mtime_ns for shard in path.glob("*.safetensors"))
        return cache / f"{self.name}-{_digest(f'{path}{changes}')}.gguf"


@dataclass(frozen=True)
class Home:
    """A folder that only the site's user can enter. Containers that share it share the model."""

    folder: Path

    @property
    def lock(self) -> Path:
        return self.folder / "supervisor.lock"

    @property
    def status(self) -> Path:
        return self.folder / "status.json"

    @property
    def log(self) -> Path:
        return self.folder / "log"

    @property
    def sockets(self) -> Path:
        if len(bytes(self.folder / "model.sock")) <= LONGEST_SOCKET_PATH:
            return self.folder
        return Path(tempfile.gettempdir()) / f"rqsm-{_digest(str(self.folder))}"

    @property
    def model_socket(self) -> Path:
        return self.sockets / "model.sock"

    @property
    def queue_socket(self) -> Path:
        return self.sockets / "queue.sock"

    def make(self) -> None:
        for folder in (self.folder, self.sockets):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if folder.lstat().st_uid != os.getuid():
                raise PermissionError(f"{folder} belongs to another user.")
            folder.chmod(0o700)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
