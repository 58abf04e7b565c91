"""The lists of addresses in `ignore_requests` and `reads`: each entry is a part of an address, or a glob pattern."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from urllib.parse import urlsplit


def is_listed(url: str, patterns: Iterable[str]) -> bool:
    return any(each in url or fnmatchcase(url, each) or fnmatchcase(urlsplit(url).path, each) for each in patterns)
