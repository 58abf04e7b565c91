"""Writes what the page scripts take from Python: the types of the calls, and the word lists."""

import json
from enum import Enum
from pathlib import Path

import msgspec.inspect as mi

from cuelog.actors.browser.page import calls
from cuelog.actors.browser.page.bridge import Call
from cuelog.judgement import words

PAGE = Path(__file__).parent.parent / "actors/browser/page"

_WHOLE_NAMES = (
    *("LOADING", "NOTHING_HERE", "LIST_END", "MORE_ROWS", "TOTAL"),
    *("EMPTINESS", "WHOLE_PANEL", "HOLDS_CHOICES", "PUT_ASIDE", "CONFIRM"),
    *("CLOSE", "CLOSE_SIGN", "PUT_OFF", "CANCEL", "END_TOUR", "NEXT_STOP", "MINIMISE_SIGN"),
    *(
        "LOG_IN",
        "ONWARD",
        "RUN_SEARCH",
        "OPEN_SEARCH",
        "OPEN_FILTER",
        "OPEN_MENU",
        "ACCEPT_ALL",
        "ACCEPT",
        "ACKNOWLEDGE",
        "TAKE_NOTE",
    ),
)
_PARTS = (
    *("USER_NAME_FIELD", "SEARCH_FIELD", "FILTER_FIELD", "SPINNER"),
    *("ABOUT_COOKIES", "ABOUT_A_TOUR", "COUNTED_STOP", "FAILURE", "NO_FAILURE", "CRASH", "TROUBLE", "REFUSED_LOG_IN"),
    *("SETBACK", "WARNING", "BACKWARD", "FORWARD", "BY_YEAR"),
)
_LOWER_CASE_PARTS = ("IN_PROGRESS",)
# The DOM has types of these names.
_RENAMED = {"Element": "ElementState", "Request": "RequestRecord"}
_SCALARS = {
    mi.NoneType: "null",
    mi.BoolType: "boolean",
    mi.IntType: "number",
    mi.FloatType: "number",
    mi.StrType: "string",
}


class Declarations:
    """TypeScript for msgspec's types, as they are written in JSON."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self._classes: dict[str, type] = {}

    def spell(self, kind: mi.Type) -> str:
        match kind:
            case mi.StructType() | mi.EnumType():
                return self._declare(kind)
            case mi.UnionType():
                return " | ".join(map(self.spell, kind.types))
            case mi.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case mi.ListType() | mi.VarTupleType():
                item = self.spell(kind.item_type)
                return f"({item})[]" if isinstance(kind.item_type, mi.UnionType | mi.LiteralType) else f"{item}[]"
            case mi.TupleType():
                return f"[{', '.join(map(self.spell, kind.item_types))}]"
            case mi.DictType():
                return f"Record<{self.spell(kind.key_type)}, {self.spell(kind.value_type)}>"
            case _:
                return _SCALARS[type(kind)]

    def _declare(self, kind: mi.StructType | mi.EnumType) -> str:
        name = _RENAMED.get(kind.cls.__name__, kind.cls.__name__)
        if name not in self._classes:
            # Noted first, since a struct may hold itself.
            self._classes[name] = kind.cls
            self.texts[name] = _enum(name, kind.cls) if isinstance(kind, mi.EnumType) else self._struct(name, kind)
        if self._classes[name] is not kind.cls:
            raise TypeError(f"Two classes that cross the bridge are called {name}.")
        return name

    def _struct(self, name: str, kind: mi.StructType) -> str:
        if kind.array_like:
            items = ", ".join(f"{field.encode_name}: {self.spell(field.type)}" for field in kind.fields)
            return f"type {name} = [{items}];"
        lines = []
        for field in kind.fields:
            is_optional = kind.cls.__struct_config__.omit_defaults and not field.required
            lines.append(f"  {field.encode_name}{'?' if is_optional else ''}: {self.spell(field.type)};")
        return "\n".join([f"interface {name} {{", *lines, "}"])


def _enum(name: str, members: type[Enum]) -> str:
    return f"type {name} =" + "".join(f"\n  | {json.dumps(member.value)}" for member in members) + ";"


def call_types() -> str:
    declarations = Declarations()
    lines = []
    for call in vars(calls).values():
        if isinstance(call, Call):
            argument, answer = (declarations.spell(mi.type_info(each)) for each in call.types)
            lines.append(f"  {call.name}: Call<{argument}, {answer}>;")
    parts = [
        "// Generated from calls.py by `make bundle`. Do not edit.",
        "/** Any call may answer null, for something that is not there. */\n"
        "type Call<A, T> = (argument: A, on?: PageElement) => T | null | Promise<T | null>;",
        "\n".join(["interface Calls {", *lines, "}"]),
        *(text for _, text in sorted(declarations.texts.items())),
    ]
    return "\n\n".join(parts) + "\n"


def word_lists() -> str:
    lines = ["// Generated from judgement/words.py by `make bundle`. Do not edit.", ""]
    lines += [f"export const {name} = /^{words.any_of(getattr(words, name))}$/i;" for name in _WHOLE_NAMES]
    lines += [f"export const {name} = /{words.any_of(getattr(words, name))}/i;" for name in _PARTS]
    lines += [f"export const {name} = /{words.any_of(getattr(words, name))}/;" for name in _LOWER_CASE_PARTS]
    return "\n".join(lines) + "\n"


SOURCES = {PAGE / "bridge.d.ts": call_types, PAGE / "words.js": word_lists}

if __name__ == "__main__":
    for path, generate in SOURCES.items():
        path.write_text(generate(), encoding="utf-8")
