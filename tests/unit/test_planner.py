import itertools

import pytest
from hypothesis import given as for_all, strategies as st

from cuelog.actors.planner.replan import Decision, replan_decision
from cuelog.clients.submit.workers import DECISIONS
from cuelog.events.state.fold import evolve, fold
from cuelog.events.state.turn import may_write, turn
from cuelog.schemas import events as e
from cuelog.schemas.facts.observations import Element, Observation, Obstacle, PageSummary, Problem, Sighting
from cuelog.schemas.steps.targets import Role
from cuelog.schemas.terms import Actor, Allowance, Outcome
from tests.support.given import CHANGED, given, performed, post, requested, sighted


@pytest.mark.parametrize(("retries", "replans"), list(itertools.product(range(4), repeat=2)))
def test_replan_decision_for_every_input(retries, replans):
    def decisions(outcome, has_current, used):
        return [
            replan_decision(Allowance(retries, replans), outcome, tries, used, has_current) for tries in range(1, 7)
        ]

    for used, then in enumerate([Decision.REPLAN] * replans + [Decision.GIVE_UP] * 2):
        assert decisions(Outcome.SUCCEEDED, True, used) == [Decision.ADVANCE] * 6
        assert decisions(Outcome.SUCCEEDED, False, used) == [Decision.DONE] * 6
        assert decisions(Outcome.STALLED, True, used) == [Decision.RETRY] * retries + [then] * (6 - retries)
        assert decisions(Outcome.STALLED, False, used) == [then] * 6
        assert decisions(Outcome.DIVERGED, True, used) == decisions(Outcome.DIVERGED, False, used) == [then] * 6


def test_the_default_budget():
    assert Allowance() == Allowance(retries=2, replans=3)


@for_all(st.integers(1, 5), st.integers(0, 3), st.integers(0, 3), st.data())
def test_replan_decision_ends_every_sequence_of_outcomes(steps, retries, replans, data):
    done, attempts, used = 0, 0, 0
    for _ in range((steps + replans) * (retries + 1)):
        outcome = data.draw(st.sampled_from(Outcome))
        attempts, done = attempts + 1, done + (outcome is Outcome.SUCCEEDED)
        decision = replan_decision(Allowance(retries, replans), outcome, attempts, used, done < steps)
        if decision in (Decision.DONE, Decision.GIVE_UP):
            assert (decision is Decision.DONE) == (done == steps)
            return
        attempts, used = attempts * (decision is Decision.RETRY), used + (decision is Decision.REPLAN)
    pytest.fail("it went on past its budget")


STEPS = [
    'Click "A"',
    'Click "A" if visible',
    'Type "x" into A and press Enter',
    'Expect "A" to be visible',
    'Read "A" into a',
]
STEPS += ['Log in as "a" with password "b"', 'Search for "x"', "Close the dialog", 'Click "A" (tries: 5)']
FIELD = Element(Role.FIELD, value="x")
SIGHTINGS = st.sampled_from([Sighting(), Sighting(1, (FIELD,), steady=True)])
OBSERVATIONS = st.builds(
    lambda facts, sighting: Observation(**facts, sighting=sighting),
    st.sampled_from(
        [{}, CHANGED, CHANGED, {"control": FIELD, **CHANGED}, {"control": Element(Role.FIELD), "requests": (post(),)}]
        + [{"requests": (post(status),)} for status in (200, 500, None)]
        + [{"problem": Problem(obstacle, "no")} for obstacle in Obstacle]
    ),
    SIGHTINGS,
)
OFFERS = st.lists(st.sampled_from([Role.USERNAME, Role.PASSWORD, Role.LOG_IN, Role.SEARCH, Role.CLOSE]), unique=True)
SUMMARIES = st.builds(
    lambda offers, errors: PageSummary(offers=tuple(offers), errors=errors), OFFERS, st.sampled_from([(), ("no",)])
)


@for_all(st.lists(st.sampled_from(STEPS), min_size=1, max_size=5), st.booleans(), st.integers(0, 150), st.data())
def test_every_run_ends_whatever_the_browser_says_and_no_write_is_repeated(steps, with_ending, stop_at, data):
    ending = '\n## Done when\n- Expect "A" to be visible\n## Finally\n- Click "B"' * with_ending
    state = fold([requested("".join(f"- {step}\n" for step in steps) + ending, url="http://shop.test/")])
    for count in range(400):
        if (actor := turn(state)) is None:
            break
        if count == stop_at:
            actor, event = Actor.CLIENT, data.draw(st.sampled_from([e.CancelRequested(), e.Interrupted("late")]))
        elif actor in DECISIONS:
            event = DECISIONS[actor](state)
        elif isinstance(state.last, e.LookRequested):
            event = e.Looked(data.draw(SUMMARIES), data.draw(OBSERVATIONS))
        elif isinstance(state.last, e.StepStarted) and data.draw(st.booleans()):
            event = e.ActionStarted()
        else:
            event = e.StepPerformed(data.draw(OBSERVATIONS))
        assert may_write(state, actor, event)
        if isinstance(event, e.StepStarted) and event.attempt > 1:
            assert not state.attempt.observation.writes
        before, state = state, evolve(state, event)
        assert actor is Actor.PLANNER or state.plan == before.plan
    assert state.ended
    assert (state.status == "passed") <= state.plan.all_done()


def test_a_stalled_click_is_tried_three_times_and_then_diagnosed():
    assert given('- Click "Go"', performed(), performed()).last.attempt == 3
    state = given('- Click "Go"', performed(), performed(), performed(), e.Looked())
    assert (state.status, state.plan.render()) == ("failed", 'Goal: a\n1. [!] Click "Go"')


def test_a_failed_check_is_never_retried():
    assert given('- Expect "A" to be visible (tries: 3)', sighted()).inquiry


def test_a_retry_resumes_at_the_command_that_failed():
    state = given('- Type "x" into A and press Enter', performed(control=FIELD), performed())
    assert (str(state.last.command), state.last.attempt) == ("Press Enter", 2)


def test_a_step_gets_the_values_that_it_names_and_no_secret():
    text = '- Read "A" into a\n- Type "{{ a }}{{ b }}{{ secrets.KEY }}" into A'
    state = given(text, sighted(FIELD), values={"a": "old", "b": "2", "c": "3"})
    assert state.last.values == {"a": "x", "b": "2"}


def test_a_capture_that_was_skipped_fails_the_step_that_needs_it():
    state = given(
        '- Read "A" into a if visible\n- Click "{{ a }}"', performed(problem=Problem(Obstacle.NOT_FOUND, "no"))
    )
    assert (state.plan.statuses, state.ended.failure.category) == (("skipped", "failed"), "incurable")
