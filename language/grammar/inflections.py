"""A step that tells what someone does or did, turned into an order."""

from cuelog.language.grammar.engine import ENGLISH
from cuelog.language.grammar.tokens import Token

PEOPLE = ("user", "customer", "visitor", "admin", "administrator", "shopper", "tester")
_BEFORE_A_VERB = frozenset(("i", "we", "you", "he", "she", "they", *PEOPLE, "have", "has", "and", "then", "when"))
_IRREGULAR = {"went": "go", "chose": "choose", "chosen": "choose", "wrote": "write", "dragged": "drag", "logged": "log"}
_IRREGULAR |= {"tapped": "tap", "verifies": "verify", "empties": "empty"}


def as_orders(tokens: list[Token]) -> list[Token]:
    """Only the word that the grammar sees is changed, so a name keeps its spelling."""
    return [
        token._replace(word=_stem(token.word)) if at and tokens[at - 1].word in _BEFORE_A_VERB else token
        for at, token in enumerate(tokens)
    ]


def _stem(word: str) -> str:
    stems = [
        _IRREGULAR.get(word),
        *(word[: -len(ending)] for ending in ("s", "es", "d", "ed") if word.endswith(ending)),
    ]
    return next(
        (stem for stem in stems if stem and stem in ENGLISH.first_words("action") | ENGLISH.first_words("check")), word
    )
