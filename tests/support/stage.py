"""All five actors on a real server and a real browser, kept for a whole test session."""

import textwrap
from dataclasses import dataclass

import anyio

from cuelog.clients.following import run_to_the_end
from cuelog.clients.hosting import DECISIONS
from cuelog.clients.loading import load_scenario
from cuelog.clients.requesting import prepare_order
from cuelog.clients.results import Result, result_of
from cuelog.events.log import new_run_id
from cuelog.events.replay import differences
from cuelog.events.state import RunState

POOL = "private-tests"
SECRETS = {"PASSWORD": 'pl&m "Tree"/48é', "CARD": "4111222233334444", "PIN": "7391"}


@dataclass
class Ran:
    result: Result
    state: RunState
    records: list

    @property
    def passed(self):
        assert self.result.status == "passed", self.result.reason
        return True

    @property
    def category(self):
        return self.result.category

    @property
    def reason(self):
        return self.result.reason

    @property
    def statuses(self):
        return [step.status for step in self.result.steps]

    def events(self, kind):
        return [record.event for record in self.records if isinstance(record.event, kind)]


class Stage:
    def __init__(self, portal, log, settings):
        self.portal, self.log, self.settings = portal, log, settings

    def run(self, folder, text, url, variables=None, **settings):
        path = folder / "test.cue.md"
        path.write_text(textwrap.dedent(text).lstrip("\n"))
        variables = variables or {}
        order = prepare_order(
            load_scenario(path, variables), self.settings.model_copy(update=settings), url, variables, False
        )
        return self.carry_out(order)

    def carry_out(self, order):
        return self.portal.call(self._carry_out, order)

    async def _carry_out(self, order):
        run, records = new_run_id(), []
        with anyio.fail_after(120):
            journal = await run_to_the_end(
                self.log, POOL, run, order, lambda record, _: records.append(record), anyio.Event()
            )
        assert list(differences(records, DECISIONS)) == [], "every run replays"
        return Ran(
            await result_of(run, journal.state, len(records), self.log.blobs, self.settings.home),
            journal.state,
            records,
        )
