"""Whether what a check has found as "the cart" could hold anything. If it could not, nothing is absent from it."""

from cuelog.actors.browser.locate.finder import Found
from cuelog.actors.browser.locate.ranking import has_label
from cuelog.actors.browser.page.replies import Candidate
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps import conditions as c
from cuelog.schemas.steps.commands import Expect, Read


def doubt_about_holder(check: Expect | Read, found: Found) -> str | None:
    scope = [found.scope.candidate] if found.scope else []
    targets = [spot.candidate for spot in found.spots]
    if guess := next(filter(_is_known_by_markup, scope + targets), None):
        return f"only a class or an id stands for {quote(guess.names[0][1])}"
    # A link may well show a count, or have lost it.
    is_about_words = isinstance(check, Expect) and isinstance(check.condition, c.Shows) and _has_words(check.condition)
    holders = scope + [each for each in targets if is_about_words and not has_label(each)]
    if link := next((each for each in holders if each.is_caption), None):
        name = quote(link.names[0][1]) if link.names else "the tab"
        return f"{name} is only what a link, a button or a tab says. Name the section or list that is meant"
    return None


def _is_known_by_markup(candidate: Candidate) -> bool:
    return candidate.region and {source for source, _ in candidate.names} == {"hint"}


def _has_words(condition: c.Shows) -> bool:
    return any(character.isalpha() for text in condition.any_of for character in text)
