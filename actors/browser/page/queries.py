"""What Python asks of the page scripts. A `ref` names an element of one document."""

from typing import Literal

from msgspec import Struct

from cuelog.schemas.facts.fingerprints import Fingerprint
from cuelog.schemas.steps.targets import Relation, Role
from cuelog.schemas.steps.traits import Aim


class Query(Struct, frozen=True):
    """Every field is sent, so the scripts know no defaults."""


class GatherQuery(Query, frozen=True):
    aim: Aim
    name: str | None
    role: Role | None
    containing: str | None
    css: str | None
    test_id: str | None
    quoted: bool
    within: str | None = None
    anchor: str | None = None
    """What the target is next to, under or above."""
    anchor_name: str | None = None
    relation: Relation | None = None


class TraceQuery(Query, frozen=True):
    words: str
    role: Role | None
    within: str | None


class Readying(Query, frozen=True):
    """A plain click or fill, which the page may make ready so that it takes one message."""

    gesture: Literal["click", "fill"]
    ref: str


class ClockSetting(Struct, frozen=True):
    """How the pages' clock differs from the machine's. Its times are milliseconds."""

    start: str | None
    """In ISO 8601. With no zone, it is in the browser's."""
    since: float | None
    """When it was started, by the machine's clock. None if it is frozen."""
    ahead: float
    """How far it has been advanced since."""


class BeginQuery(Query, frozen=True):
    pressing: str | None
    """The control that the action will click."""
    readying: Readying | None = None


class Afterwards(Query, frozen=True):
    """What to bring back with a poll, if the page is then at rest."""

    most: int
    """Of the lines that came and went."""
    filled: tuple[str, int] | None
    """The control to read back, and its step."""
    scene_taken: str | None


class PollQuery(Query, frozen=True):
    whole_frame: bool
    afterwards: Afterwards | None = None


class PortrayQuery(Query, frozen=True):
    refs: tuple[str, ...]
    within: str | None
    is_row: bool


class SurveyQuery(Query, frozen=True):
    recorded: Fingerprint | None
    scope_name: str | None
    """Of a scope that is missing, and may be a closed tab or section."""
    also: str | None
    """A menu that an aid opened, which may lie outside the scope."""
    described: str | None
    """What the step's own words find."""
    chooses: bool
    covered: str | None
    minds_dialog: bool
    within: str | None = None
    is_row: bool = False


class MaskQuery(Query, frozen=True):
    parts: tuple[tuple[int, int, int], ...] = ()
    """The index of a text from `writings`, and where in it a credential starts and ends."""
    fields: tuple[str, ...] = ()


class DomQuery(Query, frozen=True):
    known: tuple[str, ...]
    """The documents whose last snapshot has arrived. Any other is sent whole."""
    fields: dict[str, str]
    """What is shown in place of the value of each of these elements."""
    most_nodes: int
