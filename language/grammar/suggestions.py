"""The form that a step that was not understood comes nearest to."""

import difflib

from cuelog.language.grammar.engine import ENGLISH
from cuelog.language.grammar.tokens import Kind, Token


def nearest_form(tokens: list[Token]) -> str:
    words = ['"name"' if token.kind is Kind.QUOTED else token.word for token in tokens] or [""]
    if words[0] in ("wait", "sleep", "pause") and any(word[:1].isdigit() for word in words[1:3]):
        return "Steps wait by themselves. To pause all the same, end the next step with (delay: 2)."

    def likeness(form: str) -> float:
        form = form.lower()
        verbs = difflib.SequenceMatcher(None, words[0], form.split()[0]).ratio()
        return verbs + difflib.SequenceMatcher(None, " ".join(words), form).ratio()

    forms = (example.step for example in ENGLISH.examples)
    return f"The nearest form is: {max(forms, key=likeness)}"
