"""The export file: a signed header, each event exactly as stored, then the blobs; one line of JSON for each.

It names no path and is not compressed, so reading one writes nothing and takes no more room than the file.
"""

import codecs
import os
from pathlib import Path

import msgspec

from cuelog.events.records.bundle import Bundle
from cuelog.events.store.atomic_files import replace_file
from cuelog.events.store.record import Signature, Signer, digest
from cuelog.schemas import limits
from cuelog.schemas.base import Value
from cuelog.schemas.errors import BadInput, DamagedRecord

EXPORT_FORMAT = 1
_OPENING = b'{"cuelog_export":'
_VERSION_DIGITS = 9
_BLOB = b'{"blob":'


class Manifest(Value, frozen=True):
    run: str
    hashes: dict[str, list[str]]
    """The hash of every event, by run. So the head and the length are signed, and a bad event can be named."""


class Header(Value, frozen=True):
    cuelog_export: int
    manifest: msgspec.Raw
    signature: Signature

    def signed_bytes(self) -> bytes:
        return _to_sign(bytes(self.manifest))


class _Blob(Value, frozen=True):
    blob: str
    data: bytes


def _to_sign(manifest: bytes) -> bytes:
    return b"cuelog export\n" + manifest


def export_lines(bundle: Bundle, sign: Signer) -> list[bytes]:
    hashes = {run: list(map(digest, stored)) for run, stored in bundle.events.items()}
    manifest = msgspec.json.encode(Manifest(bundle.run, hashes))
    header = Header(EXPORT_FORMAT, msgspec.Raw(manifest), sign(_to_sign(manifest)))
    blobs = (msgspec.json.encode(_Blob(name, data)) for name, data in bundle.blobs.items())
    return [msgspec.json.encode(header), *(each for stored in bundle.events.values() for each in stored), *blobs]


def write_export(path: Path, bundle: Bundle, sign: Signer) -> None:
    content = b"\n".join(export_lines(bundle, sign)) + b"\n"
    if len(content) > limits.EXPORT_BYTES:
        raise BadInput(f"An export may be at most {limits.EXPORT_BYTES // 10**6:,} MB, and this would be larger.")
    try:
        replace_file(path, content)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None


def read_export(path: Path) -> tuple[Header, Manifest, Bundle]:
    try:
        with path.open("rb") as file:
            first = file.read(len(codecs.BOM_UTF8) + len(_OPENING))
            if _OPENING not in first:
                raise BadInput(f"{path} is not a cuelog export. `cuelog export RUN -o FILE` makes one.")
            if os.fstat(file.fileno()).st_size > limits.EXPORT_BYTES:
                raise BadInput(f"{path} is over the limit for an export, {limits.EXPORT_BYTES // 10**6:,} MB.")
            content = first[first.index(_OPENING) :] + file.read(limits.EXPORT_BYTES)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    # Git may have changed the line ends, and an editor may have added a last one.
    return parse_export([line.removesuffix(b"\r") for line in content.rstrip(b"\r\n").split(b"\n")])


def parse_export(lines: list[bytes]) -> tuple[Header, Manifest, Bundle]:
    version = lines[0].removeprefix(_OPENING).partition(b",")[0].strip(b" }")
    if version.isdigit() and (len(version) > _VERSION_DIGITS or int(version) > EXPORT_FORMAT):
        raise BadInput(
            f"The export is in format {version[:_VERSION_DIGITS].decode()}, newer than {EXPORT_FORMAT}. Upgrade cuelog."
        )
    try:
        header = msgspec.json.decode(lines[0], type=Header)
        manifest = msgspec.json.decode(header.manifest, type=Manifest)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise DamagedRecord(f"The export's header is damaged: {error}.") from None
    if header.cuelog_export != EXPORT_FORMAT or list(manifest.hashes)[-1:] != [manifest.run]:
        raise DamagedRecord("The export's header is damaged: it does not describe an export.")
    bundle, events = Bundle(manifest.run), []
    for line in lines[1:]:
        if not line.startswith(_BLOB):
            events.append(line)
        elif (blob := _read_blob(line)) and blob.blob not in bundle.blobs:
            bundle.blobs[blob.blob] = blob.data
        else:
            events.append(line)  # The audit will find that it is no event.
    for run, hashes in manifest.hashes.items():
        count = len(events) if run == manifest.run else len(hashes)
        bundle.events[run], events = events[:count], events[count:]
    return header, manifest, bundle


def _read_blob(line: bytes) -> _Blob | None:
    try:
        blob = msgspec.json.decode(line, type=_Blob)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None
    return blob if msgspec.json.encode(blob) == line else None
