"""Makes a check for each of several things that one thing is said of.

Each has its own role word, or shares a plural one: `The Town and Street fields and the Save button are visible`.
"""

import re

from cuelog.language.grammar.doubts.labels import is_label, is_prose
from cuelog.language.grammar.paraphrases.modifiers import asserts_something
from cuelog.language.grammar.paraphrases.phrases import Rule, compiled, is_action, is_denial, rewritten
from cuelog.language.grammar.word_classes import LISTED

_ROLE = (
    r"(?:(?:input|text|form) (?=field|box|input))?(?P<role>radio button|menu item|button|link|tab|icon|checkbox"
    r"|dropdown|field|input|textbox|box|textarea|option|heading|image|logo|section|column|form|label|message|text"
    r"|control|card)"
)
# Where its words have no capital, only a role word tells a name from a description.
_NAME = r"(?P<name><q>|(?:(?!(?:is|are|in|on|with|for|the|an?|no|not) )[\w'/&?-]+ ){0,4}?[\w'/&?-]+)"
_THING = rf"(?P<article>(?:the|an?) )?{_NAME}(?: {_ROLE}(?P<plural>e?s)?)?"
_ROLE_FIRST = rf"<the>{_ROLE} (?P<name><q>)"
# the login fields "Name" and "Password" · the books: Emma, Dune
_HEAD = (
    r"<the>(?:following )?(?P<kind>(?:[a-z]+ ){0,2}[a-z]+s)(?: with (?:the )?(?:texts?|labels?|names?))?"
    r"(?::| -|(?= <q>)) (?P<rest>.+)"
)
_WHERE = r"(?P<where> (?:in|on|under|inside) (?!.*\border\b)(?:the |<q>).*)?"
_HOLDS = r"(?:shows?|displays?|contains?|includes?|lists?|has|have)"
_MODAL = r"(?P<modal>(?:(?:should|must|will|can|do|does|to) )?(?:not |no longer )?)"
_PLACE = (
    r"(?P<holder><the>(?:(?:<q>|[\w-]+) ){0,2}"
    r"(?:form|dialog|modal|popup|section|panel|table|menu|navbar|navigation bar|toolbar|header|footer|sidebar|card))"
)
_IS_SHOWN = r"(?:(?:is|should be) (?:<shown>|open)|(?:should )?(?:appear|open|load)s?)"

# With one of these, what is said of the list does not hold of each thing alone.
_QUANTIFIER = r"\b(?:no(?! longer)|none|never|only|each|every|either|any|some|other)\b"

# A and B are disabled
_AS_SUBJECT = (
    r"(?:both )?(?P<things>.+?) (?:both |all )?(?P<verb>(?:are|(?:should|must|will)(?: not)?(?: both| all)? be)"
    r"(?: not| no longer)?(?: both| all)? (?:<shown>|hidden|(?:en|dis)abled|(?:un)?checked|selected|empty|required)"
    rf"|(?:should )?(?:appear|disappear|exist)){_WHERE}"
)
# I see A and B · The page shows A and B · The basket lists A and B
_AS_OBJECT = (
    rf"(?:(?:i |you |<the>user )?(?=.*\bsees?\b)|(?:the )?(?:page|screen) |(?P<holder>.+?) )?{_MODAL}"
    rf"(?:sees?|{_HOLDS})(?! {_HOLDS} | should ):? (?:both )?(?P<things>.+?){_WHERE}"
)
# The form is shown with A and B · A form with A and B is shown · The form (A, B) is shown
_AS_PARTS = (
    rf"{_PLACE} {_IS_SHOWN},? (?:with|showing|containing|including) (?P<things>.+)",
    rf"{_PLACE} (?:with |containing |\()(?P<things>.+?)\)? {_IS_SHOWN}",
    rf"(?:should |can )?see {_PLACE} with (?P<things>.+)",
)


_OPENINGS: tuple[Rule, ...] = (
    (r"^<verify> ", ""),
    (r"^for (?=<the>(?:[a-z]+ ){1,2}[a-z]*s: )", "see "),
    (r"^(?:there (?:is|are|should be)|(?:the )?(?:presence|visibility) of) (?!no )", "see "),
    (r"^(.+ and .+ (?:buttons|links|fields|tabs)) (?=(?:not )?<shown>$)", r"\1 are "),
    (r"^neither (.+) nor (.+) (?:is|are) <shown>$", r"should not see \1 or \2"),
)


def one_by_one(clause: str) -> list[str]:
    """Empty unless every part of the list is plainly a thing."""
    if is_action(clause) or compiled(_QUANTIFIER).search(clause):
        return []
    clause = rewritten(clause, _OPENINGS)
    if (found := compiled(_AS_SUBJECT).fullmatch(clause)) and (things := _things(found["things"], clause)):
        verb = re.sub(" (both|all)", "", found["verb"])
        return [f"verify that {each} {verb}{found['where'] or ''}" for each in things]
    for pattern in _AS_PARTS:
        found = compiled(pattern).fullmatch(clause)
        if found and not is_denial(clause) and (things := _things(found["things"], clause, fewest=1)):
            holder = _definite(found["holder"])
            return [f"verify that {holder} is visible", *(f"see {each} in {holder}" for each in things)]
    if (found := compiled(_AS_OBJECT).fullmatch(clause)) and (things := _things(found["things"], clause)):
        return [] if _may_deny_only_one(found) else [_held(each, found) for each in things]
    return []


def _may_deny_only_one(found: re.Match[str]) -> bool:
    return is_denial(found["modal"]) and " or " not in found["things"]


def _held(thing: str, found: re.Match[str]) -> str:
    modal, where = "should not" if is_denial(found["modal"]) else "should", found["where"] or ""
    if not found["holder"]:
        return f"{modal} see {thing}{where}"
    if compiled("<q>").fullmatch(thing):
        return f"verify that {found['holder']} {modal} show {thing}{where}"
    return f"{modal} see {thing} in {_definite(found['holder'])}{where}"


def _definite(phrase: str) -> str:
    return "the " + compiled("^<the>").sub("", phrase)


def _things(listing: str, clause: str, fewest: int = 2) -> list[str]:
    role = ""
    if head := compiled(_HEAD).fullmatch(listing):
        kind = compiled(rf"(.*?){_ROLE}e?s").fullmatch(head["kind"])
        if asserts_something(kind[1] if kind else head["kind"][:-1]):
            return []
        role, listing = kind["role"] if kind else "", head["rest"]
    # After a negation "or" means each. Anywhere else it leaves a choice, which a check cannot.
    parts = compiled(r",? (?:and|or) |, " if is_denial(clause) else r",? and |, ").split(listing)
    things = []
    for part in reversed(parts):
        found = compiled(_ROLE_FIRST).fullmatch(part) or compiled(_THING).fullmatch(part)
        if not found or " or " in part:
            return []
        name, is_quoted = found["name"], bool(compiled("<q>").fullmatch(found["name"]))
        own = found["role"]
        if own:
            role = own if found.groupdict().get("plural") else ""
        # Unquoted and alone, it may be half of a name, as in "the Terms and Conditions link", or describe a thing.
        is_whole = own or role or is_quoted or (name[0].isupper() and len(parts) > 2 and not is_denial(clause))
        if not is_whole or not (is_quoted or _is_a_name(name, bool(own or role))):
            return []
        if not is_quoted and (own or role) in ("message", "text"):
            return []  # "Error and Warning messages" are kinds.
        if role == "card" and own and name in LISTED:
            return []  # "Product cards" are a kind.
        if own and role:
            name = re.sub(" (category|nav|navigation)$", "", name)  # It is said of them all.
        things.append(_thing(name if is_quoted or name[0].islower() else f'"{name}"', own or role))
    # "Product cards" are not one card of that name.
    is_a_kind = len(parts) == 1 and role
    return things[::-1] if len(things) >= fewest and not is_a_kind else []


def _is_a_name(words: str, has_role: bool) -> bool:
    small = " ".join(word for word in words.split() if word.islower())
    if has_role and words[0].isupper():
        return is_prose(words)
    return is_label(words) and not asserts_something(small)


def _thing(name: str, role: str) -> str:
    return f"the {name} {role}" if role and role != "control" else name
