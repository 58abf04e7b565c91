"""Web addresses and their origins."""

import re
from urllib.parse import urljoin, urlsplit

_PORTS = {"http": 80, "https": 443}
_SOCKETS = {"ws": "http", "wss": "https"}


def origin_of(url: str) -> str | None:
    """The scheme, host and port, or None for anything but a web address."""
    try:
        # A browser ends the host at a backslash; Python does not.
        parts = urlsplit(url.replace("\\", "/"))
        scheme, port = _SOCKETS.get(parts.scheme, parts.scheme), parts.port
        host = (parts.hostname or "").encode("idna").decode()
    except ValueError:
        return None
    if scheme not in _PORTS or not host or re.search(r"\s", host):
        return None
    host = f"[{host}]" if ":" in host else host
    return f"{scheme}://{host}" if port in (None, _PORTS[scheme]) else f"{scheme}://{host}:{port}"


def web_address(text: str) -> str | None:
    """`text` as a full address, where "localhost:8000" means HTTP; None if it is not one."""
    text = text.strip()
    if re.match(r"(localhost|[\d.]+|\[[\da-f:]+\]|[\w.-]+(?=:\d))(:\d+)?(/|$)", text):
        text = f"http://{text}"
    return text if text.lower().startswith(("http://", "https://")) and origin_of(text) else None


def resolve(address: str, base: str | None) -> str | None:
    """The web address that `address` names, as a link on `base` would."""
    try:
        return web_address(address) or web_address(urljoin(base or "", address))
    except ValueError:
        return None
