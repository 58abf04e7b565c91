"""More ways to point at a thing."""

import re
from collections.abc import Iterator

from cuelog.language.grammar.engine import ENGLISH, Parse, Reading
from cuelog.language.grammar.target_rules import element_named, quoted_name
from cuelog.schemas.steps.targets import Relation, Role, Scope, Target

# Dearer than the same words inside a name, so that "Find in page" stays one.
_AFTER_A_NAME = 3.25
_PAGE = Target(role=Role.PAGE)


def _in_lower_case(symbol: str, *words: str) -> None:
    """With a capital, each is a name."""

    @ENGLISH.terminal(symbol)
    def read(parse: Parse, start: int) -> Iterator[Reading]:
        if parse.tokens[start].word and parse.tokens[start].text in words:
            yield Reading(start + 1, 0, True)


_in_lower_case("menu_side", "top", "bottom", "upper", "lower")
_in_lower_case("at_the_side", "left", "left-hand", "side")
_in_lower_case("in_a_feed", "post", "tweet", "article")
_in_lower_case("a_figure", "number", "figure", "count", "amount")
_in_lower_case("main", "main", "primary", "site")
ENGLISH.add("thing", "element <quoted>", element_named)
ENGLISH.add("thing", "<quoted> element text", element_named)
ENGLISH.add(
    "thing",
    "error <quoted>|<quoted> error",
    lambda quoted: Target(quoted, Role.ALERT, True) if quoted.strip() else None,
)
ENGLISH.add("scope", "(on|in) (page|screen)", lambda: Scope(Relation.IN, _PAGE), cost=_AFTER_A_NAME)
ENGLISH.add("scope", "(on|in) this page", lambda: Scope(Relation.IN, _PAGE), cost=_AFTER_A_NAME + 0.5)
ENGLISH.add(
    "thing",
    "<quoted> block",
    lambda quoted: Target(quoted, Role.SECTION, quoted=True) if quoted.strip() else None,
)
ENGLISH.add(
    "thing",
    "text matching <quoted>",
    lambda quoted: Target(quoted, quoted=True) if re.fullmatch(r"\w[\w ,'!:-]*\.?", quoted) else None,
)
ENGLISH.add("relation", "associated with", lambda: Relation.NEXT_TO)
ENGLISH.add("thing", "page (heading|headline)", lambda: Target(role=Role.HEADING), cost=-1)
ENGLISH.add("thing", "top (nav|navigation) [bar|menu]", lambda: Target(role=Role.HEADER), cost=-1)
ENGLISH.add("menu_word", "navbar|nav|navigation|(nav|navigation|menu) bar|(nav|navigation) menu|menu")
# No menu is called "top", so the word narrows nothing. Of several menus, the one with the target is meant.
ENGLISH.add("thing", "<:menu_side> <:menu_word>", lambda: Target(role=Role.MENU), cost=-0.5)
ENGLISH.add("scope", "(in|on|from) [the] <:main> <:menu_word>", lambda: Scope(Relation.IN, Target(role=Role.MENU)))
ENGLISH.add(
    "scope",
    "(in|on|from) [the] <:at_the_side> [side] (sidebar|menu|navbar|(nav|navigation) (panel|pane))",
    lambda: Scope(Relation.IN, Target(role=Role.SIDEBAR)),
)
ENGLISH.add("thing", "(side|left|left-hand) (nav|navigation) [bar|menu]", lambda: Target(role=Role.SIDEBAR), cost=-1)


@ENGLISH.rule("thing", "<noun:single_word> (named|called|titled) <quoted>", cost=1)
def _named(noun: str, quoted: str) -> Target | None:
    """A page has no mark by which to tell a "customer" from a "report", so the word narrows nothing."""
    is_a_kind = noun.islower() and not re.fullmatch(r"page|screen|download|file|h[1-6]", noun)
    return Target(quoted, quoted=True) if is_a_kind and quoted.strip() else None


ENGLISH.add("thing", "<quoted> (edit|entry) (field|box)", lambda quoted: quoted_name(quoted, Role.FIELD))
ENGLISH.add("thing", "<bare> (edit|text entry) (field|box)", lambda bare: Target(bare, Role.FIELD))
ENGLISH.add("thing", "page footer", lambda: Target(role=Role.FOOTER), cost=-1)


ENGLISH.words(
    "posting",
    {
        Role.CARD: "post|tweet|article|product|listing|offer|plan|job",
        Role.ITEM: "review|comment|task|order|ticket|email|conversation|request|booking|appointment|invoice|issue",
    },
)
ENGLISH.add(
    "placed",
    "[the|a|an] <posting> (containing|(that|which) contains|by|from) <quoted>",
    lambda posting, quoted: Target(role=posting, containing=quoted) if quoted.strip() else None,
    cost=-0.25,
)
ENGLISH.add(
    "reading",
    "the <:a_figure> <scope>",
    lambda scope: None if scope.relation is Relation.IN else Target(role=Role.TEXT, scope=scope),
    cost=-1,
)
ENGLISH.add(
    "scope",
    "in the (side panel|drawer)",
    lambda: Scope(Relation.IN, Target(role=Role.DIALOG, otherwise=(Target(role=Role.SIDEBAR),))),
    cost=-1,
)
# Its whole name may be "Seat 14F", where it shows only "F".
ENGLISH.add(
    "thing",
    "<numbered> <quoted>",
    lambda numbered, quoted: (
        Target(f"{numbered} {quoted}", quoted=True, otherwise=(Target(quoted, quoted=True),))
        if re.fullmatch(r"[A-Z]?\d+[A-Z]?", quoted)
        else None
    ),
)
ENGLISH.words("numbered", {word: word for word in ("seat", "room", "desk")})
ENGLISH.add(
    "scope",
    "in the (confirmation|confirm) (dialog|modal|popup)",
    lambda: Scope(Relation.IN, Target(role=Role.DIALOG)),
    cost=-1,
)
ENGLISH.add(
    "scope",
    "(in|from) the ((context|right-click) menu|submenu|sub-menu)",
    lambda: Scope(Relation.IN, Target(role=Role.MENU)),
    cost=-1,
)
ENGLISH.add("placed", "the <ordinal> <:in_a_feed>", lambda ordinal: Target(role=Role.CARD, ordinal=ordinal), cost=-1)
ENGLISH.add("placed", "the <bare> drawer", lambda bare: Target(bare, Role.SECTION), cost=-0.5)
ENGLISH.add(
    "reading",
    "the status of <quoted>",
    lambda quoted: Target("status", scope=Scope(Relation.IN, Target(quoted, quoted=True))) if quoted.strip() else None,
    cost=-1,
)


@ENGLISH.rule("scope", "(in|on) <bare> <role>", cost=-0.5)
def _owned(bare: str, role: Role) -> Scope | None:
    """As in "in Ada's row"."""
    is_owned = role in (Role.ROW, Role.CARD) and bare.endswith("'s") and bare[0].isupper()
    return Scope(Relation.IN, Target(role=role, containing=bare.removesuffix("'s"))) if is_owned else None
