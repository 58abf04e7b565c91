"""What a model may answer. Each type is sent as a strict JSON schema, and every answer is checked against it here.

They are flat, with every field required and no bounds, because that is what all providers' strict modes accept.
"""

import re
from enum import StrEnum
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct

T = TypeVar("T", bound=Struct)

Kind = Literal[
    "any", "button", "link", "field", "checkbox", "radio", "dropdown", "tab", "menu item", "switch", "slider", "dialog"
]
Leaves = Literal["more", "result", "nothing"]
"""What commands leave to be seen once they have worked: more commands, a result that is to be kept, or nothing."""
_CHOSEN = ("outcome", "role", "category", "leaves")
_LONGEST = 100_000


class Act(Struct, frozen=True, forbid_unknown_fields=True):
    """Sentences of the step language, in which `[3]` may stand for a target."""

    do: str
    or_else: str


class PlanAnswer(Struct, frozen=True, forbid_unknown_fields=True):
    explanation: str
    commands: tuple[Act, ...]
    checks: tuple[str, ...]
    outcome: Literal["more", "done", "failed"]
    confidence: float

    def __post_init__(self) -> None:
        if not 0 <= self.confidence <= 1:
            raise ValueError("confidence must be from 0 to 1")


class GateAnswer(Struct, frozen=True, forbid_unknown_fields=True):
    """The first two questions want opposite answers, so that a model that agrees with everything passes nothing."""

    explanation: str
    follows: bool
    could_pass_undone: bool
    leaves: Leaves


class DiagnosisAnswer(Struct, frozen=True, forbid_unknown_fields=True):
    explanation: str
    category: Literal["recoverable", "product_defect", "incurable"]
    earliest_step: int
    recommendation: str
    name: str
    role: Kind


class JudgeAnswer(Struct, frozen=True, forbid_unknown_fields=True):
    explanation: str
    quote: str
    holds: bool


class Purpose(StrEnum):
    PLAN = "plan"
    GATE = "gate"
    DIAGNOSE = "diagnose"
    JUDGE = "judge"


_ANSWERS = {
    Purpose.PLAN: PlanAnswer,
    Purpose.GATE: GateAnswer,
    Purpose.DIAGNOSE: DiagnosisAnswer,
    Purpose.JUDGE: JudgeAnswer,
}


def strict_schema(purpose: Purpose) -> dict[str, Any]:
    """One object with no references, which some servers cannot follow."""
    schema = msgspec.json.schema(_ANSWERS[purpose])

    def inlined(node: dict[str, Any]) -> dict[str, Any]:
        if "$ref" in node:
            return inlined(schema["$defs"][node["$ref"].rpartition("/")[2]])
        plain = {key: value for key, value in node.items() if key not in ("title", "description")}
        if "enum" in node:
            plain["type"] = "string"
        if "items" in node:
            plain["items"] = inlined(node["items"])
        if "properties" in node:
            plain["properties"] = {name: inlined(each) for name, each in node["properties"].items()}
        return plain

    return inlined(schema)


def read_answer(text: str, kind: type[T]) -> T | str:
    """The answer, or what is wrong with it. A code fence around it, and the case of a choice, are forgiven."""
    if len(text) > _LONGEST:
        return "it is too long"
    try:
        return msgspec.convert(_lowered(msgspec.json.decode(re.sub(r"^```\w*|```$", "", text.strip()))), kind)
    except (msgspec.MsgspecError, RecursionError) as error:
        return str(error)


def _lowered(value: Any) -> Any:
    if isinstance(value, dict):
        return {
            key: each.lower() if key in _CHOSEN and isinstance(each, str) else _lowered(each)
            for key, each in value.items()
        }
    return [_lowered(each) for each in value] if isinstance(value, list) else value
