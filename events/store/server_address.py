"""Reads `CUELOG_NATS_URL`. Its credentials are set apart first, so that no part of one is shown or taken for a host."""

import re
from typing import NamedTuple

from cuelog.schemas.errors import BadInput

_SCHEME = r"(?:nats|tls|wss?)://"
_SERVER = re.compile(rf"(?:{_SCHEME})?(?:[\w.-]+|\[[\da-f:.]+\])(?::\d{{1,5}})?(?:/[\w./-]*)?", re.IGNORECASE)


class Servers(NamedTuple):
    urls: list[str]
    """With no credentials, so they may be shown."""
    user: str | None = None
    password: str | None = None
    token: str | None = None


def read_servers(text: str) -> Servers:
    """A password may hold any character, so credentials run up to the last `@` before the next server's scheme."""
    urls: list[str] = []
    credentials: set[str] = set()
    for part in re.split(rf",\s*(?={_SCHEME})", text.strip(), flags=re.IGNORECASE):
        scheme = found[0] if (found := re.match(_SCHEME, part, re.IGNORECASE)) else ""
        secret, _, hosts = part.removeprefix(scheme).rpartition("@")
        urls += [scheme + host.strip() for host in hosts.split(",")]
        if secret:
            credentials.add(secret)
    if not all(map(_SERVER.fullmatch, urls)):
        raise BadInput("CUELOG_NATS_URL must be servers such as nats://USER:PASSWORD@HOST:PORT, with commas between.")
    if len(credentials) > 1:
        raise BadInput("The servers in CUELOG_NATS_URL are one cluster, so give them all the same credentials.")
    if not credentials:
        return Servers(urls)
    user, has_password, password = credentials.pop().partition(":")
    return Servers(urls, user, password) if has_password else Servers(urls, token=user)
