"""The viewer's routes."""

import re
from http import HTTPStatus
from pathlib import Path

import msgspec
import nats
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from cuelog.clients.history.timeline import Timeline
from cuelog.clients.submit.follow import cancel
from cuelog.clients.submit.runner import Runner
from cuelog.clients.submit.workers import DECISIONS, ROLES
from cuelog.clients.viewer import forking, overview
from cuelog.clients.viewer.comparison import side_by_side
from cuelog.clients.viewer.footage.notes import traffic_notes
from cuelog.clients.viewer.footage.reel import Reels
from cuelog.clients.viewer.footage.stage import Stage
from cuelog.clients.viewer.guard import Guard
from cuelog.clients.viewer.moments import moment, stills
from cuelog.clients.viewer.run_rows import RunRows
from cuelog.clients.viewer.sources import Source
from cuelog.events.store import presence
from cuelog.events.store.backlog import backlogs
from cuelog.events.store.journal import follow
from cuelog.events.store.record import digest
from cuelog.schemas.errors import BadInput, CuelogError, first_of

_PAGE_OF_RUNS = 100
_WAIT_SECONDS = 1.0
_PNG = b"\x89PNG\r\n\x1a\n"


def _json(value: object, status: int = HTTPStatus.OK) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def _number(request: Request, name: str) -> int | None:
    text = request.query_params.get(name)
    if text is not None and not re.fullmatch("[0-9]{1,9}", text):
        raise BadInput(f"`{name}` must be a whole number.")
    return None if text is None else int(text)


def _within(timeline: Timeline, index: int) -> int:
    if not 0 <= index < len(timeline.records):
        raise BadInput(f"Run {timeline.run} has no such event.")
    return index


class _Routes:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._rows = RunRows(source)
        self.reels = Reels(source)

    @property
    def _runner(self) -> Runner:
        if self._source.runner is None:
            raise BadInput("An export can only be read.")
        return self._source.runner

    async def runs(self, request: Request) -> Response:
        words, status = request.query_params.get("search", "").casefold().split(), request.query_params.get("status")
        rows, has_more = await self._rows.page(words, status, _number(request, "most") or _PAGE_OF_RUNS)
        return _json({"runs": rows, "more": has_more, "read_only": self._source.runner is None})

    async def fleet(self, request: Request) -> Response:
        workers = await presence.workers(log := self._runner.log)
        return _json({"workers": workers, "queues": await backlogs(log, workers), "roles": ROLES})

    async def run(self, request: Request) -> Response:
        """The events `after` those that the page has. If there are none yet, it waits a moment for some."""
        after = _number(request, "after") or 0
        timeline = await self._source.timeline(request.path_params["run"], after, _WAIT_SECONDS)
        is_left = not timeline.is_whole and await self._source.is_abandoned(timeline.states[-1].request.pool)
        reel = await self.reels.of(timeline)
        return _json(
            {
                "heading": overview.heading(timeline, is_unfinished=is_left and not timeline.is_whole),
                "read_only": self._source.runner is None,
                "ticks": overview.ticks(timeline, after),
                "notes": [*overview.notes(timeline, after), *traffic_notes(timeline, reel, after)],
                "stills": stills(timeline, reel, after),
            }
        )

    async def moment(self, request: Request) -> Response:
        timeline = await self._source.timeline(request.path_params["run"])
        reel, index = await self.reels.of(timeline), _within(timeline, request.path_params["index"])
        return _json(moment(timeline, reel, index, _number(request, "plan")))

    async def audit(self, request: Request) -> Response:
        report = await self._source.audit(request.path_params["run"], DECISIONS)
        counts = {"events": report.events, "blobs": report.blobs, "differences": len(report.differences)}
        return _json(
            {"fault": report.fault, "signers": report.signers, "first_difference": report.differences[:1]} | counts
        )

    async def compare(self, request: Request) -> Response:
        return _json(
            side_by_side(*[await self._source.timeline(request.path_params[each]) for each in ("run", "other")])
        )

    async def picture(self, request: Request) -> Response:
        data = await self._source.blob(name := request.path_params["name"])
        if data is None or digest(data) != name or not data.startswith(_PNG):
            return _json({"error": "There is no such picture."}, HTTPStatus.NOT_FOUND)
        return Response(data, media_type="image/png", headers={"Cache-Control": "private, max-age=86400, immutable"})

    async def fork_form(self, request: Request) -> Response:
        return _json(await forking.form(self._source.runner, await self._source.timeline(request.path_params["run"])))

    async def fork(self, request: Request) -> Response:
        runner, timeline = self._runner, await self._source.timeline(request.path_params["run"])
        asked = await forking.read_body(request, forking.ForkAsked)
        _within(timeline, asked.index)
        return _json(await forking.fork(runner, timeline, asked))

    async def save(self, request: Request) -> Response:
        runner, timeline = self._runner, await self._source.timeline(request.path_params["run"])
        asked = await forking.read_body(request, forking.SaveAsked) if request.method == "POST" else None
        return _json(await forking.save(runner, timeline, asked))

    async def cancel(self, request: Request) -> Response:
        runner, timeline = self._runner, await self._source.timeline(request.path_params["run"])
        async with follow(runner.log, timeline.run) as journal:
            await cancel(journal, runner.settings, "Cancelled in the viewer.")
        return _json({})


async def _refuse(request: Request, raised: Exception) -> Response:
    error = first_of(raised)
    status = HTTPStatus.BAD_REQUEST if isinstance(error, BadInput) else HTTPStatus.SERVICE_UNAVAILABLE
    return _json({"error": str(error) or "NATS does not answer."}, status)


def viewer_app(source: Source, token: str) -> ASGIApp:
    routes = _Routes(source)
    inside = [
        Route("/api/runs", routes.runs),
        Route("/api/fleet", routes.fleet),
        Route("/api/runs/{run}", routes.run),
        Route("/api/runs/{run}/at/{index:int}", routes.moment),
        Route("/api/runs/{run}/audit", routes.audit),
        Route("/api/runs/{run}/beside/{other}", routes.compare),
        Route("/api/runs/{run}/fork", routes.fork_form),
        Route("/api/runs/{run}/fork", routes.fork, methods=["POST"]),
        Route("/api/runs/{run}/save", routes.save, methods=["GET", "POST"]),
        Route("/api/runs/{run}/cancel", routes.cancel, methods=["POST"]),
        Route("/api/pictures/{name}", routes.picture),
        *Stage(source, routes.reels, token).routes,
        Mount("/", StaticFiles(directory=Path(__file__).with_name("assets"), html=True)),
    ]
    handlers = dict.fromkeys((CuelogError, nats.errors.Error, TimeoutError, ExceptionGroup), _refuse)
    return Guard(Starlette(routes=[Mount(f"/{token}", routes=inside)], exception_handlers=handlers), token)
