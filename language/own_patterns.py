"""Phrases with parameters, and the patterns that users register under them."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from cuelog.language.grammar.tokens import Kind, Token, tokenize
from cuelog.schemas.errors import ScenarioError
from cuelog.schemas.facts.observations import PageSummary

Expansion = Callable[[PageSummary], Sequence[str]]
F = TypeVar("F", bound=Expansion)

_HOLE = re.compile(r"\{(\w+)\}")
_LEAD_INS = ("given", "when", "then", "and", "but", "i")


class Phrase:
    """Such as `Add a user called {name}`. Letter case does not matter, and each hole is one quoted text or word."""

    def __init__(self, text: str) -> None:
        self.text = re.sub(r"[\"“`']?\{\{?\s*(\w+)\s*\}\}?[\"”`']?", r"{\1}", text.strip().rstrip(".:"))
        self.parameters: list[str] = _HOLE.findall(self.text)
        self._parts = _words(self.text)
        if len(set(self.parameters)) < len(self.parameters):
            raise ScenarioError("A parameter may stand only once in a phrase.")
        if len(self.parameters) != sum(bool(_HOLE.fullmatch(part.text)) for part in self._parts):
            raise ScenarioError("A parameter must stand as a word of its own.")
        if len(self._parts) == len(self.parameters):
            raise ScenarioError("A phrase needs at least one word beside its parameters.")

    def arguments_in(self, sentence: str) -> dict[str, str] | None:
        words = _words(sentence.rstrip(". "))
        while len(words) > len(self._parts) and words[0].word in _LEAD_INS:
            words = words[1:]
        if len(words) != len(self._parts):
            return None
        arguments = {}
        for part, word in zip(self._parts, words, strict=True):
            if hole := _HOLE.fullmatch(part.text):
                arguments[hole[1]] = word.text
            elif part.text.casefold() != word.text.casefold():
                return None
        return arguments


def _words(sentence: str) -> list[Token]:
    return [token for token in tokenize(sentence) if token.kind is not Kind.MARK or token.text != ","]


REGISTERED: dict[str, tuple[Phrase, Expansion]] = {}


def pattern(phrase: str) -> Callable[[F], F]:
    """Register a pure function from a summary of the page to the steps that carry out `phrase`.

    The steps name the phrase's parameters as `{{ name }}`. The function never sees their values, which stay data.
    """

    def register(expansion: F) -> F:
        read = Phrase(phrase)
        REGISTERED[read.text] = read, expansion
        return expansion

    return register
