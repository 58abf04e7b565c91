"""Group recovery, as decisions: events in, one event out."""

import pytest

from cuelog.actors.planner import decide as planner
from cuelog.events.state.fold import evolve
from cuelog.events.state.milestones import milestones
from cuelog.schemas import events as e
from cuelog.schemas.facts.fingerprints import Fingerprint, Lead, Survey, Way
from cuelog.schemas.facts.observations import Element, Observation, Obstacle, PageSummary, Problem, Reception
from cuelog.schemas.recipes import CommandRecipe
from cuelog.schemas.steps.targets import Role
from cuelog.schemas.terms import Actor, Allowance, Category
from tests.support.given import CHANGED, given, performed, post, sighted, story

GROUP = """
1. Type "x" into Town
2. Book
   - Read Code into code
   - Type "{{ code }}" into Name
   - Read Price into price
   - Click "Book"
   - Expect "Held" to be visible
"""
ACT, LOOKED, FAILS, HOLDS = e.ActionStarted(), e.Looked(PageSummary()), sighted(), sighted(Element(Role.TEXT))


def typed(value, **facts):
    return ACT, performed(control=Element(Role.FIELD, value=value), target=Fingerprint(Role.FIELD), **facts)


def read(text):
    return (sighted(Element(Role.TEXT, text=text)),)


def row(price="5", **facts):
    return *typed("A1"), *read(price), ACT, performed(**CHANGED, **facts)


START = (*typed("x"), *read("A1"))
LOST = (*START, *row(lost=(3,)), FAILS)


def test_the_row_runs_from_the_earliest_step_with_the_current_memory():
    state = given(GROUP, *LOST)
    assert (state.last.step, state.last.values, state.last.attempt) == (3, {"code": "A1"}, 1)
    assert list(state.plan.statuses) == ["done", "done", "active", "pending", "pending", "pending"]


def test_a_recovered_group_has_passed_and_its_captures_are_the_new_ones():
    state = given(GROUP, *LOST, *row("6"), HOLDS)
    assert (state.status, state.memory) == ("passed", {"code": "A1", "price": "6"})
    assert state.traces[3].recipe[0].command == 'Type "{{ code }}" into "Name"'


def test_captures_are_never_rolled_back():
    state = given(GROUP, *LOST, *row("6"), FAILS, LOOKED)
    assert (state.ended.failure.category, state.memory["price"]) == ("product_defect", "6")


def test_earlier_traces_never_change():
    before, after = given(GROUP, *LOST), given(GROUP, *LOST, *row(lost=(3,)), FAILS)
    earlier = before.group_memory.earlier
    assert [step for step, _ in earlier] == [3, 4, 5, 6]
    assert after.group_memory.earlier[:4] == earlier and after.group_memory.cycles == 2


def test_cycles_are_capped():
    again = (*row(lost=(3,)), FAILS)
    failure = given(GROUP, *LOST, *again, *again, LOOKED).ended.failure
    assert failure.category == "product_defect" and "run again 2 times" in failure.evidence[0]
    assert given(GROUP, *LOST, LOOKED, allowance=Allowance(cycles=0)).status == "failed"


def test_each_cycle_gives_a_step_a_fresh_counter():
    ignored = (ACT, performed(reception=Reception.LOST))
    first = (*START, *typed("A1"), *read("5"), *ignored * 2, ACT, performed(**CHANGED, lost=(3,)), FAILS)
    assert (
        given(GROUP, *first, *typed("A1"), *read("5"), *ignored * 2, ACT, performed(**CHANGED), HOLDS).status
        == "passed"
    )


def test_a_row_never_crosses_a_write():
    failure = given(GROUP, *START, *row(lost=(3,), requests=(post(),)), FAILS, LOOKED).ended.failure
    assert failure.category == "product_defect" and "across a write" in failure.evidence[0]


def test_a_root_outside_the_group_ends_the_run_and_is_named():
    events = [event for _, event, _ in story(GROUP, *START, *row(lost=(1, 3)), FAILS, LOOKED)]
    (diagnosis,) = (event for event in events if isinstance(event, e.Diagnosed))
    assert (diagnosis.category, diagnosis.earliest_step, events[-1].status) == ("product_defect", 1, "failed")
    assert "step 1" in diagnosis.evidence[0] and "outside the group" in diagnosis.evidence[0]


def test_a_failed_check_with_nothing_lost_is_a_defect():
    assert given(GROUP, *START, *row(), FAILS, LOOKED).ended.failure.category == "product_defect"


def test_a_step_that_fails_in_the_row_is_what_the_next_diagnosis_sees():
    gone = performed(problem=Problem(Obstacle.NOT_FOUND, "No Name."))
    failure = given(GROUP, *LOST, gone, LOOKED).ended.failure
    assert (failure.step, failure.category, failure.reason) == (3, "incurable", "No Name.")


def test_strict_diagnoses_and_never_recovers():
    events = [event for _, event, _ in story(GROUP, *LOST, LOOKED, strict=True)]
    assert [event.category for event in events if isinstance(event, e.Diagnosed)] == ["recoverable"]
    assert events[-1].failure.category == "incurable" and not any(
        isinstance(event, e.RecoveryStarted) for event in events
    )


def test_the_planner_guards_a_row_itself():
    heal = given(GROUP, *LOST).traces[3].heals[0]
    state = given(GROUP, *START, *row(requests=(post(),)), FAILS, until=Actor.DIAGNOSER)
    assert isinstance(
        planner.decide(evolve(state, e.Diagnosed(Category.RECOVERABLE, "", 3, heal=heal))), e.PlanAbandoned
    )


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        ((*row(), HOLDS), ["group_started", "healing_started", "healed", "group_passed", "group_finished"]),
        ((*row(), FAILS, LOOKED), ["group_started", "healing_started", "healed", "group_failed", "group_finished"]),
    ],
)
def test_milestones_are_read_from_the_events(rest, expected):
    assert [each.kind for told in story(GROUP, *LOST, *rest) for each in milestones(*told)] == expected


def test_a_step_has_two_heals_and_six_attempts_at_most():
    def renamed(name):
        lead = Lead("r", Fingerprint(Role.BUTTON, name, marks={"id": "go"}))
        return e.StepPerformed(Observation(problem=Problem(Obstacle.NOT_FOUND, "Gone."), survey=Survey((lead,))))

    recipes = {1: (CommandRecipe('Click "A"', Way.NAME, Fingerprint(Role.BUTTON, "A", marks={"id": "go"})),)}
    state = given('1. Click "A"', renamed("B"), renamed("C"), renamed("D"), LOOKED, recipes=recipes)
    assert (state.status, len(state.traces[1].heals)) == ("failed", 2)
    ignored = (ACT, performed())
    state = given('1. Click "A"', *ignored * 2, renamed("B"), *ignored * 2, renamed("C"), LOOKED, recipes=recipes)
    assert (state.status, state.traces[1].failed_attempts) == ("failed", 6)
