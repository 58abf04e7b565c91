"""A whole step: its clauses, and the endings that say how to run them."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from cuelog.language.grammar import (
    action_rules,  # noqa: F401  (they register their rules)
    check_rules,  # noqa: F401  (they register their rules)
    detail_rules,  # noqa: F401  (they register their rules)
    request_rules,  # noqa: F401  (they register their rules)
    rewordings,  # noqa: F401  (they register their rules)
    terminals,  # noqa: F401  (they register their rules)
)
from cuelog.language.grammar.doubts.descriptions import doubt_about
from cuelog.language.grammar.doubts.unquoted import Doubt
from cuelog.language.grammar.doubts.vacuous import refuse_vacuous
from cuelog.language.grammar.engine import ENGLISH, Parse, Reading
from cuelog.language.grammar.guesses import with_guesses
from cuelog.language.grammar.inflections import PEOPLE, as_orders
from cuelog.language.grammar.selectors import with_selector
from cuelog.language.grammar.suggestions import suggestion
from cuelog.language.grammar.target_rules import within
from cuelog.language.grammar.tokens import Token, tokenize
from cuelog.schemas import limits
from cuelog.schemas.errors import NotUnderstood, ScenarioError
from cuelog.schemas.steps.commands import (
    AcceptCookies,
    Click,
    CloseDialog,
    Expect,
    Instruction,
    LogIn,
    Press,
    Search,
    Select,
    Type,
    Upload,
    target_of,
)
from cuelog.schemas.steps.conditions import Visible
from cuelog.schemas.steps.scenario import Step
from cuelog.schemas.steps.targets import Role, Scope, Target

_TEXTS_KEPT = 4096

ENGLISH.add("and", "[,|;] (and|then|and then)|,|;")
ENGLISH.add("keyword", "given|when|then|and|but|please|kindly|finally|lastly|also|afterwards|after that")
ENGLISH.add("sequence", "now|next|first")
ENGLISH.add("subject", f"(i|we|you|he|she|they|[the|a|an] ({'|'.join(PEOPLE)})) [have|has]")
ENGLISH.add("lead_in", "(<:keyword>|<:sequence>|<:subject>) [,|:] [<:lead_in>]", cost=-0.125)
# A statement begins with a name, and "Next button" and "User menu" must keep their first words.
ENGLISH.add("opening", "(<:keyword> [,|:]|<:sequence> (,|:|<:before_article>)) [<:opening>]", cost=-0.125)
ENGLISH.add(
    "clause", "([<:lead_in>] <clause:check>|[<:opening>] <clause:statement>) [[,] please]", lambda clause: clause
)
ENGLISH.add("clauses", "<clause> [<:and> <clauses>]", lambda clause, clauses=(): clause + clauses)
ENGLISH.add("sentence", "<clauses>", lambda clauses: clauses)


@ENGLISH.rule("clause", "[<:lead_in>] <action> [<again>] [<purpose>] [[,] please]")
def _with_asides(action: tuple[Instruction, ...], again: bool = False, purpose: bool = False) -> object:
    match action:
        case (Click(Target(name=str(name), quoted=False, role=None, scope=None) as target) as click,) if again:
            # The button may be called that.
            return (replace(click, target=replace(target, otherwise=(*target.otherwise, Target(f"{name} again")))),)
        case (Click(target),) if purpose and replace(target, otherwise=()) == Target(role=Role.BUTTON):
            return None  # In "the button to accept", only the purpose says which.
        case (*_, Upload(target)) if purpose and target == Target(role=Role.FIELD):
            return None  # What follows its "to" is its target.
        case _:
            return tuple(with_guesses(with_selector(each)) for each in action)


@ENGLISH.rule("sentence", "[<:lead_in>] <scope> [,|:] <clauses>")
def _scope_first(scope: Scope, clauses: tuple[Instruction, ...]) -> object:
    match clauses:
        case (Select(target) as select,) if target.role is Role.PAGE:
            return (replace(select, target=scope.target),)
        case (Type(target) as typing,) if target == Target(role=Role.FIELD):
            return (replace(typing, target=scope.target),)
    scoped: list[Instruction] = []
    for clause in clauses:
        if aimed_at := target_of(clause):
            scoped.append(replace(clause, target=within(aimed_at, scope)))
        elif scoped and isinstance(clause, Press):
            scoped.append(clause)
        else:
            return None
    return tuple(scoped)


ENGLISH.add("duration", "<amount> (second|seconds|sec|secs|s)", lambda amount: amount)
ENGLISH.add("duration", "<amount> (minute|minutes|min)", lambda amount: amount * 60)
ENGLISH.add("duration", "<amount> (milliseconds|ms)", lambda amount: amount / 1000)
ENGLISH.add("duration", "<short_duration>", lambda short_duration: short_duration)
ENGLISH.add("ending", "if [it is|it's|they are] (visible|present|shown|displayed|there)", lambda: ("optional", True))
ENGLISH.add("ending", "if (it|they|one) (appears|appear|exists|shows up)", lambda: ("optional", True))
ENGLISH.add("ending", "(within|for up to) <duration>", lambda duration: ("within", duration))
ENGLISH.add("option_ending", "tries [:] <amount>", lambda amount: ("tries", amount))
ENGLISH.add("option_ending", "delay [:] (<amount>|<amount:duration>)", lambda amount: ("delay", amount))
ENGLISH.add("option_ending", "may fail", lambda: ("may_fail", True))
ENGLISH.add(
    "bracketed", "(<one:option_ending>|<one:ending>) [, <bracketed>]", lambda one, bracketed=(): (one, *bracketed)
)
ENGLISH.add("endings", "[,] <ending> [<endings>]", lambda ending, endings=(): (ending, *endings))
ENGLISH.add("endings", r"\( <bracketed> \) [<endings>]", lambda bracketed, endings=(): bracketed + endings)
ENGLISH.add("step", "<sentence> [<endings>]", lambda sentence, endings=(): (sentence, endings))


@ENGLISH.rule(
    "step",
    "[<:lead_in>] (wait|waits|pause|sleep) [for] [about] <duration>",
    cost=-2,
    example="Wait 2 seconds",
    reads="Expect the page to be visible",
)
def _pause(duration: float) -> object:
    return (Expect(Visible(), Target(role=Role.PAGE)),), (("delay", duration),)


def read_step(text: str, line: int, *, after_send: bool = False) -> Step:
    """`after_send` says that an earlier step sends a request, which "the response" then means."""
    try:
        return replace(_read(text, after_send), line=line)
    except ScenarioError as error:
        raise type(error)(error.message, line) from None


def instructions_in(text: str) -> tuple[Instruction, ...]:
    """Those of the likeliest reading of a text that need not be a step at all. Empty if it has none."""
    try:
        _, whole = _readings(text)
    except ScenarioError:
        return ()
    return whole[0].value[0] if whole else ()


@lru_cache(maxsize=_TEXTS_KEPT)
def _readings(text: str, after_send: bool = False) -> tuple[list[Token], list[Reading]]:
    """Its tokens, and the readings that take all of them, cheapest first."""
    if len(text) > limits.STEP_CHARACTERS:
        raise ScenarioError(f"A step may have at most {limits.STEP_CHARACTERS:,} characters.")
    sentence = _without_full_stop(text)
    tokens = tokenize(sentence)
    if len(tokens) > limits.STEP_WORDS:
        raise ScenarioError(f"A step may have at most {limits.STEP_WORDS} words outside quotes. Split it up.")
    whole = _whole(sentence, tokens, after_send)
    if not whole and (orders := as_orders(tokens)) != tokens:
        whole = _whole(sentence, orders, after_send)
    return tokens, whole


def _without_full_stop(text: str) -> str:
    """An exclamation mark right after a digit is more likely a part of a value, as in a password."""
    return re.sub(r"(?<![.\s])\s*(?:[.;。]|(?<!\d)!)$", "", text)


def _whole(sentence: str, tokens: list[Token], after_send: bool) -> list[Reading]:
    return [each for each in Parse(ENGLISH, sentence, tokens, after_send).read("step", 0) if each.end == len(tokens)]


@lru_cache(maxsize=_TEXTS_KEPT)
def _read(text: str, after_send: bool) -> Step:
    tokens, whole = _readings(text, after_send)
    if not whole or _doubt(text, after_send):
        # Most runs have no such step, and need not wait for these rules to load.
        from cuelog.language.grammar.paraphrases import paraphrase

        plainer = paraphrase(_without_full_stop(text), tokens, lambda wording: _can_be_run(wording, after_send))
        if plainer:
            return replace(_as_written(plainer, after_send), text=text)
    return _as_written(text, after_send)


def _can_be_run(text: str, after_send: bool) -> bool:
    # The error of a paraphrase would speak of words that the writer did not write.
    with suppress(ScenarioError):
        if _readings(text, after_send)[1] and not _doubt(text, after_send):
            _as_written(text, after_send)
            return True
    return False


@lru_cache(maxsize=_TEXTS_KEPT)
def _doubt(text: str, after_send: bool) -> Doubt | None:
    """About the likeliest reading of a text that has one."""
    tokens, whole = _readings(text, after_send)
    return doubt_about(whole[0].value[0], text, tokens)


def _as_written(text: str, after_send: bool) -> Step:
    tokens, whole = _readings(text, after_send)
    if not whole:
        advice = suggestion(text, tokens, _is_understood)
        raise NotUnderstood(f"Cannot understand the step: {text}\n{advice}")
    best, *rivals = whole
    if rivals and rivals[0].cost == best.cost:
        one, other = ("; ".join(map(str, reading.value[0])) for reading in (best, rivals[0]))
        raise ScenarioError(f"The step can be read in two ways. Put its names in quotes.\n  {one}\n  {other}")
    instructions, endings = best.value
    step = Step(text, 0, instructions, **_checked_endings(endings, instructions))
    refuse_vacuous(step, tokens)
    if doubt := _doubt(text, after_send):
        offer = (
            f"\nIf you mean just those words: {doubt.quoted}" if doubt.quoted and _is_understood(doubt.quoted) else ""
        )
        raise NotUnderstood(f"Cannot understand the step: {text}\n{doubt.reason}{offer}")
    return step


def _is_understood(text: str) -> bool:
    instructions = instructions_in(text)
    return bool(instructions) and not doubt_about(instructions, text, _readings(text)[0])


def _checked_endings(endings: tuple[tuple[str, Any], ...], instructions: tuple[Instruction, ...]) -> dict[str, Any]:
    options = dict(endings)
    if len(options) < len(endings):
        raise ScenarioError("The step has the same ending twice.")
    if not 0 < options.get("within", 1) <= limits.STEP_SECONDS or options.get("delay", 0) > limits.STEP_SECONDS:
        raise ScenarioError(f"A step's time must be more than 0 and at most {limits.STEP_SECONDS:,.0f} seconds.")
    if "tries" in options:
        if options["tries"] not in range(1, limits.STEP_TRIES + 1):
            raise ScenarioError(f"`tries` must be a whole number from 1 to {limits.STEP_TRIES}.")
        options["tries"] = int(options["tries"])
    first, *rest = instructions
    has_target = target_of(first) or isinstance(first, LogIn | Search | CloseDialog | AcceptCookies)
    if options.get("optional") and (not has_target or any(map(target_of, rest))):
        raise ScenarioError("`if visible` needs a step with exactly one target.")
    return options
