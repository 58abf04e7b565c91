import pytest

from cuelog.actors.verifier import decide as verifier
from cuelog.schemas.events import Looked
from cuelog.schemas.facts.observations import Element, NativeDialog, Obstacle, PageError, PageSummary, Problem, Request
from cuelog.schemas.steps.targets import Role
from cuelog.schemas.terms import Actor
from tests.support.given import CHANGED, given, performed, post, sighted

GO = 'Click "Go"'
POLL = Request("GET", "http://shop.test/poll", 200, background=True)
NO_TARGET = performed(problem=Problem(Obstacle.NOT_FOUND, "no"))


def text(words):
    return Element(Role.TEXT, text=words)


CASES = {
    "a click that changes nothing": (GO, performed(), "stalled"),
    "polling is no effect": (GO, performed(requests=(POLL,)), "stalled"),
    "a pending timer forbids a retry": (GO, performed(timer_pending=True), "diverged"),
    "a change": (GO, performed(**CHANGED), "succeeded"),
    "a write": (GO, performed(requests=(post(),)), "succeeded"),
    "a 4xx with no check after it": (GO, performed(requests=(post(422),)), "diverged"),
    "a 5xx, though the page says saved": (
        GO,
        performed(requests=(post(500),), appeared=("Saved",), **CHANGED),
        "diverged",
    ),
    "a 5xx that may fail": (GO + " (may fail)", performed(requests=(post(500),)), "succeeded"),
    "a 5xx on another origin": (GO, performed(requests=(post(500, foreign=True),)), "diverged"),
    "no answer, though it may fail": (GO + " (may fail)", performed(requests=(post(None),)), "diverged"),
    "an exception": (GO, performed(errors=(PageError("x"),), appeared=("Saved",), **CHANGED), "diverged"),
    "a rejection beside an effect": (
        GO,
        performed(errors=(PageError("x", True),), appeared=("Hi",), **CHANGED),
        "succeeded",
    ),
    "a dialog that was not mentioned": (GO, performed(dialogs=(NativeDialog("alert", "Hi"),)), "diverged"),
    "a dialog that never came": (GO + " and accept the dialog", performed(**CHANGED), "diverged"),
    "no target": (GO, NO_TARGET, "diverged"),
    "no target, if visible": (GO + " if visible", NO_TARGET, "succeeded"),
    "two targets, if visible": (GO + " if visible", performed(problem=Problem(Obstacle.AMBIGUOUS, "2")), "diverged"),
    "a value not taken": ('Type "ab" into A', performed(control=Element(Role.FIELD, value="a")), "stalled"),
    "an append not taken": (
        'Append "ab" to A',
        performed(control=Element(Role.FIELD, value="a"), **CHANGED),
        "diverged",
    ),
    "gone and steady": ('Expect "A" to be gone', sighted(), "succeeded"),
    "gone for a moment": ('Expect "A" to be gone', sighted(steady=False), "diverged"),
    "gone with its scope": ('Expect "A" in the list to be gone', sighted(missing_scope="the list"), "diverged"),
    "gone with the page": ('Expect "A" to be gone', sighted(loaded=False), "diverged"),
    "not showing, with no target": ('Expect the alert not to show "A"', sighted(), "diverged"),
    "a count on a busy page": ("Expect 2 rows", sighted(count=2, steady=False), "diverged"),
    "more than": ("Expect the status to be more than 5", sighted(text("£5.01")), "succeeded"),
    "not more than, of no number": ("Expect the status not to be more than 5", sighted(text("none")), "diverged"),
    "more than, of two numbers": ("Expect the status to be more than 5", sighted(text("9 of 2")), "diverged"),
    "a longer address": ('Expect the URL to contain "/orders/1"', sighted(url="http://a/orders/12"), "diverged"),
    "an encoded address": ('Expect the URL to be "/find?q=é b"', sighted(url="http://a/find?q=%C3%A9+b"), "succeeded"),
    "a negated pattern": ('Expect the status to match "paid {n}"', sighted(text("Not paid 4")), "diverged"),
}


@pytest.mark.parametrize(("step", "seen", "outcome"), CASES.values(), ids=CASES)
def test_the_verdict(step, seen, outcome):
    assert verifier.decide(given(f"- {step}", seen, until=Actor.VERIFIER)).outcome == outcome


def test_a_lost_value_does_not_pass_by_agreeing_with_itself():
    state = given('- Read "A" into a\n- Expect "B" to show "{{ a }}"', sighted(text("NaN")), sighted(text("NaN")))
    assert "lost value" in state.inquiry.reason


@pytest.mark.parametrize(
    ("step", "seen", "page", "category"),
    [
        (GO, NO_TARGET, PageSummary(), "incurable"),
        (GO, NO_TARGET, PageSummary(script_errors=("boom",)), "product_defect"),
        (GO, performed(requests=(post(500),)), PageSummary(), "product_defect"),
        (GO, performed(requests=(post(None),)), PageSummary(), "in_doubt"),
        ('Expect "A" to be visible', sighted(), PageSummary(), "product_defect"),
    ],
)
def test_the_diagnosis_ends_the_run(step, seen, page, category):
    failure = given(f"\n\n- {step}", seen, Looked(page, screenshot="blob")).ended.failure
    assert (failure.category, failure.line, failure.screenshot) == (category, 3, "blob")
    assert failure.reason
    assert failure.remedy
