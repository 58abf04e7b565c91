"""Shaarli, which keeps bookmarks and notes: pages rendered by PHP, with Pure CSS, icon fonts and Awesomplete."""

import hashlib
import json
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.applications.installers import from_debian, started
from benchmarks.sweep.applications.installed import free_port

SECRETS = {"PASSWORD": "sample-pass-4821"}
_VERSION = "0.12.1+dfsg-8+deb12u2"
_PHP = ["php8.2-cli", "php8.2-common", "php8.2-intl", "php8.2-mbstring", "php8.2-xml"]
_NATIVE = ["libargon2-1", "libonig5", "libsodium23"]
_LIBRARIES = [
    "fonts-fork-awesome",
    "php-arthurhoaro-web-thumbnailer",
    "php-gettext-languages",
    "php-klogger",
    "php-malkusch-lock",
    "php-netscape-bookmark-parser",
    "php-nikic-fast-route",
    "php-oscarotero-gettext",
    "php-parsedown",
    "php-parsedown-extra",
    "php-pimple",
    "php-psr-container",
    "php-psr-http-message",
    "php-psr-log",
    "php-pubsubhubbub-publisher",
    "php-slim",
    "php-text-template",
]
_EXTENSIONS = ("ctype", "gettext", "iconv", "intl", "mbstring", "xml", "simplexml")
_SALT = "5f0c1d527a394c86"


@contextmanager
def serve(folder: Path) -> Iterator[str]:
    """Without cURL and `allow_url_fopen`, it cannot fetch the title or the thumbnail of a bookmark."""
    root = from_debian("shaarli", _VERSION, *_PHP, *_NATIVE, *_LIBRARIES)
    _relocate(root, folder)
    _configure(folder / "var/lib/shaarli/data/config.json.php")
    settings = [f"extension={root}/usr/lib/php/20220829/{name}.so" for name in _EXTENSIONS]
    settings += [f"include_path=.:{root}/usr/share/php", f"session.save_path={folder}"]
    settings += ["allow_url_fopen=0", "display_errors=0"]
    port = free_port()
    options = ["-n", *(f"-d{setting}" for setting in settings), "-t", str(folder / "usr/share/shaarli")]
    env = {"LD_LIBRARY_PATH": ":".join(map(str, root.glob("usr/lib/*-linux-gnu")))}
    with started(port, root / "usr/bin/php8.2", *options, "-S", f"127.0.0.1:{port}", env=env) as url:
        yield url


def _relocate(root: Path, folder: Path) -> None:
    """Debian's sources name the places where the packages would be installed."""
    shutil.copytree(root / "var", folder / "var")
    shutil.copytree(root / "usr/share/shaarli", folder / "usr/share/shaarli", symlinks=True)
    (folder / "usr/share/fonts-fork-awesome").symlink_to(root / "usr/share/fonts-fork-awesome")
    for source in (folder / "usr/share/shaarli").rglob("*.php"):
        source.write_bytes(re.sub(rb"(?=/(?:usr/share|var/lib|var/cache)/shaarli)", bytes(folder), source.read_bytes()))


def _configure(path: Path) -> None:
    password = hashlib.sha1(f"{SECRETS['PASSWORD']}tester{_SALT}".encode(), usedforsecurity=False).hexdigest()
    settings = {
        "credentials": {"login": "tester", "salt": _SALT, "hash": password},
        "general": {"title": "Club links", "timezone": "UTC", "retrieve_description": False},
        "thumbnails": {"mode": "none"},
        "updates": {"check_updates": False, "check_updates_branch": "latest"},
    }
    path.write_text(f"<?php /*\n{json.dumps(settings)}\n*/ ?>")
