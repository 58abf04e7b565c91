"""Ed25519 signatures over the head of a run."""

import re
from pathlib import Path

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from cuelog.events.store.home import create_once
from cuelog.events.store.record import Signature
from cuelog.schemas.errors import BadInput

_KEY_FILE_BYTES = 10_000


class SigningKey:
    def __init__(self, path: Path) -> None:
        """The key in a PEM file, which is made if it is not there."""
        fresh = Ed25519PrivateKey.generate().private_bytes(
            serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        )
        try:
            key = serialization.load_pem_private_key(create_once(path, fresh), password=None)
        except (OSError, ValueError, TypeError, UnsupportedAlgorithm):
            key = None
        if not isinstance(key, Ed25519PrivateKey):
            raise BadInput(
                "The signing key (CUELOG_SIGNING_KEY) must be the path of an Ed25519 private key in PEM form."
            )
        self._key = key
        self.public = key.public_key().public_bytes_raw().hex()

    def sign(self, message: bytes) -> Signature:
        return Signature(self.public, self._key.sign(message).hex())


def is_valid(signature: Signature, message: bytes) -> bool:
    try:
        Ed25519PublicKey.from_public_bytes(bytes.fromhex(signature.key)).verify(bytes.fromhex(signature.value), message)
    except (InvalidSignature, ValueError):
        return False
    return True


def read_public_key(given: str, label: str = "--public-key") -> str:
    """A key as 64 hexadecimal digits, from those or from a file that holds them or a PEM key."""
    if re.fullmatch("[0-9a-fA-F]{64}", given.strip()):
        return given.strip().lower()
    try:
        with Path(given).expanduser().open("rb") as file:
            content = file.read(_KEY_FILE_BYTES).strip()
        if re.fullmatch(b"[0-9a-fA-F]{64}", content):
            return content.decode().lower()
        private = serialization.load_pem_private_key(content, password=None) if b"PRIVATE" in content else None
        key = private.public_key() if private else serialization.load_pem_public_key(content)
    except (OSError, RuntimeError, ValueError, TypeError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PublicKey):
        raise BadInput(f"{label} must be an Ed25519 key: 64 hexadecimal digits, or a file with those or in PEM form.")
    return key.public_bytes_raw().hex()
