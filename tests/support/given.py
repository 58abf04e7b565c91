"""Builds states for tests of decisions: a list of events in, one event out, with no mock."""

import textwrap

from cuelog.clients.submit.workers import DECISIONS
from cuelog.events.state.fold import evolve, fold
from cuelog.events.state.run import RunState
from cuelog.events.state.turn import may_write, turn
from cuelog.language.scenario_file import parse_scenario
from cuelog.schemas import events as e
from cuelog.schemas.facts.observations import Change, Observation, Request, Sighting

CHANGED = {"changes": (Change.DOM,)}


def requested(text, **fields):
    scenario = parse_scenario(textwrap.dedent(text).encode(), "a.cue.md", fields.get("values", ()))
    return e.RunRequested(scenario, e.RULES, started=1000.0, timeout=10.0, **fields)


def given(text, *inputs, until=None, **fields):
    """The state once the deciders have answered each of the Browser's and the client's `inputs`.

    After the last input they go on until it is the turn of `until`, or of someone who is no decider.
    """
    return story(text, *inputs, until=until, **fields)[-1][2]


def story(text, *inputs, until=None, **fields):
    """Each event on the way there, between the states before and after it."""
    state, waiting = fold([requested(text, **fields)]), list(inputs)
    told = [(RunState(), state.last, state)]
    while (actor := turn(state)) and (waiting or (actor in DECISIONS and actor != until)):
        if actor in DECISIONS:
            event = DECISIONS[actor](state)
            assert may_write(state, actor, event)
        else:
            event = waiting.pop(0)
        told.append((state, event, state := evolve(state, event)))
    return told


def performed(**facts):
    return e.StepPerformed(Observation(**facts))


def sighted(*elements, **facts):
    return performed(sighting=Sighting(**{"count": len(elements), "elements": elements, "steady": True} | facts))


def post(status=200, **fields):
    return Request("POST", "http://shop.test/save", status, **fields)
