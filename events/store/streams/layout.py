"""The streams, and which of them holds a run.

A run is one subject, which begins with the first character of its id. Each stream of runs takes some of those
characters, so NATS routes an append by itself, and a cluster can give each stream another leader.
"""

import secrets
import string
from functools import partial
from typing import NamedTuple

from nats.js import JetStreamContext, api
from nats.js.errors import NotFoundError

from cuelog.events.store import blobs
from cuelog.events.store.retry import with_retries

RUNS, LIVE, STARTS, CALLS = "cuelog-runs", "cuelog-live", "cuelog-starts", "cuelog-calls"
FIRST_RUNS = "cuelog"
"""The one stream of the first release. It is never made, and is read and appended to where it exists."""
_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
# Those that a new id can begin with come first, so that they are dealt out evenly.
_INITIALS = _ALPHABET + "".join(each for each in string.ascii_lowercase if each not in _ALPHABET)
# The id alone says where a run is, so that nobody can put another in its way.
_ID_CHARACTERS, _FIRST_ID_CHARACTERS = 13, 12
# NATS 2.10 and 2.11 also remember the id of an append that they rejected, and refuse our next try for this long.
_DUPLICATE_SECONDS = 10
# A node of NATS 2.9 applies its last append again as it restarts, and stores it twice if it has forgotten the id.
_DUPLICATE_SECONDS_ON_2_9 = 600
_CALL_SECONDS = 30 * 24 * 3600


class Place(NamedTuple):
    stream: str
    subject: str


def new_run_id() -> str:
    """All random, so that a few characters tell it from the others."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(_ID_CHARACTERS))


def live_subject(run: str) -> str:
    """Where the server repeats each of the run's events once it has stored it."""
    return f"{LIVE}.{run[0]}.{run}"


class Layout(NamedTuple):
    run_streams: int

    def place_of(self, run: str) -> Place:
        if len(run) == _FIRST_ID_CHARACTERS:
            return Place(FIRST_RUNS, f"{FIRST_RUNS}.{run}")
        return Place(f"{RUNS}-{_INITIALS.index(run[0]) % self.run_streams}", f"{RUNS}.{run[0]}.{run}")

    @property
    def holders(self) -> list[str]:
        """Every stream that may hold runs."""
        return [FIRST_RUNS, *(f"{RUNS}-{index}" for index in range(self.run_streams))]


async def prepare(jetstream: JetStreamContext, replicas: int, run_streams: int, *, is_2_9: bool) -> Layout:
    """Makes what is missing. The number of streams is settled by whoever makes the first."""
    shared = api.StreamConfig(discard=api.DiscardPolicy.NEW, num_replicas=replicas)
    # Purging stays allowed, for whole runs are pruned by it.
    appending = shared.evolve(deny_delete=True)
    remembered = _DUPLICATE_SECONDS_ON_2_9 if is_2_9 and replicas > 1 else _DUPLICATE_SECONDS
    of_runs = appending.evolve(duplicate_window=remembered)
    first = await _existing(jetstream, _of_runs(of_runs, 0, run_streams))
    initials = sorted(_INITIALS.index(subject.split(".")[1]) for subject in first.subjects or ())
    layout = Layout(initials[1])
    for config in (
        *(_of_runs(of_runs, index, layout.run_streams) for index in range(1, layout.run_streams)),
        appending.evolve(name=blobs.STREAM, subjects=blobs.SUBJECTS),
        shared.evolve(name=STARTS, subjects=[f"{STARTS}.*"]),
        shared.evolve(name=CALLS, subjects=[f"{CALLS}.*"], max_age=_CALL_SECONDS),
    ):
        await _existing(jetstream, config)
    return layout


def _of_runs(base: api.StreamConfig, index: int, count: int) -> api.StreamConfig:
    return base.evolve(
        name=f"{RUNS}-{index}",
        subjects=[f"{RUNS}.{initial}.*" for initial in _INITIALS[index::count]],
        republish=api.RePublish(src=f"{RUNS}.>", dest=f"{LIVE}.>"),
    )


async def _existing(jetstream: JetStreamContext, config: api.StreamConfig) -> api.StreamConfig:
    assert config.name
    try:
        return (await with_retries(partial(jetstream.stream_info, config.name))).config
    except NotFoundError:
        return (await with_retries(partial(jetstream.add_stream, config))).config
