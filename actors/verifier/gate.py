"""The gate for what a model proposes: its commands before they are done, and its checks before they count.

Rules come first. They refuse, or accept, or cannot tell, and only then is the Verifier's model asked.
"""

import re
from typing import NamedTuple

from cuelog.actors.briefs import changes_brief, deeds_brief, joined, listed, page_brief, step_brief, values_brief
from cuelog.actors.verifier import proof
from cuelog.actors.verifier.bounds import out_of_bounds
from cuelog.actors.verifier.model_checks import is_about, is_bad_news, unfounded
from cuelog.actors.verifier.plain_commands import is_plain
from cuelog.events.state import model_calls
from cuelog.events.state.run import Draft, RunState
from cuelog.judgement.text import normalise
from cuelog.schemas import events as e
from cuelog.schemas.answers import GateAnswer, Leaves, Purpose
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps import commands as c, conditions
from cuelog.schemas.steps.template import fill_text, names_in, secret_name
from cuelog.schemas.terms import Actor

_TASK = """You review what another model proposes for one step of a browser test. Be strict.

`follows`: do the commands, both those done and those proposed, do what the step says and nothing else, within the
user's instructions? If the step is not finished yet, do they lead towards it? If it is, has all of it been done? For a
question, does the text that is read answer it? Commands do not follow if they make up for a fault, by sending again
or putting right what the application refused, lost or changed: the test is there to find that. The model may
correct a slip of its own as long as no write has been sent.

`could_pass_undone`: answer false if the step is not finished yet. Otherwise, could all the checks hold although the
application had refused, lost or changed something that the step asks for? What it asks to have stored must show in the
checks, and a bare "Saved" shows no value. Where it asks only that controls be used, it is enough that they were used
and that the page took notice: each field is read back after it is filled.

`leaves`: suppose that the proposed commands work. Answer `more` if the step would need further commands, or if you are
not sure. If it would be complete, answer `result` if it names an outcome for the application to bring about or keep,
such as a saved record or a placed order. Answer `nothing` if it only says what to enter, choose and press."""
_REPAIR = "The step was said to be done, and has sent its write. Refuse this if it makes up for a fault: {}"
_ENTERS = c.Type | c.Select | c.Check | c.Set | c.Upload
_REVEALS = c.Hover | c.ScrollTo | c.Scroll
_SAYS_LITTLE = conditions.Visible | conditions.Url | conditions.Title


class Doubt(NamedTuple):
    """Why the rules cannot tell."""

    reason: str
    bars: bool = False
    """Only a model can excuse it, so with none it is a refusal."""


def vet(state: RunState, proposal: e.Proposed) -> e.Event:
    if objection := out_of_bounds(state, proposal):
        return e.Gated(False, objection)
    word = _of_closing(state, proposal) if proposal.closes else _of_commands(state, proposal)
    if isinstance(word, e.Gated):
        return word
    if not state.request.gate:
        return e.Gated(not word.bars, word.reason if word.bars else "The rules allow it, and the gate's model is off.")
    picture = state.draft.page.screenshot if state.draft.page else None
    return model_calls.ask(state, Actor.VERIFIER, Purpose.GATE, _TASK, _prompt(state, proposal, word), picture)


def _prompt(state: RunState, proposal: e.Proposed, doubt: Doubt) -> str:
    assert state.draft.page
    said = (*proposal.commands, *proposal.checks)
    numbers = {item.ref: number for number, item in enumerate(state.draft.page.items, 1)}
    proposed = [
        f"{each} (its target is [{numbers[item.ref]}] {item})" if item else str(each)
        for each, item in zip(said, proposal.items, strict=True)
    ]
    proposed += [f"or else: {each}" for each in proposal.alternatives if each]
    return joined(
        step_brief(state.wish),
        values_brief(state, state.names_for(state.wish)),
        listed("The steps before it", [step.text for step in state.plan.steps[: state.step - 1] if not step.made][-5:]),
        deeds_brief(state.draft),
        changes_brief(state.draft),
        page_brief(state.draft.page),
        listed("Proposed, to finish it" if proposal.closes else "Proposed, with checks to come later", proposed),
        listed("Why you are asked", [doubt.reason]),
    )


def after_opinion(answered: e.ModelAnswered) -> e.Gated:
    """No readable verdict means no."""
    opinion = model_calls.answer_in(answered, GateAnswer)
    if isinstance(opinion, str):
        return e.Gated(False, f"The gate has no verdict. {opinion}")
    said = opinion.explanation[:500]
    if not opinion.follows:
        return e.Gated(False, f"The gate says that the commands do not follow the step: {said}")
    if opinion.could_pass_undone:
        return e.Gated(False, f"The gate says that the checks could pass with the step undone: {said}")
    return e.Gated(True, said, leaves=opinion.leaves)


def _of_commands(state: RunState, proposal: e.Proposed) -> e.Gated | Doubt:
    wish, draft = state.wish, state.draft
    if not proposal.commands:
        return e.Gated(False, "There is nothing to do.")
    if wish.is_check and _acts(proposal.commands):
        return e.Gated(False, "The step asks for a check, and for nothing to be done.")
    if proposal.finished and (unused := _unused(state, proposal)):
        return Doubt(f"Nothing uses the step's {unused}.", bars=True)
    if wish.remedial or _has_instructions(state):
        return Doubt("Rules cannot tell whether this is what the user wants.")
    said, has_entered = _said(state), any(isinstance(deed.command, _ENTERS) for deed in draft.deeds)
    # What follows the last write may look for evidence. Anything more may be a repair, which would hide a bug.
    if draft.was_finished:
        said, has_entered = "", False
    for command, other, item in zip(proposal.commands, proposal.alternatives, proposal.items, strict=True):
        for each, element in filter(lambda pair: pair[0], [(command, item.element if item else None), (other, None)]):
            assert each
            if not is_plain(c.fill(each, state.values_for(names_in(each))), element, said, has_entered=has_entered):
                return Doubt(f"The step does not plainly ask for this: {each}" if said else _REPAIR.format(each))
        has_entered = has_entered or isinstance(command, _ENTERS)
    return e.Gated(True, "The commands are in the step's own words.")


def _of_closing(state: RunState, proposal: e.Proposed) -> e.Gated | Doubt:
    wish, done = state.wish, (*(deed.started.command for deed in state.draft.deeds), *proposal.commands)
    if not done and not proposal.checks:
        return e.Gated(False, "There is nothing to do, and no check.")
    if wish.remedial:
        return Doubt("Rules cannot tell whether this puts it right.") if done else e.Gated(False, "Nothing is done.")
    read = {name for each in (*done, *proposal.checks) for name in c.captures_of(each)}
    if unread := [name for name in wish.captures if name not in read and (name != "answer" or not wish.goal)]:
        return e.Gated(False, f"Nothing is read into {quote(unread[0])}.")
    if wish.is_check:
        checks = [each for each in (*done, *proposal.checks) if isinstance(each, c.Expect)]
        if _acts(done) or not checks:
            return e.Gated(False, "The step asks for a check, and for nothing to be done.")
        word: e.Gated | Doubt = Doubt("The step is all check, so the check must say what the step says.")
        if objection := unfounded(wish.text, checks):
            word = e.Gated(False, objection)
    else:
        word = _of_proof(state, proposal, done)
    is_refused = isinstance(word, e.Gated) and not word.accepted
    if not is_refused and (unused := _unused(state, proposal)):
        reason = f"Nothing uses the step's {unused}."
        # Nor can a model's word stand in for a proof.
        return e.Gated(False, reason) if isinstance(word, e.Gated) and word.unproved else Doubt(reason, bars=True)
    return word


def _of_proof(state: RunState, proposal: e.Proposed, done: tuple[c.Command, ...]) -> e.Gated | Doubt:
    wish, acts = state.wish, _acts(done)
    evidence = proof.weigh(state, proposal)
    reads = [name for each in done for name in c.captures_of(each)]
    answers = wish.goal and wish.is_question and "answer" in reads and not evidence.owed
    is_read_back = not wish.goal and bool(acts or reads) and all(isinstance(each, _ENTERS) for each in acts)
    if answers or is_read_back:
        has_written = bool(answers) and any(deed.sent for deed in state.draft.deeds) and not evidence.new
        if has_written:
            return Doubt("It has sent a write, and an answer proves nothing of that.", bars=True)
        return Doubt("Only its own commands show that it is done.")
    if not proposal.checks:
        if not acts and not any(isinstance(each, _REVEALS) for each in done):
            return e.Gated(False, "Nothing has been done, and there is no check.")
        return e.Gated(True, proposal.reason, unproved=True)
    if slip := proof.misread(state, proposal):
        return e.Gated(False, slip)
    if not evidence.new:
        return e.Gated(False, " ".join(evidence.idle))
    if evidence.unshown:
        reason = " ".join([f"No check shows that {quote(evidence.unshown[0])} was kept.", *evidence.idle])
        is_generic = all(isinstance(each.condition, _SAYS_LITTLE) for each in evidence.new)
        return e.Gated(False, reason) if is_generic and evidence.unshown == evidence.owed else Doubt(reason, bars=True)
    if _has_instructions(state) or not _is_plain_proof(state, evidence):
        return Doubt(" ".join(["Rules cannot tell whether the checks are about all that was asked.", *evidence.idle]))
    return e.Gated(True, "The checks were false before, and are about what the step asks for.")


def _is_plain_proof(state: RunState, evidence: proof.Evidence) -> bool:
    """They show each value that was sent. With nothing sent, the step's own words were done or have come true.

    Only the gate's model can say that a goal has been done in full, but it may have said so beforehand.
    """
    draft, said, leaves = state.draft, _said(state), _foreseen(state.draft)
    assert draft.page
    if (state.debt and state.debt.refusals) or any(is_bad_news(each, draft.page) for each in evidence.new):
        return False
    if state.wish.goal and leaves == "more":
        return False
    if any(deed.sent for deed in draft.deeds):
        return bool(evidence.owed)
    if state.wish.goal or leaves == "nothing":
        return leaves == "nothing"
    was_dictated = all(is_plain(deed.command, deed.element, said, has_entered=True) for deed in draft.deeds)
    return any(is_about(said, each) for each in evidence.new) or (was_dictated and _names_its_clicks(state, said))


def _foreseen(draft: Draft) -> Leaves:
    """The model's word on the last commands holds if they all worked, and the page shows no error after them."""
    proposal, page = draft.proposal, draft.page
    if not (proposal and proposal.finished and proposal.commands and page and page.summary) or page.summary.errors:
        return "more"
    done = tuple(deed.started.command for deed in draft.deeds[-len(proposal.commands) :])
    return draft.leaves if done == proposal.commands else "more"


def _names_its_clicks(state: RunState, said: str) -> bool:
    clicks = [deed for deed in state.draft.deeds if isinstance(deed.command, c.Click)]
    return all(
        deed.element and deed.element.name and normalise(deed.element.name) in normalise(said) for deed in clicks
    )


def _acts(commands: tuple[c.Command, ...]) -> list[c.Command]:
    return [each for each in commands if not isinstance(each, c.Read | c.Expect | _REVEALS)]


def _said(state: RunState) -> str:
    return fill_text(state.wish.text, state.values_for(names_in(state.wish)))


def _has_instructions(state: RunState) -> bool:
    return bool(state.request.scenario.front.instructions.keys() & {"all", "planner", "verifier"})


def _unused(state: RunState, proposal: e.Proposed) -> str | None:
    """What a step quotes or names must turn up in its commands, or in what they pointed at."""
    wish, deeds = state.wish, state.draft.deeds
    if wish.remedial:
        return None
    commands = (*(deed.started.command for deed in deeds), *proposal.commands, *proposal.checks)
    pointed_at = [*(deed.element for deed in deeds), *proposal.items]
    spelt = normalise(" ".join(str(each) for each in (*commands, *pointed_at) if each))
    names = {secret_name(name) or name for name in names_in(commands)}
    missing = [f"{{{{ {name} }}}}" for name in names_in(wish.text) if (secret_name(name) or name) not in names]
    missing += [
        quote(text) for text in re.findall(r'"([^"]*)"', wish.text) if "{" not in text and normalise(text) not in spelt
    ]
    return missing[0] if missing else None
