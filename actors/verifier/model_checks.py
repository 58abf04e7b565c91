"""Whether a check that a model made can prove anything."""

import re

from cuelog.judgement.checks import holds
from cuelog.judgement.text import normalise, shows
from cuelog.schemas.base import texts_in
from cuelog.schemas.events import Looked
from cuelog.schemas.facts.observations import Sighting
from cuelog.schemas.steps import conditions as c
from cuelog.schemas.steps.commands import Expect
from cuelog.schemas.steps.targets import Role

_CHECKING = re.compile(
    r"^\W*(?:(?:then|and|i|we|please|now)\s+)*(?:expect|verify|ensure|assert|validate|make sure|see|wait|there"
    r"|(?:check|confirm) (?:that|if|whether))\b|\b(?:should|must)\b",
    re.I,
)
_NEGATIVE = re.compile(
    r"\b(?:no|not|never|none|nothing|without|gone|hidden|absent|removed|(?:disappear|vanish)\w*)\b|n't"
)
_FILLER = frozenset(
    re.findall(
        r"\w+",
        """a an the that this it its i we you is are was were be been has have had there here now still any some
        of to in on at for by with and then please expect verify ensure assert validate make sure see wait until check
        confirm if whether should must page screen message text says say saying shows show shown showing visible
        displayed appears appear listed somewhere anywhere anymore longer""",
    )
)


def asks_for_a_check(step: str) -> bool:
    return bool(_CHECKING.search(step))


def was_false(check: Expect, before: Looked) -> bool:
    """Whether the filled check surely did not hold on that page."""
    assert before.summary
    target, text = check.target, before.text
    match check.condition:
        case c.Url():
            return not holds(check, Sighting(url=before.summary.url)).holds
        case c.Visible() | c.Gone() if target and target.name is None:
            return target.role is Role.DIALOG and bool(before.summary.dialogs) is isinstance(check.condition, c.Gone)
        case c.Gone() if target and target.name:
            return shows(text or "", target.name)
        case c.Visible() if target and target.name:
            return text is not None and not shows(text, target.name)
    return text is not None and not any(shows(text, wanted) for wanted in texts_in(check.condition))


def unfounded(step: str, check: Expect) -> str | None:
    """A step that does nothing is all check, so that check must be the step's own: most of its words, and its sense."""
    said, made = normalise(step), normalise(" ".join(texts_in(check)))
    if bool(_NEGATIVE.search(said)) != bool(isinstance(check.condition, c.Gone) or _NEGATIVE.search(made)):
        return "The check and the step differ by a negation."
    wanted = [word for word in re.findall(r"\w+", _NEGATIVE.sub(" ", said)) if word not in _FILLER]
    words = re.findall(r"\w+", f"{made} {normalise(str(check))}")
    found = [
        word for word in wanted if word in words or (word.isalpha() and any(each[:5] == word[:5] for each in words))
    ]
    if 2 * len(found) <= len(wanted) or any(not word.isalpha() for word in set(wanted) - set(found)):
        return "The check is not in the step's own words. For a matter of judgement, use `Judge:` under `Done when`."
    return None
