"""What to say of a step that was not understood: the writer's own sentence, mended, if one small change does that."""

import difflib
import re
from collections.abc import Callable, Iterator
from functools import cache

from cuelog.language.grammar.engine import ENGLISH
from cuelog.language.grammar.tokens import Kind, Token

NO_PAUSE = "Steps wait by themselves. To pause all the same, give it a step of its own: Wait 2 seconds"
NATIVE_DIALOG = 'A native dialog is answered in the step that raises it: Click "Name" and accept the dialog'
# Other tools' steps that have no like here.
_ADVICE = {
    r"\bswitch(es)? (back )?to (the )?(i?frame|default content)": "Frames are searched without being named.",
    r"\bxpath\b": "Only an XPath of tags and attributes is understood. Use the thing's name, or `css=…`.",
    r"^(\w+ ){0,3}(accept|dismiss|confirm)\w* (the )?(alert|confirmation|(confirmation )?dialog)$": NATIVE_DIALOG,
}
_ALIKE = 0.7
_SHORTEST_SLIP = 4
_MOST_TRIED = 40


def suggestion(sentence: str, tokens: list[Token], is_step: Callable[[str], bool]) -> str:
    words = [token.word for token in tokens] or [""]
    if words[0] in ("wait", "sleep", "pause") and any(
        word[:1].isdigit() or word in ("few", "some") for word in words[1:4]
    ):
        return NO_PAUSE
    said = " ".join(token.word or '"name"' for token in tokens)
    if advice := next((advice for pattern, advice in _ADVICE.items() if re.search(pattern, said)), None):
        return advice
    for mended in (*_respelt(sentence, tokens), *_with_quotes(sentence, tokens))[:_MOST_TRIED]:
        if is_step(mended):
            return f"Did you mean: {mended}"
    # Only after a quotation: any other start of a sentence may be read as some name.
    for token in reversed(tokens[:-1][:_MOST_TRIED]):
        if token.kind is Kind.QUOTED and is_step(start := sentence[: token.end]):
            return f"It is understood as far as: {start}"
    first_words = set(words[:3]) - {"the", "an"}
    forms = [example.step for example in ENGLISH.examples if example.step.lower().split()[0] in first_words]
    if not forms:
        return "A step begins with a verb such as Open, Click, Type, Select, Check, Press, Read or Expect."
    return (
        f"The nearest form is: {max(forms, key=lambda form: difflib.SequenceMatcher(None, said, form.lower()).ratio())}"
    )


def _respelt(sentence: str, tokens: list[Token]) -> Iterator[str]:
    for at, token in enumerate(tokens):
        # Past the first word, a capital marks a name.
        if len(token.word) >= _SHORTEST_SLIP and (not at or token.text.islower()):
            for word in _meant_by(token.word):
                yield sentence[: token.start] + (word if at else word.capitalize()) + sentence[token.end :]


@cache
def _known_words() -> set[str]:
    return ENGLISH.vocabulary


def _meant_by(written: str) -> list[str]:
    if written in _known_words():
        return []
    return difflib.get_close_matches(written, [word for word in _known_words() if _is_slip(written, word)], 2, _ALIKE)


def _is_slip(written: str, word: str) -> bool:
    """ "Without" is no slip for "with", nor "each" for "search"."""
    return abs(len(written) - len(word)) <= 1 and (written[0] == word[0] or sorted(written) == sorted(word))


def _with_quotes(sentence: str, tokens: list[Token]) -> Iterator[str]:
    """Around words that begin with a capital, as a page's do. The fewest come first."""
    for first, opening in enumerate(tokens):
        for closing in tokens[first + 1 :] if first and opening.word and opening.text[0].isupper() else ():
            if closing.kind is Kind.QUOTED:
                break
            yield f'{sentence[: opening.start]}"{sentence[opening.start : closing.end]}"{sentence[closing.end :]}'
