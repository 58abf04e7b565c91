from cuelog.schemas.plan import Mark, Plan, StepStatus
from cuelog.schemas.steps.scenario import Step
from cuelog.schemas.vector import Vector


def plan(*statuses):
    return Plan("Buy", tuple(Step(f"Step {status}", 1, ()) for status in statuses), Vector(statuses))


def test_a_plan_renders_each_status():
    assert plan(*StepStatus).render().splitlines() == [
        "Goal: Buy",
        "1. [ ] Step pending",
        "2. [>] Step active",
        "3. [x] Step done",
        "4. [-] Step skipped",
        "5. [!] Step failed",
    ]


def test_an_empty_plan_is_never_all_done():
    assert not plan().all_done()


def test_all_done_takes_done_and_skipped_only():
    assert [status for status in StepStatus if plan(StepStatus.DONE, status).all_done()] == ["done", "skipped"]


def test_marking_gives_a_new_plan():
    before = plan(StepStatus.PENDING, StepStatus.PENDING)
    assert before.marked(Mark(2, StepStatus.DONE)).statuses == ("pending", "done")
    assert before.statuses == ("pending", "pending")


def test_a_vector_behaves_as_a_tuple_does():
    numbers = Vector(range(200))
    for index in range(200):
        assert tuple(numbers.with_item(index, -1)) == (*range(index), -1, *range(index + 1, 200))
        assert numbers[index] == index
    assert tuple(numbers.resized(2, 4, 9)) == (0, 1, 9, 9)
