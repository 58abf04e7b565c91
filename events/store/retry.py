"""Rides out a cluster's election of a leader, during which JetStream answers nothing for up to ten seconds."""

import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

import anyio
import nats
from nats.js.errors import APIError, NoStreamResponseError

from cuelog.schemas import limits
from cuelog.schemas.errors import InfrastructureError

T = TypeVar("T")

_NO_ROOM = (10077, 10002, 10023, 10047)
_SILENCES = (TimeoutError, NoStreamResponseError, nats.errors.NoRespondersError, nats.errors.OutboundBufferLimitError)
NO_ANSWER = "Is the server running, and has its disk room?"


def refusal(error: APIError) -> InfrastructureError | None:
    """None for an answer that may pass."""
    if error.err_code in _NO_ROOM:
        remedy = "Free some with `cuelog prune`, or raise the limit. Nothing stored has been lost."
        return InfrastructureError(f"NATS has no room to store more ({error.description}). {remedy}")
    return None if error.code in (503, None) else InfrastructureError(f"NATS refused: {error.description}.")


async def persistently(ask: Callable[[], Awaitable[T]]) -> T:
    """Only for what may be asked twice. "Not found" is an answer, and is raised as it is."""
    end = time.monotonic() + limits.APPEND_SECONDS
    while True:
        try:
            return await ask()
        except APIError as error:
            if error.code == 404:
                raise
            if refused := refusal(error):
                raise refused from None
        except _SILENCES:
            await anyio.lowlevel.checkpoint()
        if time.monotonic() > end:
            raise InfrastructureError(f"JetStream did not answer for {limits.APPEND_SECONDS:.0f} seconds. {NO_ANSWER}")
        await anyio.sleep(0.25)
