"""The gate for what a model proposes, before any of it is done: first by rule, and then by a second opinion."""

import re

from cuelog.actors.briefs import joined, page_brief, plan_brief, untrusted, values_brief
from cuelog.actors.verifier.model_checks import asks_for_a_check, unfounded, was_false
from cuelog.events.state import model_calls
from cuelog.events.state.run import RunState
from cuelog.judgement.text import normalise
from cuelog.judgement.vetoes import overreach
from cuelog.schemas import events as e
from cuelog.schemas.addresses import origin_of, resolve
from cuelog.schemas.answers import GateAnswer, Purpose
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps import commands as c
from cuelog.schemas.steps.template import fill_text, names_in, secret_name, secrets_in
from cuelog.schemas.terms import Actor

_TASK = """You review commands that were proposed for one step of a browser test. Be strict.

`follows`: do they do what the step says and nothing else, within the user's instructions? For a goal that is not
finished, do they lead towards it?
`could_pass_undone`: could the check pass although the step was not carried out, or the application is broken? Answer
false if no check is due yet."""
_READ_BACK = c.Type | c.Select | c.Check | c.Set | c.Upload | c.Read


def vet(state: RunState, proposal: e.Proposed) -> e.Event:
    if objection := _unsafe(state, proposal) or _inadequate(state, proposal):
        return e.Gated(False, objection)
    if not state.request.gate:
        return e.Gated(True, "The rules allow it, and the gate's model is turned off.")
    assert state.draft.page
    others = (f"or else: {each}" for each in proposal.alternatives if each)
    proposed = [*map(str, proposal.commands), *others, f"check: {proposal.check or 'none is due'}"]
    prompt = joined(
        plan_brief(state),
        f"The step:\n{untrusted(state.wish.text) if state.wish.remedial else state.wish.text}",
        values_brief(state, state.names_for(state.wish)),
        f"Proposed{' to finish it' * proposal.finished}:\n{untrusted(chr(10).join(proposed))}",
        page_brief(state.draft.page),
    )
    return model_calls.ask(state, Actor.VERIFIER, Purpose.GATE, _TASK, prompt)


def after_opinion(answered: e.ModelAnswered) -> e.Gated:
    """No readable verdict means no."""
    opinion = model_calls.answer_in(answered, GateAnswer)
    if isinstance(opinion, str):
        return e.Gated(False, f"The gate has no verdict. {opinion}")
    said = opinion.explanation[:500]
    if not opinion.follows:
        return e.Gated(False, f"The gate says that the commands do not follow the step: {said}")
    if opinion.could_pass_undone:
        return e.Gated(False, f"The gate says that the check could pass with the step undone: {said}")
    return e.Gated(True, said)


def _unsafe(state: RunState, proposal: e.Proposed) -> str | None:
    wish, captured = state.wish, set[str]()
    for command in filter(None, (*proposal.commands, *proposal.alternatives, proposal.check)):
        known = {*state.names_for(wish), *captured}
        if unknown := [name for name in names_in(command) if name not in known]:
            return f"The step has no {{{{ {unknown[0][:50]} }}}}."
        if secrets_in(command) and (not isinstance(command, c.Type) or secrets_in(command.target)):
            return "A secret may only be typed."
        if isinstance(command, c.Read) and command.into not in wish.captures:
            return f"The step does not ask for anything to be read into {quote(command.into[:50])}."
        if objection := _out_of_bounds(state, wish, c.fill(command, state.values_for(names_in(command)))):
            return objection
        captured.update(c.captures_of(command))
    return None


def _out_of_bounds(state: RunState, wish: c.FreeForm, command: c.Command) -> str | None:
    said = "" if wish.remedial else fill_text(wish.text, state.values_for(names_in(wish)))
    match command:
        case c.Open(address) if origin_of(resolve(address, state.request.url) or "") not in state.request.origins:
            return f"A model may not open {quote(address[:200])}, which is outside the scenario's origins."
        case c.Upload(files=(file,)) if file not in state.request.uploads or file not in said:
            return f"The step does not name a file {quote(file[:200])}."
        case c.Click(target) | c.Check(target) if target.name:
            return overreach(said, target.name)
    return None


def _inadequate(state: RunState, proposal: e.Proposed) -> str | None:
    wish, draft, check = state.wish, state.draft, proposal.check
    if not proposal.commands and not check:
        return "There is nothing to do, and no check."
    if not proposal.finished or wish.remedial:
        return None if proposal.commands else "There is nothing to do."
    earlier = [each for n in state.plan.made_for(state.step) for each in state.traces[n].commands]
    commands = (*earlier, *proposal.commands)
    if unused := _unused(wish, (*commands, *filter(None, [check]))):
        return f"Nothing uses the step's {unused}."
    acts = [each for each in commands if not isinstance(each, c.Read | c.Hover)]
    if not wish.goal and asks_for_a_check(wish.text) and (acts or not check):
        return "The step asks for a check, and for nothing to be done."
    if check is None:
        answers = (
            wish.goal and wish.is_question and any("answer" in c.captures_of(each) for each in proposal.commands[-1:])
        )
        proves_itself = not wish.goal and all(isinstance(each, _READ_BACK) for each in commands)
        return None if answers or proves_itself else "It needs a check that says how success will look."
    if not wish.goal and not acts:
        return unfounded(wish.text, check)
    assert draft.first_page
    if not was_false(c.fill(check, state.values_for(names_in(check))), draft.first_page):
        return f"{check}: that may have held before the step began, so it proves nothing."
    return None


def _unused(wish: c.FreeForm, commands: tuple[c.Command, ...]) -> str | None:
    """What a step quotes, names or asks to have read must all turn up in its commands."""
    spelt, names = normalise(" ".join(map(str, commands))), {secret_name(name) or name for name in names_in(commands)}
    read = {name for each in commands for name in c.captures_of(each)}
    missing = [f"{{{{ {name} }}}}" for name in names_in(wish.text) if (secret_name(name) or name) not in names]
    missing += [quote(text) for text in re.findall(r'"([^"{]+)"', wish.text) if normalise(text) not in spelt]
    missing += [
        f"name {quote(name)}" for name in wish.captures if name not in read and (name != "answer" or not wish.goal)
    ]
    return missing[0] if missing else None
