"""The client's own thread. Whatever the caller does between steps, blocking or not, never holds up the actors."""

import asyncio
import inspect
import threading
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Future
from contextlib import ExitStack
from typing import TypeVar, get_args

import anyio
from anyio.from_thread import BlockingPortal, start_blocking_portal

from cuelog.clients.api.hooks import Hook, Relayed, Topic
from cuelog.clients.api.operations import Operations
from cuelog.clients.submit.patterns import load_patterns
from cuelog.clients.submit.runner import open_runner
from cuelog.schemas.errors import BadInput, CuelogError, did_you_mean
from cuelog.schemas.settings import Settings

T = TypeVar("T")
Work = Callable[[Operations], Awaitable[T]]


class ClientThread:
    def __init__(self, settings: Settings, secrets: Mapping[str, str]) -> None:
        self._settings, self._secrets = settings, {name.upper(): value for name, value in secrets.items() if value}
        self._hooks: list[tuple[Topic, Hook]] = []
        self._resources = ExitStack()
        self._opening = threading.Lock()
        self._open: tuple[BlockingPortal, Operations] | None = None

    def subscribe(self, topic: Topic, hook: Hook) -> Callable[[], None]:
        if topic not in get_args(Topic):
            raise BadInput(f'There is no topic "{topic}".{did_you_mean(topic, get_args(Topic))}')
        if inspect.iscoroutinefunction(hook):
            raise BadInput("A hook must be a plain function. In async code, iterate over `events`.")
        self._hooks.append((topic, hook))
        return lambda: self._hooks.remove((topic, hook))

    def _opened(self) -> tuple[BlockingPortal, Operations]:
        with self._opening, ExitStack() as resources:
            if self._open is None:
                load_patterns(self._settings.patterns)
                portal = resources.enter_context(start_blocking_portal())
                runner = resources.enter_context(
                    portal.wrap_async_context_manager(open_runner(self._settings, self._secrets))
                )
                self._open, self._resources = (portal, Operations(runner, self._hooks)), resources.pop_all()
            return self._open

    def _start(self, work: Work[T]) -> Future[T]:
        portal, operations = self._opened()
        return portal.start_task_soon(work, operations)

    def call(self, work: Work[T]) -> T:
        __tracebackhide__ = True
        future = self._start(work)
        try:
            return future.result()
        except (CuelogError, Relayed) as error:
            raise _for_the_caller(error) from None
        finally:
            future.cancel()  # After Ctrl-C, or a test's time limit.

    async def acall(self, work: Work[T]) -> T:
        __tracebackhide__ = True
        if self._open is None:
            await anyio.to_thread.run_sync(self._opened)
        try:
            return await asyncio.wrap_future(self._start(work))
        except (CuelogError, Relayed) as error:
            raise _for_the_caller(error) from None

    def close(self) -> None:
        with self._opening:
            self._open = None
            self._resources.close()


def _for_the_caller(error: CuelogError | Relayed) -> BaseException:
    """Our own frames would only bury the caller's line."""
    relayed: BaseException = error.args[0] if isinstance(error, Relayed) else error.with_traceback(None)
    return relayed
