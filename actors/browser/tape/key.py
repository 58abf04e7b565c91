"""The state key, which encrypts tapes and saved sign-ins."""

import hashlib
import hmac
import secrets
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from cuelog.actors.browser.tape.format import Tape
from cuelog.events.store.home import create_once
from cuelog.schemas.errors import BadInput, DamagedRecord

# The first byte says what a blob holds, and in which format.
_TAPE = b"\x01"
_SIGN_IN = b"\x02"
_NONCE_BYTES = 12


class StateKey:
    def __init__(self, path: Path) -> None:
        """The key in a file, which is made if it is not there."""
        try:
            material = create_once(path, secrets.token_hex(32).encode()).strip()
        except OSError as error:
            raise BadInput(f"Cannot use the state key file (CUELOG_STATE_KEY): {error.strerror}.") from None
        if len(material) < 32:
            raise BadInput("The state key file (CUELOG_STATE_KEY) must hold at least 32 random characters.")
        self._cipher = AESGCM(hashlib.sha256(material).digest())
        self._digest_key = hashlib.sha256(b"digests of secrets" + material).digest()

    def digests(self, values: Mapping[str, str]) -> dict[str, str]:
        """Each tells whether a secret has changed. Without the key, it does not help to guess the secret.

        It begins with a mark of the key, since the digests of two keys say nothing about each other.
        """

        def digest(text: str) -> str:
            return hmac.new(self._digest_key, text.encode(errors="surrogateescape"), "sha256").hexdigest()

        return {name: f"{digest('')[:8]}:{digest(f'{name}={value}')[:32]}" for name, value in values.items()}

    def lock(self, tape: Tape) -> bytes:
        return self._lock(tape, _TAPE)

    def unlock(self, data: bytes) -> Tape:
        return msgspec.msgpack.decode(self._unlock(data, _TAPE), type=Tape)

    def lock_sign_in(self, sign_in: dict[str, Any]) -> bytes:
        return self._lock(sign_in, _SIGN_IN)

    def unlock_sign_in(self, data: bytes) -> dict[str, Any]:
        return msgspec.msgpack.decode(self._unlock(data, _SIGN_IN), type=dict[str, Any])

    def _lock(self, value: object, kind: bytes) -> bytes:
        nonce = secrets.token_bytes(_NONCE_BYTES)
        return kind + nonce + self._cipher.encrypt(nonce, zlib.compress(msgspec.msgpack.encode(value), 1), kind)

    def _unlock(self, data: bytes, kind: bytes) -> bytes:
        try:
            return zlib.decompress(self._cipher.decrypt(data[1 : 1 + _NONCE_BYTES], data[1 + _NONCE_BYTES :], kind))
        except (InvalidTag, ValueError):
            raise DamagedRecord("it was encrypted with another state key (CUELOG_STATE_KEY)") from None
