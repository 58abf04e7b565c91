"""How many runs of each pool a Browser has, and how many wait for one."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import anyio
from nats.js import api

from cuelog.events.store.log import Log
from cuelog.events.store.presence import Worker
from cuelog.events.store.retry import with_retries
from cuelog.events.store.streams.layout import STARTS
from cuelog.events.store.work_queue import is_private, lane_of, starts_between, state_of_starts
from cuelog.schemas import limits
from cuelog.schemas.base import Value
from cuelog.schemas.errors import BadInput, DamagedRecord
from cuelog.schemas.events import RunEnded
from cuelog.schemas.terms import Actor

_READERS = 100


class Backlog(Value, frozen=True):
    pool: str
    running: int
    waiting: int


async def backlogs(log: Log, workers: Sequence[Worker]) -> list[Backlog]:
    """Of the shared pools, and of this version's runs. One whose worker has stopped waits again."""
    consumers = await _consumers(log)
    started = {subject.partition(".")[2]: count for subject, count in (await log.reader.subjects(STARTS)).items()}
    lanes = {name.rpartition("-")[0] for name in consumers} | started.keys()
    pools = {pool for lane in lanes if lane == lane_of(pool := lane.partition("~")[0]) and not is_private(pool)}
    found = []
    for pool in sorted(pools):
        lane, leased, delivered_up_to = lane_of(pool), 0, 0
        queued = started.get(lane, 0)
        if browser := consumers.get(f"{lane}-{Actor.BROWSER}"):
            leased, queued = browser.num_ack_pending or 0, browser.num_pending or 0
            delivered_up_to = browser.delivered.stream_seq if browser.delivered else 0
        ended = await _ended_in_queue(log, lane, delivered_up_to) if queued else 0
        running = min(leased, sum(each.runs.get(Actor.BROWSER, 0) for each in workers if each.pool == pool))
        found.append(Backlog(pool, running, max(queued - ended, 0) + leased - running))
    return found


async def _consumers(log: Log) -> dict[str, api.ConsumerInfo]:
    consumers: dict[str, api.ConsumerInfo] = {}
    while page := await with_retries(partial(log.jetstream.consumers_info, STARTS, len(consumers))):
        if consumers.keys() >= (more := {each.name: each for each in page}).keys():
            break
        consumers |= more
    return consumers


async def _ended_in_queue(log: Log, lane: str, after: int) -> int:
    """The start of a run that was cancelled stays in the queue until a Browser comes to it."""
    last, ended = (await state_of_starts(log)).last_seq, []
    unread = await starts_between(log, after, last, limits.RUNS_VIEWED, lane)

    async def read() -> None:
        while unread:
            with suppress(DamagedRecord, BadInput):
                if stored := await log.last(unread.pop().run):
                    ended.append(isinstance((await log.open(stored.data or b"")).event, RunEnded))

    async with anyio.create_task_group() as tasks:
        for _ in range(_READERS):
            tasks.start_soon(read)
    return sum(ended)
