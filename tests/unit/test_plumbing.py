"""Retries, atomic writes and durations."""

import pytest
from nats.js.errors import APIError, NotFoundError

from cuelog.events.store.atomic_files import replace_file
from cuelog.events.store.retry import with_retries
from cuelog.language.durations import seconds_in
from cuelog.schemas import limits
from cuelog.schemas.errors import InfrastructureError


def failing_with(*errors):
    waiting = list(errors)

    async def ask():
        if waiting:
            raise waiting.pop(0)
        return "the answer"

    return ask


async def test_a_silence_and_an_election_are_waited_out():
    assert await with_retries(failing_with(TimeoutError(), APIError(code=503))) == "the answer"


@pytest.mark.parametrize(
    ("error", "raised"),
    [
        (NotFoundError(code=404), NotFoundError),
        (APIError(code=400), InfrastructureError),
        (APIError(code=503, err_code=10077), InfrastructureError),
    ],
)
@pytest.mark.parametrize("before", [(), (TimeoutError(),)])
async def test_an_answer_is_not_asked_for_again(before, error, raised):
    with pytest.raises(raised):
        await with_retries(failing_with(*before, error))


async def test_retries_end(monkeypatch):
    monkeypatch.setattr(limits, "APPEND_SECONDS", 0)
    with pytest.raises(InfrastructureError, match="did not answer"):
        await with_retries(failing_with(TimeoutError(), TimeoutError()))


def test_a_draft_that_a_kill_left_goes_with_the_next_write(tmp_path):
    (tmp_path / ".a.cue.lock.part").write_text("half")
    replace_file(tmp_path / "a.cue.lock", b"whole")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a.cue.lock": "whole"}


def test_a_link_is_written_through(tmp_path):
    (tmp_path / "link").symlink_to("real")
    replace_file(tmp_path / "link", b"new")
    assert (tmp_path / "real").read_text() == "new"


@pytest.mark.parametrize(("text", "seconds"), [("90s", 90), ("1m", 60), ("1.5 Hours", 5400), ("1d 2h", 93600)])
def test_a_duration(text, seconds):
    assert seconds_in(text) == seconds


@pytest.mark.parametrize("text", ["", "30", "-1d", "1:30", "soon", "3 parsecs", "1e9", "9" * 400 + "d"])
def test_what_is_no_duration(text):
    assert seconds_in(text) is None
