"""Which of some candidates a target means."""

import pytest

from cuelog.actors.browser.locate.ranking import rank
from cuelog.actors.browser.page.replies import Candidate
from cuelog.schemas.steps.targets import Role, Target
from cuelog.schemas.steps.traits import Aim

SAVE = Target("Save", quoted=True)


def button(ref, name="Save", source="text", **facts):
    return Candidate(ref, facts.pop("role", Role.BUTTON), ((source, name),), control=True, **facts)


def text(ref, words="Save", **facts):
    return Candidate(ref, Role.TEXT, (("prose", words),), **facts)


CASES = {
    "the whole name before a part": (Target("Save"), Aim.CLICK, [button("a", "Save draft"), button("b")], "b"),
    "no part of a quoted name": (SAVE, Aim.CLICK, [button("a", "Save draft")], ""),
    "a control before a text": (SAVE, Aim.CLICK, [text("a"), button("b")], "b"),
    "a text before a control, as an anchor": (SAVE, Aim.ANCHOR, [text("a"), button("b")], "a"),
    "a button before a field": (SAVE, Aim.CLICK, [button("a", source="label", role=Role.FIELD), button("b")], "b"),
    "a label before a placeholder": (SAVE, Aim.CLICK, [button("a", source="placeholder"), button("b")], "b"),
    "in front before behind": (SAVE, Aim.CLICK, [button("a", behind=True), button("b")], "b"),
    "both, if the dialog came by itself": (
        SAVE, Aim.CLICK, [button("a", uninvited=True), button("b", behind=True)], "ab"
    ),
    "the nearer": (SAVE, Aim.CLICK, [button("a", distance=(2, 0)), button("b", distance=(1, 50))], "b"),
    "the inner of two": (SAVE, Aim.CLICK, [button("a"), button("b", around="a")], "b"),
    "equals stay a tie": (SAVE, Aim.CLICK, [button("a"), button("b")], "ab"),
    "unless they do the same": (SAVE, Aim.CLICK, [button("a", does="link /"), button("b", does="link /")], "a"),
    "an ordinal": (Target("Save", ordinal=2), Aim.CLICK, [button("a"), button("b", source="title")], "b"),
    "an ordinal past the end": (Target("Save", ordinal=3), Aim.CLICK, [button("a"), button("b")], ""),
    "the focused one of a role": (Target(role=Role.BUTTON), Aim.CLICK, [button("a"), button("b", focused=True)], "b"),
    "typing needs a field": (SAVE, Aim.TYPE, [button("a")], ""),
    "no word after a negation": (SAVE, Aim.SEE, [text("a", lines=("Do not save",))], ""),
    "an attribute is not seen": (SAVE, Aim.SEE, [button("a", source="aria")], ""),
    "but it keeps a control from being gone": (SAVE, Aim.MISS, [button("a", source="aria")], "a"),
}  # fmt: skip


@pytest.mark.parametrize(("target", "aim", "candidates", "best"), CASES.values(), ids=CASES)
def test_the_best_candidates(target, aim, candidates, best):
    assert "".join(each.ref for each in rank(target, aim, candidates).best) == best


@pytest.mark.parametrize(
    ("candidate", "doubtful"),
    [(button("a"), False), (button("a", "Save it"), True), (text("a"), True), (button("a", source="hint"), True)],
)
def test_a_weak_match_must_wait_for_a_better(candidate, doubtful):
    assert rank(Target("Save"), Aim.CLICK, [candidate]).doubtful is doubtful


def test_other_controls_of_the_name_are_reported():
    ranked = rank(SAVE, Aim.CLICK, [button("a"), button("b", behind=True)])
    assert [each.ref for each in ranked.others] == ["b"]
