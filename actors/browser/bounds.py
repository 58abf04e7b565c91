"""A worker's own lists of origins, which hold whatever a scenario says."""

from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from cuelog.schemas.errors import InfrastructureError


class Bounds(NamedTuple):
    browser: tuple[str, ...] = ()
    """With none, the browser may go anywhere."""
    secrets: Mapping[str, tuple[str, ...]] = {}

    def check(self, origins: tuple[str, ...]) -> None:
        if self.browser and (outside := [origin for origin in origins if origin not in self.browser]):
            raise InfrastructureError(f"This worker may not go to {outside[0]}: it is not in its CUELOG_ORIGINS.")

    def narrowed(self, secret: str, origins: tuple[str, ...]) -> tuple[str, ...]:
        """Those of a scenario's origins that the secret may go to."""
        allowed = self.secrets.get(secret) or self.browser
        return tuple(origin for origin in origins if not allowed or origin in allowed)

    def proxy(self) -> dict[str, Any] | None:
        """Everything else goes to a proxy that cannot exist. Unlike a route, this covers redirects and sockets."""
        if not self.browser:
            return None
        rules = []
        for parts in map(urlsplit, self.browser):
            port = "" if parts.port else ":443" if parts.scheme == "https" else ":80"
            rules += [
                f"{scheme}://{parts.netloc}{port}" for scheme in (parts.scheme, parts.scheme.replace("http", "ws"))
            ]
        return {"server": "http://outside.invalid", "bypass": ",".join(["<-loopback>", *rules])}
