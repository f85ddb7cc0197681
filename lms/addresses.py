from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

PORTS = {"https": 443, "http": 80}
LOOPBACK = ("localhost", "127.0.0.1", "::1")

Origin = tuple[str, str, int]


def origin_of(url: str) -> Origin | None:
    """The scheme, host and port of a web address; None for anything else."""
    try:
        parts = urlsplit(url)
        if parts.scheme in PORTS and parts.hostname and "@" not in parts.netloc:
            return parts.scheme, parts.hostname, parts.port or PORTS[parts.scheme]
    except ValueError:
        pass
    return None


def validate_secure(urls: str) -> None:
    """Keys and grades travel to these, so plain HTTP will do only on this machine."""
    for url in urls.split():
        scheme, host, _port = origin_of(url) or ("", "", 0)
        if scheme != "https" and host not in LOOPBACK:
            raise ValidationError(_("%(url)s is not an https:// address."), params={"url": url})
