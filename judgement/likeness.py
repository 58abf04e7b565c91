"""Whether two fingerprints are of one control. In a recorded text, `*` stands for data."""

from fnmatch import fnmatchcase

from cuelog.judgement.text import core
from cuelog.schemas.facts.fingerprints import Fingerprint
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps.targets import Role


def alike(recorded: str, seen: str) -> bool:
    """Whether two names are the same but for data, case and marks."""
    pattern = core(recorded.replace("*", "\0")).replace("\0", "*")
    return core(recorded) == core(seen) or (pattern != "*" and fits(pattern, core(seen)))


def fits(pattern: str, text: str) -> bool:
    return fnmatchcase(text, pattern.replace("[", "[[]").replace("?", "[?]"))


def path_fits(pattern: str, path: str) -> bool:
    """A `*` stays within its part of the path."""
    wanted, found = pattern.rstrip("/").split("/"), path.rstrip("/").split("/")
    return len(wanted) == len(found) and all(map(fits, wanted, found))


def _mark_fits(key: str, recorded: str, seen: str) -> bool:
    return path_fits(recorded, seen) if key == "href" else fits(recorded, seen)


def same_dialog(recorded: str | None, seen: str | None) -> bool:
    """A dialog with no recorded title is any dialog."""
    if recorded is None or seen is None:
        return recorded == seen
    return not recorded.strip("* ") or alike(recorded, seen)


def conflict(recorded: Fingerprint, seen: Fingerprint) -> str | None:
    for key, value in recorded.marks.items():
        if key in seen.marks and not _mark_fits(key, value, seen.marks[key]):
            return f"its {key} is {quote(seen.marks[key])}, not {quote(value)}"
    return None


def matching_marks(recorded: Fingerprint, seen: Fingerprint) -> list[str]:
    """The attributes that told the recorded control from all others, and that the seen one has."""

    def tells(key: str, value: str) -> bool:
        if not recorded.in_row:
            return key not in recorded.shared
        # Whatever row comes to stand there would have the same test id, and a link of the same shape.
        named_field = key == "name" and recorded.role not in (Role.BUTTON, Role.CHECKBOX, Role.RADIO, Role.SWITCH)
        return key not in recorded.shared and "*" not in value and (key in ("id", "href") or named_field)

    return [
        f"the same {key}, {quote(value)}"
        for key, value in recorded.marks.items()
        if key in seen.marks and _mark_fits(key, value, seen.marks[key]) and tells(key, value)
    ]


def is_peer(peer: Fingerprint, seen: Fingerprint) -> bool:
    """Whether `seen` is a control that was recorded beside a target, by its name or else by its marks."""
    if peer.name and seen.name and alike(peer.name, seen.name):
        return peer.role is seen.role or not conflict(peer, seen)
    return bool(peer.marks) and not conflict(peer, seen) and peer.marks.keys() <= seen.marks.keys()


def share_neighbours(recorded: Fingerprint, seen: Fingerprint) -> bool:
    return any(is_peer(old, new) for old in recorded.beside for new in seen.beside)


def identity(recorded: Fingerprint, seen: Fingerprint) -> list[str]:
    """The evidence that two are one control. Position, class and shared words are none."""
    evidence = matching_marks(recorded, seen)
    if recorded.only and seen.only and recorded.kind == seen.kind and not recorded.in_row:
        same_form = fits(recorded.form, seen.form) if recorded.form and seen.form else share_neighbours(recorded, seen)
        if same_form:
            evidence.append(f"the only {recorded.kind} control in its form, then and now")
    return evidence


def is_rival(recorded: Fingerprint, seen: Fingerprint) -> bool:
    """Whether `seen` is more like one of the target's old namesakes than like the target."""

    def likeness(one: Fingerprint) -> tuple[bool, ...]:
        same_marks = one.marks.keys() == seen.marks.keys() and not conflict(one, seen)
        return same_dialog(one.dialog, seen.dialog), one.role is seen.role, same_marks, one.form == seen.form

    return any(all(likeness(rival)[:3]) and likeness(rival) > likeness(recorded) for rival in recorded.rivals)


def is_unchanged(recorded: Fingerprint, seen: Fingerprint) -> bool:
    """Whether `seen` is the recorded control as it was, for where the step's words are of no use."""
    if recorded.role is not seen.role or not same_dialog(recorded.dialog, seen.dialog) or conflict(recorded, seen):
        return False
    if recorded.name.strip("* "):
        return alike(recorded.name, seen.name) and not is_rival(recorded, seen)
    return bool(recorded.name or not seen.name) and bool(identity(recorded, seen))


def break_tie(recorded: Fingerprint, equals: list[Fingerprint]) -> int | None:
    """Which of several controls of one name is the recorded one."""
    for tells in (identity, share_neighbours) if not recorded.in_row else (identity,):
        told = [at for at, each in enumerate(equals) if tells(recorded, each) and not conflict(recorded, each)]
        if len(told) == 1:
            return told[0]
    return None
