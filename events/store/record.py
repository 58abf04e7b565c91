"""An event as it is stored: in an envelope that gives its place and time, and the hash of the bytes before it."""

import hashlib
from collections.abc import Callable
from datetime import datetime

import msgspec

from cuelog.schemas.base import Value
from cuelog.schemas.errors import BadInput, DamagedRecord
from cuelog.schemas.events import Event, blobs_of
from cuelog.schemas.terms import Actor

FORMAT = 1
_NO_BODY = msgspec.Raw(b"null")


class Signature(Value, frozen=True):
    key: str
    value: str


class Envelope(Value, frozen=True):
    format: int
    run: str
    seq: int
    type: str
    actor: Actor
    at: str
    place: str
    previous: str
    """The hash of the stored bytes of the event before, or empty for the first."""
    body: msgspec.Raw = _NO_BODY
    blob: str | None = None
    """Where the body is, if it is too large to stand here."""
    signature: Signature | None = None

    def signed_bytes(self) -> bytes:
        fields = (self.format, self.run, self.seq, self.type, self.actor, self.at, self.place, self.previous)
        return b"cuelog event\n" + msgspec.json.encode([*fields, self.blob or digest(bytes(self.body))])


class Record(Value, frozen=True):
    envelope: Envelope
    event: Event
    stored: bytes
    hash: str

    @property
    def seq(self) -> int:
        return self.envelope.seq

    @property
    def run(self) -> str:
        return self.envelope.run

    @property
    def time(self) -> float:
        return datetime.fromisoformat(self.envelope.at).timestamp()

    def blobs(self, *, tapes: bool) -> list[str]:
        named = blobs_of(self.event, tapes=tapes)
        return [self.envelope.blob, *named] if self.envelope.blob else named


class _Versioned(Value, frozen=True):
    format: int = 0


Signer = Callable[[bytes], Signature]

_envelopes = msgspec.json.Decoder(Envelope)
_events = msgspec.json.Decoder[Event](Event)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def open_envelope(stored: bytes) -> Envelope:
    try:
        try:
            envelope = _envelopes.decode(stored)
        except msgspec.ValidationError:
            _refuse_newer(msgspec.json.decode(stored, type=_Versioned).format)
            raise
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise DamagedRecord(f"it is not an event ({error})") from None
    _refuse_newer(envelope.format)
    return envelope


def _refuse_newer(version: int) -> None:
    if version > FORMAT:
        raise BadInput(f"The run is stored in format {version}, and this cuelog reads up to {FORMAT}. Upgrade cuelog.")


def open_record(stored: bytes, envelope: Envelope, body: bytes | None = None) -> Record:
    """`body` is the content of the envelope's blob, if it names one."""
    try:
        event = _events.decode(envelope.body if body is None else body)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise DamagedRecord(f"its body is not a {envelope.type} ({error})") from None
    if type(event).__name__ != envelope.type:
        raise DamagedRecord(f"its body is not a {envelope.type}")
    return Record(envelope, event, stored, digest(stored))


def check_link(envelope: Envelope, run: str, before: Record | None) -> None:
    """Raise unless the envelope is the one that follows `before` in `run`."""
    if envelope.run != run:
        raise DamagedRecord("it belongs to another run")
    if envelope.seq != (before.seq if before else 0) + 1:
        raise DamagedRecord(f"it is numbered {envelope.seq}")
    if envelope.previous != (before.hash if before else ""):
        raise DamagedRecord("it does not hold the hash of the event before it")
