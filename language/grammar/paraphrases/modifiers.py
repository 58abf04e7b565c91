"""Leaves out the words around a quoted name, so that the name and its role word remain.

An action loses any that describe its target. A check loses only nouns that say what the quoted words are, as in `the
company name "Acme"`. An adjective there asserts something, so it stays, and the step is refused.
"""

import re

from cuelog.language.grammar.paraphrases.phrases import compiled, is_action, is_figure
from cuelog.language.grammar.word_classes import BESIDE, COMMANDS, KINDS, LOOKS, words

# No run of describing words reaches past one of these.
_BOUNDS = words(
    """the a an my his her their your its this that these those which who no not never without only all every each any
    both other another same and or but if then when while until unless except in into inside within on at to from with
    of for as by under below above near next beside over after before behind via using containing named called
    labelled labeled titled saying having is are was were be been should must will can cannot does do has have see
    shows show contains contain displays display says say reads read includes include equals matches appears appear
    exists becomes remains stays opens closes disappears displayed shown visible present first second third fourth
    fifth last twice again times there it across away apart"""
)
# The more telling comes first: a "dropdown field" is a dropdown.
_CONTROLS = (
    *("radio", "checkbox", "dropdown", "button", "link", "hyperlink", "toggle", "switch", "slider", "tab"),
    *("field", "input", "textbox", "textarea", "box", "icon", "option", "heading", "image", "logo"),
)
_HOLDERS = words("form table section dialog modal popup row card panel list column menu toast alert banner")
_EMPTY_NOUNS = words("element control text label sign symbol item selector widget component")
_REGIONS = words("header footer sidebar navbar toolbar")
# What is quoted after one of these is no text of the page.
_NOT_SHOWN = words(
    """page screen view window url path address-bar route file download cookie key class id attribute selector xpath css
    colour color font style type state mode placeholder tooltip title frame iframe response request pattern regex
    storage localstorage sessionstorage console log clipboard database variable"""
)
_STATES = words(
    """hidden invisible absent done complete incomplete active inactive open empty blank new old current default
    unread valid invalid correct wrong exact partial unique single duplicate zero one two three four five several
    multiple more fewer random sticky broken overdue late"""
)
_RUN = r"(?:(?!(?:{})\b(?![\w-]))[a-z][\w'-]*)".format("|".join(sorted(_BOUNDS)))
_PHRASE = (
    rf"(?<!\S)(?P<article>(?:the|an?|my|his|her|their) )?"
    rf"(?P<before>(?:{_RUN} ){{0,4}})(?P<quote><q>)(?P<after>(?: {_RUN}){{0,3}})"
)
_MESSAGE = rf"\b(?:the|an?) ((?:{_RUN} ){{1,2}})(?=(?:toast|alert|banner|notification|dialog|modal) containing <q>)"
_BEARER = rf"\b(?:the|an?) ((?:{_RUN} ){{1,3}})(?:with <the>(?:message|text|words?)|saying|that says) (<q>)"
_VERB = r"(?:<verify>|<click>(?: on)?|<type>|<choose>|hover(?: over| on)?|(?:un)?(?:check|tick)|open|clear|set|expand) "


def without_modifiers(clause: str) -> str:
    verb = found[0] if (found := compiled(_VERB).match(clause)) else ""
    plain = _in_action if is_action(clause) else _in_check
    clause = compiled(r"\b(check|text) box\b").sub(r"\1box", clause)
    clause = compiled(_MESSAGE).sub(_without_maker, clause)
    if plain is _in_check:
        clause = compiled(_BEARER).sub(_without_bearer, clause)
    if plain is _in_action and not verb:
        verb = clause.partition(" ")[0] + " "
    return verb + compiled(_PHRASE).sub(lambda phrase: plain(phrase, verb.lower()) or phrase[0], clause[len(verb) :])


def _split(phrase: re.Match[str]) -> tuple[str, list[str], list[str]] | None:
    """Its role word, and the other words before and after the quote. None if the quote may name another thing."""
    before, after = phrase["before"].lower().split(), phrase["after"].lower().split()
    head = after or before
    nouns = [word for word in head if word not in _EMPTY_NOUNS]
    last = nouns[-1] if nouns else ""
    if last in ("link", "tab") or (last in _HOLDERS and set(nouns).isdisjoint(_CONTROLS)):
        role = last
    elif last in _CONTROLS or last == "menu":
        role = next(word for word in _CONTROLS if word in nouns)
    else:
        role = ""
    before, after = (
        [word for word in side if word != role and not (role and (word in _CONTROLS or word in _EMPTY_NOUNS))]
        for side in (before, after)
    )
    # In `the "Lamp" remove button` and `the "Billing" form field`, the quote says whose it is.
    others = set() if after[-1:] == ["header"] else {*before, *after} - {"menu"}
    if others & (COMMANDS | BESIDE | _HOLDERS | _NOT_SHOWN | set(_CONTROLS)):
        return None
    return role, before, after


def _target(phrase: re.Match[str], role: str, dropped: list[str]) -> str:
    # `The "Help" footer link` is in the footer, but `the "Help" accordion header` is in no header.
    region = next((f" in the {word}" for word in dropped if role and word in _REGIONS), "")
    return (f"{phrase['article'] or ''}{phrase['quote']} {role}" if role else phrase["quote"]) + region


def _in_action(phrase: re.Match[str], verb: str) -> str | None:
    if not (parts := _split(phrase)):
        return None
    role, before, after = parts
    is_a_value = not role and not compiled("<click>|hover|open|expand").match(verb)
    is_an_option = compiled("<choose>").match(verb) and phrase.span() == (0, len(phrase.string))
    if is_a_value and (before or not is_an_option or is_figure(phrase["quote"])):
        return None
    # These tell one of two things of that name from the other, or say how it is done.
    if any(word in _STATES - {"new"} or word.endswith(("ly", "ed")) for word in {*before, *after} - LOOKS):
        return None
    if len(before) == 1 and before[0] in ("top", "bottom", "upper", "lower", "left", "right"):
        return None
    is_any_box = role == "box" and compiled("<click>").match(verb)
    return _target(phrase, "" if is_any_box else role, before + after)


def _in_check(phrase: re.Match[str], verb: str) -> str | None:
    if not (parts := _split(phrase)):
        return None
    role, before, after = parts
    if any(map(_asserts, before + after)):
        return None
    if phrase["after"]:
        # Words before such a quote are adjectives. And `the "Lamp" price` is not the text "Lamp".
        is_plain = not set(before) - _REGIONS and (role in _CONTROLS or set(after) <= KINDS | _EMPTY_NOUNS)
        return _target(phrase, role, before + after) if is_plain else None
    # Of several words, an unknown one before the noun is more likely an adjective, as in `the overdue task "Milk"`.
    if role != "field" and not set(before if role else before[:-1]) <= KINDS | _REGIONS:
        return None
    if role:
        return _target(phrase, role, before)
    left, right = phrase.string[: phrase.start()], phrase.string[phrase.end() :]
    if not before or is_figure(phrase["quote"]):
        return None
    if compiled(r" (?:<be> <shown>|(?:should )?appears?\b)").match(right):
        return _target(phrase, "", before)
    # The last word may be a verb, as in `Verify the results omit "Lamp"`.
    is_an_object = phrase["article"] and compiled(r"(?:see|shows?|displays?|contains?|includes?) $").search(left)
    is_shown = (is_an_object or before[-1] in KINDS) and compiled(r"$| (?:in|on|under|next to|<shown>)\b").match(right)
    return _target(phrase, "", before) if is_shown else None


def _without_maker(phrase: re.Match[str]) -> str:
    """As in `a Sonner toast containing "Saved"`."""
    described = phrase[1].lower().split()
    return phrase[0] if any(_asserts(word) or word in ("error", "success") for word in described) else "the "


def _without_bearer(phrase: re.Match[str]) -> str:
    """As in `a prompt with the message "Sure?"`. A page has no mark by which to tell a prompt."""
    described = phrase[1].lower().split()
    is_telling = any(_asserts(word) or word in _CONTROLS or word in _HOLDERS or word == "error" for word in described)
    return phrase[0] if is_telling else phrase[2]


def _asserts(word: str) -> bool:
    is_an_adjective = re.search(r"(ed|ing|ly|ble|ish|less|(?<![su])s|^h[1-6])$", word) and word not in KINDS
    return word in LOOKS or word in _STATES or bool(is_an_adjective)


def asserts_something(phrase: str) -> bool:
    return any(
        _asserts(word) or word in _NOT_SHOWN - {"state"} or word == "error"
        for word in re.findall(r"[a-z]+\d?", phrase.lower())
    )
