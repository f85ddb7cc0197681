"""Make the model's GGUF file: download its checkpoint, convert it, and keep only the result."""

import errno
import hashlib
import shutil
from collections.abc import Iterator
from fnmatch import fnmatch
from http import HTTPStatus
from pathlib import Path

import httpx2
from filelock import FileLock, Timeout
from huggingface_hub import (
    HfApi,
    RepoFile,
    constants,
    get_session,
    hf_hub_url,
    hf_raise_for_status,
)
from huggingface_hub.errors import OfflineModeIsEnabled
from huggingface_hub.utils import build_hf_headers
from safetensors import SafetensorError

from inference.built_in.conversion import convert
from inference.built_in.places import Source
from inference.built_in.status import Problem, Progress, Setback, State, Status

WANTED = ("config.json", "tokenizer.json", "model*.safetensors")
CONVERTED_SHARE = 0.35  # of a checkpoint's size
GB = 1e9


def obtain(source: Source, progress: Progress) -> Path:
    """The GGUF file, made if need be. Raises `Setback`; a later call goes on from where this one stopped."""
    target = source.file
    if target.exists():
        return target
    if target == Path(source.origin):
        raise Setback(Problem.UNUSABLE, f"There is no file {target}. Correct RQSM_LOCAL_MODEL.")
    workshop = target.with_suffix(".parts")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(target.with_suffix(".lock"))
        _wait_for(lock, workshop, progress)
        try:
            if not target.exists():
                _make(source, workshop, progress).replace(target)
                shutil.rmtree(workshop)
        finally:
            lock.release()
    except OSError as error:
        # numpy reports a short write with no number.
        if error.errno in (errno.ENOSPC, errno.EDQUOT) or "written" in str(error):
            raise Setback(Problem.DISK, f"Make room in {target.parent}, or set XDG_CACHE_HOME.") from error
        raise Setback(Problem.UNUSABLE, f"{error}.") from error
    return target


def _wait_for(lock: FileLock, workshop: Path, progress: Progress) -> None:
    """While another process fetches, pass on how far it is."""
    while True:
        try:
            lock.acquire(timeout=1)
            return
        except Timeout:
            try:
                state, fraction = (workshop / "progress").read_text().split()
            except (OSError, ValueError):
                continue
            progress(Status(State(state), float(fraction)))


def _make(source: Source, workshop: Path, progress: Progress) -> Path:
    last = None

    def tell(state: State, fraction: float) -> None:
        nonlocal last
        if (status := Status(state, int(fraction * 100) / 100)) != last:
            last = status
            (workshop / "progress").write_text(f"{state} {status.fraction}")
            progress(status)

    workshop.mkdir(exist_ok=True)
    draft = workshop / "model.gguf"
    draft.unlink(missing_ok=True)
    if source.is_on_hub:
        try:
            for fraction in _download_checkpoint(source.origin, workshop):
                tell(State.FETCHING, fraction)
        except (httpx2.HTTPError, OfflineModeIsEnabled) as error:
            advice = "Let this machine reach the model hub, or set RQSM_LOCAL_MODEL to a path or to off."
            raise Setback(Problem.NETWORK, f"{advice} ({type(error).__name__})") from error
    checkpoint = workshop if source.is_on_hub else Path(source.origin)
    try:
        convert(checkpoint, draft, lambda fraction: tell(State.CONVERTING, fraction))
    except (KeyError, ValueError, SafetensorError) as error:
        raise Setback(Problem.UNUSABLE, f"{source.origin} could not be converted: {error}") from error
    except OSError:
        draft.unlink(missing_ok=True)  # or it would keep the disk full
        raise
    return draft


def _download_checkpoint(repository: str, folder: Path) -> Iterator[float]:
    hub = HfApi()
    files = _files_of(hub, repository)
    total = sum(file.size for file in files)
    needed = total * (1 + CONVERTED_SHARE) - sum(path.stat().st_size for path in folder.iterdir())
    if (free := shutil.disk_usage(folder).free) < needed:
        room = f"It needs {needed / GB:.1f} GB more in {folder.parent}, which has {free / GB:.1f} GB free."
        raise Setback(Problem.DISK, f"{room} Make room, or set XDG_CACHE_HOME.")
    done = 0
    for file in files:
        if not (folder / file.path).exists():
            url = hf_hub_url(repository, file.path, endpoint=hub.endpoint)
            yield from ((done + size) / total for size in _download(url, file, folder))
        done += file.size


def _files_of(hub: HfApi, repository: str) -> list[RepoFile]:
    files = (entry for entry in hub.list_repo_tree(repository) if isinstance(entry, RepoFile))
    return [file for file in files if any(fnmatch(file.path, pattern) for pattern in WANTED)]


def _download(url: str, file: RepoFile, folder: Path) -> Iterator[int]:
    """Yields the size so far. The hub's own function starts a broken download again from nothing."""
    part = folder / f"{file.path}.part"
    part.touch()
    if (size := part.stat().st_size) < file.size:
        headers = build_hf_headers() | {"Accept-Encoding": "identity"}
        headers |= {"Range": f"bytes={size}-"} if size else {}
        timeout = constants.HF_HUB_DOWNLOAD_TIMEOUT
        with get_session().stream("GET", url, headers=headers, timeout=timeout) as response:
            hf_raise_for_status(response)
            with part.open("ab" if response.status_code == HTTPStatus.PARTIAL_CONTENT else "wb") as output:
                for chunk in response.iter_bytes():
                    output.write(chunk)
                    yield output.tell()
    with part.open("rb") as whole:
        digest = hashlib.file_digest(whole, "sha256").hexdigest()
    if part.stat().st_size != file.size or (file.lfs and digest != file.lfs.sha256):
        part.unlink()
        raise Setback(Problem.NETWORK, f"{file.path} arrived damaged, and will be fetched again.")
    part.replace(folder / file.path)
