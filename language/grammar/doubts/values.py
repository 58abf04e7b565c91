"""Doubts about an unquoted value: one that is typed, chosen or looked for."""

import re

from cuelog.language.grammar.doubts import labels
from cuelog.language.grammar.doubts.unquoted import CHOOSING, INDEFINITE, Doubt, Unquoted
from cuelog.language.grammar.word_classes import TRAITS
from cuelog.schemas.steps import commands as c, conditions
from cuelog.schemas.steps.targets import Role, Target

# What a form asks for. As a value, such a word stands for one that the step does not give.
DATUM = re.compile(
    r"(^| )((user|first|last|full)? ?name|e-?mail|password|address|phone|number|code|date|title|amount|quantity|id)$",
    re.I,
)
_ANY_DATA = re.compile(
    r"(^| )(data|values?|details|information|credentials|text|keywords?|terms?|query|characters|contents?|product)$"
    r"|^(spaces?|blank|empty|nothing|numbers|letters|digits|symbols|whitespace)$"
)
_A_JUDGEMENT = re.compile(r"(in)?correct|(in)?valid|right|update[ds]|(un)?change[ds]|displayed|shown|visible|empty")


def values_of(instruction: c.Instruction) -> tuple[str, ...]:
    match instruction:
        case c.Type(text=text) | c.Search(text) | c.Select(option=text) | c.Set(value=text):
            return (text,)
        case c.LogIn(user, password):
            return (user, password)
        case c.Expect(conditions.HasValue(text) | conditions.Url(text) | conditions.Title(text)):
            return (text,)
        case c.Expect(conditions.Shows(texts), negated=False):
            return texts
        case _:
            return ()


def about_value(value: Unquoted, instruction: c.Instruction) -> Doubt | None:
    if not _has_its_shape(value, instruction):
        return value.doubted("{} seems to hold more than a value.")
    return value.doubted("{} describes a value. Write the value itself.") if _describes(value, instruction) else None


def _has_its_shape(value: Unquoted, instruction: c.Instruction) -> bool:
    text = value.text
    match instruction:
        case c.Select(target) if target.role is Role.PAGE and _names_its_field(text):
            return False
        case c.Select() if text in TRAITS and re.search(r"down [\"']", value.sentence):
            return False  # As in `Select size from dropdown "Large"`.
        case c.Select() if re.search(r"^[a-z]{3,}( [a-z]+)? \S*[A-Z_]|\w=\w|\$\{", text):
            return False
        case _ if " " not in text:
            return True
        case c.Expect() if re.search(r" and [a-z]| by default$", text):
            return False  # It holds another claim.
        case c.Expect() if value.is_in_a_loose_check and re.search(r" (word|text)$", text):
            return False
        case c.Expect() if value.is_in_a_loose_check and labels.is_a_list(text):
            return False
        case c.Expect() if value.is_named and not value.is_in_a_loose_check:
            return True
        case c.Type() | c.Set():
            return not (
                labels.has_notation(text)
                or re.search(r"^(placeholder|text) | (button|link|field|dropdown)\b| and (click|select|press)\b", text)
            )
        case _:
            return labels.is_label(text) or labels.is_prose(text)


def _names_its_field(option: str) -> bool:
    """As in `Select Size Small`, `Select Gold rank` and `Select size`. Several options have commas between them."""
    first, *rest = option.split()
    has_a_trait = first.lower().rstrip(":") in TRAITS or (rest and rest[-1] in TRAITS)
    return bool(has_a_trait or re.fullmatch(r"[A-Z]\w+(: [A-Z].*| [a-z]{4,})|\D*, \D*,\D*|first|second|last", option))


def _describes(value: Unquoted, instruction: c.Instruction) -> bool:
    text = value.text
    match instruction:
        case c.Expect():
            return value.is_in_a_loose_check and (value.is_a_phrase or bool(_A_JUDGEMENT.fullmatch(text)))
        case c.Search() if value.previous != "for" and value.is_a_phrase:
            return True  # As in "Search results are sorted".
        case c.Search() if re.search(r"^(below|above)$| (on|in) ", text):
            return True  # It says where to search.
        case c.Select() | c.Set():
            # An option may well be called "name" or "date".
            is_chosen = value.previous in INDEFINITE or " the " in text or (" " in text and CHOOSING.match(text))
            return not value.is_named and bool(is_chosen)
        case c.Type(Target(role=Role.FORM)) if not value.is_named:
            return True  # It says which of the form's fields.
        case c.LogIn() if f"password {text}" in value.sentence:
            return False
    field = c.target_of(instruction)
    label = (field.name or "").casefold() if field else ""
    if text.casefold() == label or (DATUM.search(label) and text.startswith(f"{label} ")):
        return True
    if _ANY_DATA.search(text) and (" " in text or not value.is_named):
        return True
    is_chosen = CHOOSING.match(text) and " " in text
    return not value.is_named and bool(is_chosen or DATUM.search(text) or re.match(r"(my|your|in the|existing) ", text))
