"""Strict readers for environment variables: a bad value stops the site with the variable's name."""

import ipaddress
import os
import secrets
from collections.abc import Sequence
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

FLAGS = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def choice(name: str, default: str, options: Sequence[str]) -> str:
    value = text(name, default).lower()
    if value not in options:
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(options)}, not {value!r}.")
    return value


def flag(name: str, default: bool) -> bool:
    return FLAGS[choice(name, str(default), list(FLAGS))]


def number(name: str, default: float) -> float:
    value = text(name, str(default))
    try:
        if float(value) >= 0:
            return float(value)
    except ValueError:
        pass
    raise ImproperlyConfigured(f"{name} must be a number, 0 or more, not {value!r}.")


def count(name: str, default: int) -> int:
    value = text(name, str(default))
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, 0 or more, not {value!r}.")
    return int(value)


def switch_or_path(name: str, default: str) -> str:
    """Either of on and off, or the absolute path of something that exists."""
    value = text(name, default)
    if value.lower() in ("on", "off"):
        return value.lower()
    if not (path := Path(value).expanduser()).exists():
        raise ImproperlyConfigured(f"{name} must be on, off or a path that exists, not {value!r}.")
    return str(path.absolute())


def networks(name: str, default: str) -> list[str]:
    value = text(name, default)
    try:
        return [str(ipaddress.ip_network(each.strip())) for each in value.split(",")]
    except ValueError:
        raise ImproperlyConfigured(
            f"{name} must list addresses or networks, such as 10.0.0.5,172.16.0.0/12, not {value!r}."
        ) from None


def stored_secret(path: Path) -> str:
    """Read a secret, generating it on first use. Processes that start together get the same one."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            if not path.exists() or not path.stat().st_size:
                path.touch(mode=0o600)
                path.write_text(secrets.token_urlsafe(50))
            return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to RQSM_DATA_DIR ({path.parent}): {error.strerror}."
        ) from None
