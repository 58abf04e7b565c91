"""Clauses that expect something. A negation is carried into the check, never dropped."""

import re
from enum import Enum

from msgspec.structs import replace

from cuelog.language.grammar.engine import ENGLISH
from cuelog.language.grammar.target_rules import element_named, within
from cuelog.schemas.steps import conditions as c
from cuelog.schemas.steps.commands import Expect
from cuelog.schemas.steps.targets import Relation, Role, Scope, Target
from cuelog.schemas.steps.template import NAME


class Mood(Enum):
    YES = "yes"
    NO = "no"
    NO_LONGER = "no longer"


_LONGEST_PLAIN_NAME = 2
_A_PERSON = re.compile(r"((given|when|then|and|but) )?(the |an? )?(i|we|you|he|she|they|users?)", re.I)
Predicate = tuple[Mood, c.Condition]

ENGLISH.add("verify", "(expect|verify|check|assert|ensure|make sure|confirm|validate|see|observe) [that]")
ENGLISH.add("verify", "wait (until|till|for)")
ENGLISH.words(
    "mood",
    {
        Mood.YES: "(to|should|must|will|would|shall|does) [now|still|also]",
        Mood.NO: "not to|(to|should|must|will|would|shall|does|do) not"
        "|shouldn't|mustn't|won't|doesn't|don't|cannot|can't",
        Mood.NO_LONGER: "[to|should|must|will] no longer|no longer to",
    },
)
ENGLISH.add("be", "<mood> (be|become|remain|stay)", lambda mood: mood)
ENGLISH.words(
    "be",
    {
        Mood.YES: "(is|are) [now|still|also]|becomes|remains|stays",
        Mood.NO: "(is|are) not|isn't|aren't",
        Mood.NO_LONGER: "(is|are) no longer",
    },
)
ENGLISH.words(
    "comparison",
    {
        c.Comparison.EXACTLY: "exactly|only",
        c.Comparison.MORE: "(more|greater|higher|larger) than|over|above",
        c.Comparison.LESS: "(less|fewer|lower|smaller) than|under|below",
        c.Comparison.AT_LEAST: "at least",
        c.Comparison.AT_MOST: "at most|no more than",
    },
)


# What something can be
def _adjective(pattern: str, condition: c.Condition) -> None:
    """Its example is the condition's own text."""
    ENGLISH.add("adjective", pattern, lambda: condition, example=f'Expect "Name" to {condition}')


_adjective("visible|displayed|shown|showing|present|there|on the (page|screen)", c.Visible())
_adjective("gone|hidden|absent|invisible|removed", c.Gone())
_adjective("open|opened", c.Visible(as_open=True))
_adjective("closed", c.Gone(as_closed=True))
_adjective("empty|blank|cleared", c.Empty())
_adjective("checked|ticked|on|(turned|switched) on", c.InState(c.State.CHECKED))
_adjective("unchecked|unticked|off|(turned|switched) off", c.InState(c.State.UNCHECKED))
_adjective("enabled", c.InState(c.State.ENABLED))
_adjective("disabled|greyed out|grayed out", c.InState(c.State.DISABLED))
_adjective("selected", c.InState(c.State.SELECTED))
_adjective("focused|focussed", c.InState(c.State.FOCUSED))
_adjective("[marked [as]] invalid", c.InState(c.State.INVALID))
_adjective("expanded|unfolded", c.InState(c.State.EXPANDED))
_adjective("collapsed|folded", c.InState(c.State.COLLAPSED))
_adjective("[marked [as]] (required|mandatory)", c.InState(c.State.REQUIRED))
_adjective("[marked [as]] (read-only|readonly|read only)", c.InState(c.State.READ_ONLY))
ENGLISH.add("texts", "<quoted> [or <texts>]", lambda quoted, texts=(): (quoted, *texts))
ENGLISH.add(
    "adjective",
    "<comparison> <number>",
    lambda comparison, number: c.Compares(comparison, number),
    example='Expect "Name" to be more than 5',
)
ENGLISH.add(
    "adjective",
    "[exactly|equal to] <texts>",
    lambda texts: c.Shows(texts, exactly=True),
    cost=-0.25,
    example='Expect "Name" to be "text"',
    reads='Expect "Name" to show exactly "text"',
)
ENGLISH.add(
    "adjective",
    "[equal to] <number>",
    lambda number: c.Compares(c.Comparison.EXACTLY, number),
    example='Expect "Name" to be 5',
    reads='Expect "Name" to be exactly 5',
)
ENGLISH.add(
    "adjective",
    "set to <text>",
    lambda text: c.HasValue(text),
    example='Expect the "Name" field to be set to "text"',
    reads='Expect the "Name" field to have the value "text"',
)

# What it can do
ENGLISH.add("show", "show|shows|contain|contains|display|displays|say|says|read|reads|include|includes|(have|has) text")
ENGLISH.add(
    "verb",
    "(have|has) [the] focus",
    lambda: c.InState(c.State.FOCUSED),
    example='Expect "Name" to have the focus',
    reads='Expect "Name" to be focused',
)
ENGLISH.add(
    "verb",
    "(<:show>|(have|has) the text) [the (text|message)] <texts>",
    lambda texts: c.Shows(texts),
    example='Expect "Name" to show "text"',
)
ENGLISH.add(
    "verb",
    "<:show> <bare>",
    lambda bare: c.Shows((bare,)),
    cost=1,
    example='Expect "Name" to show Paid',
    reads='Expect "Name" to show "Paid"',
)
ENGLISH.add(
    "verb",
    "(have|has|contain|contains) [the|a] value [of] <text>",
    lambda text: c.HasValue(text),
    example='Expect the "Name" field to have the value "text"',
)
ENGLISH.add(
    "verb",
    "(have|has) <quoted> selected",
    lambda quoted: c.HasValue(quoted),
    example='Expect the "Name" dropdown to have "option" selected',
    reads='Expect the "Name" dropdown to have the value "option"',
)
ENGLISH.add(
    "verb",
    "<:show> exactly <texts>|<:show> <texts> exactly|exactly <:show> <texts>|(equal|equals) <texts>",
    lambda texts: c.Shows(texts, exactly=True),
    example='Expect "Name" to show exactly "text"',
)


ENGLISH.add(
    "verb",
    "(rise|rises|increase|increases|drop|drops|fall|falls|decrease|decreases|change|changes) to <number>",
    lambda number: c.Compares(c.Comparison.EXACTLY, number),
    example='Verify that "Name" rises to 3',
    reads='Expect "Name" to be exactly 3',
)


@ENGLISH.rule("verb", "(match|matches) <quoted>", example='Expect "Name" to match "Order {id} placed"')
def _matches(quoted: str) -> c.Matches:
    pieces = re.split(rf"(?<!\{{)\{{\s*({NAME})\s*\}}(?!\}})", quoted)
    return c.Matches(tuple(pieces[::2]), tuple(pieces[1::2]))


ENGLISH.add(
    "verb",
    "(look|looks) like [the (picture|screenshot)] <quoted> [[,] ignoring <targets>]",
    lambda quoted, targets=(): c.LooksLike(quoted, targets),
    example='Expect "Name" to look like "picture" ignoring the "Time" field',
)


def _verb(pattern: str, condition: c.Condition) -> None:
    """Its example is its first word."""
    example = f'Wait for "Name" to {pattern.partition("|")[0]}'
    ENGLISH.add("verb", pattern, lambda: condition, example=example, reads=f'Expect "Name" to {condition}')


_verb("appear|appears|exist|exists|show up|shows up|load|loads", c.Visible())
_verb("disappear|disappears|vanish|vanishes|go away|goes away", c.Gone())
_verb("open|opens", c.Visible(as_open=True))
_verb("close|closes", c.Gone(as_closed=True))
_verb("expand|expands", c.InState(c.State.EXPANDED))
_verb("collapse|collapses", c.InState(c.State.COLLAPSED))

ENGLISH.add("predicate", "<be> <adjective>", lambda be, adjective: (be, adjective))
ENGLISH.add("predicate", "[<mood>] <verb>", lambda verb, mood=Mood.YES: (mood, verb))
ENGLISH.add("predicates", "<predicate> [and <predicates>]", lambda predicate, predicates=(): (predicate, *predicates))


def _expect(target: Target | None, mood: Mood, condition: c.Condition) -> Expect:
    if mood is Mood.NO_LONGER and isinstance(condition, c.Visible):
        return Expect(c.Gone(as_closed=condition.as_open), target)
    return Expect(condition, target, negated=mood is not Mood.YES)


@ENGLISH.rule("fact", "<target> <predicates> [<scope>] [anymore|any more]", example='Expect "Name" to be visible')
def _about_target(target: Target, predicates: tuple[Predicate, ...], scope: Scope | None = None) -> object:
    if predicates[0][0] is not Mood.YES and len(predicates) > 1:
        return None  # "should not show A and show B" could negate one or both
    if scope and scope.target != Target(role=Role.PAGE):
        if not all(isinstance(condition, c.Visible | c.Gone) for _, condition in predicates):
            return None
        target = within(target, scope)
    if target.role is Role.PAGE and target.name is None:
        return tuple(_about_page(target, *predicate) for predicate in predicates)
    return tuple(_expect(target, *predicate) for predicate in predicates)


def _about_page(page: Target, mood: Mood, condition: c.Condition) -> Expect:
    if isinstance(condition, c.Shows) and len(condition.any_of) == 1 and not condition.exactly:
        return _expect(Target(condition.any_of[0], quoted=True), mood, c.Visible())
    return _expect(None if isinstance(condition, c.LooksLike) else page, mood, condition)


@ENGLISH.rule(
    "fact",
    "<target> <be> <scope>",
    cost=1,
    example='Expect "Name" to be in the list',
    reads='Expect "Name" in the list to be visible',
)
def _located(target: Target, be: Mood, scope: Scope) -> object:
    if not target.quoted and _A_PERSON.fullmatch(target.name or ""):
        return None  # It is about where the reader is.
    return (_expect(within(target, scope), be, c.Visible()),)


ENGLISH.add("targets", "<target> [(,|and|, and) <targets>]", lambda target, targets=(): (target, *targets))


@ENGLISH.rule("named_targets", "<targets>")
def _not_a_claim(targets: tuple[Target, ...]) -> object:
    """After "verify", several plain words are more likely a claim than what a page says."""
    first = targets[0]
    words = (first.name or "").split() if not first.quoted and first.role is None else []
    return None if len(words) > _LONGEST_PLAIN_NAME and words[0].islower() else targets


@ENGLISH.rule(
    "check",
    "[<mood>|can] (see|sees) <targets> [anymore|any more]",
    "(expect|wait for) <targets>",
    "(verify|assert) <targets:named_targets>",
    example='Wait for "Name"',
    reads='Expect "Name" to be visible',
)
def _seen(targets: tuple[Target, ...], mood: Mood = Mood.YES) -> object:
    if len(targets) > 1 and not all(target.quoted for target in targets):
        return None
    # In `"A" and "B" in the list` the scope may be meant for both.
    if any(target.scope is None for target in targets) and targets[-1].scope:
        return None
    return tuple(_expect(target, mood, c.Visible()) for target in targets)


ENGLISH.add(
    "fact",
    "there <be> <target>",
    lambda be, target: (_expect(target, be, c.Visible()),),
    example='Verify that there is a "Name" link',
    reads='Expect the "Name" link to be visible',
)
ENGLISH.add(
    "fact",
    "there (is|should be) no <target>|no <target> (is|should be|to be) (visible|shown|displayed)",
    lambda target: (_expect(target, Mood.NO, c.Visible()),),
    cost=-1,
    example='There should be no "Name"',
    reads='Expect "Name" not to be visible',
)
ENGLISH.add(
    "check",
    "expect no <target>",
    lambda target: (_expect(target, Mood.NO, c.Visible()),),
    cost=-0.5,
    example='Expect no "Name"',
    reads='Expect "Name" not to be visible',
)

# Counts
ENGLISH.add("how_many", "<number>", lambda number: c.Counts(number))
ENGLISH.add("how_many", "no", lambda: c.Counts("0"))
ENGLISH.add("how_many", "<comparison> <number>", lambda comparison, number: c.Counts(number, comparison))


@ENGLISH.rule("counted", "<how_many> [<quoted>] (<role>|<role:roles>) [<:containing> <containing:quoted>]", cost=-1)
def _counted(how_many: c.Counts, role: Role, quoted: str | None = None, containing: str | None = None) -> object:
    if quoted and containing:
        return None
    return Expect(how_many, Target(quoted, role, quoted=quoted is not None, containing=containing))


@ENGLISH.rule("counted", "<how_many> <thing> (elements|element)", cost=-0.25)
def _counted_elements(how_many: c.Counts, thing: Target) -> Expect:
    is_plain = thing.quoted and thing.role is None
    return Expect(how_many, element_named(thing.name) if is_plain and thing.name else thing)


@ENGLISH.rule(
    "check",
    "(expect|verify|wait for|[<mood>] see) <counted> [<scope>] [to be visible]",
    "[<:verify>] there <mood:be> <counted> [<scope>]",
    "<:verify> <counted> <mood:be> (visible|shown|displayed|listed) [<scope>]",
    example='Expect 3 rows in the "Name" table',
    reads='Expect exactly 3 rows in the "Name" table',
)
def _count(counted: Expect, mood: Mood = Mood.YES, scope: Scope | None = None) -> object:
    assert counted.target
    return (_expect(replace(counted.target, scope=scope), mood, counted.condition),)


@ENGLISH.rule(
    "fact",
    "<target> [<mood>] (have|has|<:show>|list|lists) <counted>",
    example='Expect the "Name" table to have 3 rows',
    reads='Expect exactly 3 rows in the "Name" table',
)
def _holds_count(target: Target, counted: Expect, mood: Mood = Mood.YES) -> object:
    return _count(counted, mood, Scope(Relation.IN, target))


# The address, the title and downloads
ENGLISH.words(
    "page_part",
    {
        c.Url: "[the] [current|page|page's|browser|browser's] url|the (page|current) address",
        c.Title: "[the] [page|page's|tab|browser [tab]|browser's] title",
    },
)
ENGLISH.add("extent", "<be> [exactly|equal to]", lambda be: (be, c.Extent.WHOLE))
for _extent, _pattern in {
    c.Extent.WHOLE: "equal|equals",
    c.Extent.PART: "<:show>",
    c.Extent.START: "(start|starts|begin|begins) with",
    c.Extent.END: "(end|ends) (with|in)",
}.items():
    ENGLISH.add("extent", f"[<mood>] ({_pattern})", lambda mood=Mood.YES, extent=_extent: (mood, extent))


@ENGLISH.rule("fact", "<page_part> <extent> <text>", cost=-2, example='Expect the URL to contain "text"')
def about_page_part(page_part: type[c.Url | c.Title], extent: tuple[Mood, c.Extent], text: str) -> object:
    return (_expect(None, extent[0], page_part(text, extent[1])),) if text.strip() else None


@ENGLISH.rule(
    "fact",
    "[the] (page's|page|http|response) status [code] <be> <number>",
    cost=-3,
    example="Expect the page's status to be 404",
)
def _about_status(be: Mood, number: str) -> object:
    return (_expect(None, be, c.Status(number)),)


@ENGLISH.rule(
    "check",
    "<be> (on|at|redirected to|taken to) <address>",
    example='I should be on "/path"',
    reads='Expect the URL to end with "/path"',
)
def _at_address(be: Mood, address: str) -> object:
    return (_expect(None, be, c.Url(address, c.Extent.END)),)


@ENGLISH.rule(
    "check",
    "(expect|verify|wait for) <mood:some> download [[<:called>|of] <name:quoted>] [containing <containing:quoted>]",
    "[<:verify>] [the|a] [file] [<:called>] <name:quoted> <mood:be> downloaded",
    "[<:verify>] the download [<:called>] [<name:quoted>] [to|should] (contain|contains) <containing:quoted>",
    cost=-2,
    example='Expect a download named "file" containing "text"',
)
def _download(mood: Mood = Mood.YES, name: str | None = None, containing: str | None = None) -> object:
    return (_expect(None, mood, c.Downloaded(name, containing)),)


# The console
ENGLISH.add("console", "[the] [browser|browser's|javascript|js] console")
ENGLISH.add("console_errors", "[browser] (console|javascript|js) (errors|error) [(in|on) (<:console>|the page)]")
ENGLISH.add("console_errors", "(errors|error) [logged] (in|on|to) <:console>")
ENGLISH.add("do_not", "<mood>", lambda mood: None if mood is Mood.YES else True)
ENGLISH.add("be_not", "<be>", lambda be: None if be is Mood.YES else True)
ENGLISH.add("to", "<mood>", lambda mood: True if mood is Mood.YES else None)
ENGLISH.add("to_be", "<be>", lambda be: True if be is Mood.YES else None)
ENGLISH.add("hold", "have|has|log|logs|<:show>")


@ENGLISH.rule(
    "check",
    "(<:verify>|[<:to>] see) (no|zero|0) <:console_errors> [<:to_be> (logged|shown|present)]",
    "<:do_not> see [any] <:console_errors>",
    "[<:verify>] there (<:to_be> no|<:be_not> any) <:console_errors>",
    "[<:verify>] no <:console_errors> <:to_be> (logged|shown|present)",
    "[<:verify>] <:console> ([<:to>] <:hold> no|<:do_not> <:hold> [any]) errors",
    "[<:verify>] the page ([<:to>] <:hold> no|<:do_not> <:hold> [any]) <:console_errors>",
    cost=-3,
    example="Expect no console errors",
)
def _no_console_errors() -> object:
    return (Expect(c.ConsoleErrors(), negated=True),)


ENGLISH.words("some", {Mood.YES: "a|the", Mood.NO: "no|not a"})
ENGLISH.add(
    "check",
    "<:verify> <fact>",
    # "Check out is disabled" is about a button of that name.
    lambda fact: None if fact[0].target in (Target("out"), Target("in")) else fact,
    cost=-0.5,
    example='Verify that "Name" is visible',
    reads='Expect "Name" to be visible',
)
# With no "expect", only a "should" or an "is" tells a check from an order.
ENGLISH.add(
    "statement",
    "<fact>",
    lambda fact: fact,
    cost=2,
    example='"Name" should be visible',
    reads='Expect "Name" to be visible',
)
