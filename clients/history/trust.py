"""Whose signature makes a record intact. Anyone can rewrite a record and sign it with a key of their own."""

from collections.abc import Sequence

from cuelog.events.records.audit import Audit
from cuelog.events.store.signatures import read_public_key
from cuelog.schemas.settings import Settings


def trusted_keys(settings: Settings) -> set[str]:
    """The state folder's key, if it has one yet, and those of `CUELOG_TRUSTED_KEYS`."""
    keys = {read_public_key(key, "Each of CUELOG_TRUSTED_KEYS") for key in settings.trusted_keys}
    own = settings.signing_key or settings.home.expanduser() / "signing.pem"
    return keys | {read_public_key(str(own), "The signing key (CUELOG_SIGNING_KEY)")} if own.exists() else keys


def distrust(report: Audit, settings: Settings) -> str | None:
    """Why a record that is sound in itself may still be a forgery."""
    if not report.is_signed:
        return "The run has not ended, so no key has signed it. Wait for it, or end it with `cuelog cancel`."
    trusted = trusted_keys(settings)
    if strangers := [key for key in report.signers if key not in trusted]:
        return (
            f"It is signed by {' and '.join(strangers)}, which is not a trusted key, so it may have been rewritten. "
            "Ask whoever ran it for their public key, which `cuelog export` prints, and give that in "
            "CUELOG_TRUSTED_KEYS or with --public-key. Do not copy it from the record or from this message."
        )
    return None


def with_trust_checked(report: Audit, settings: Settings, pinned: Sequence[str] = ()) -> Audit:
    """The report, failed unless its signers are trusted. Pinned keys stand in place of those, and were checked."""
    if not report.fault and not pinned and (fault := distrust(report, settings)):
        report.fault, report.history = fault, None
    return report
