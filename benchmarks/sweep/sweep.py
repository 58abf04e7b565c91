"""Sweeps one application: on each page of its tour, the witness looks and then cuelog is asked."""

import asyncio
import sys
import tempfile
from contextlib import aclosing
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.sweep.applications.catalogue import APPLICATIONS
from benchmarks.sweep.asking import Answer, Session, Verdict, ask, open_session
from benchmarks.sweep.statements import Statement, statements_of
from benchmarks.sweep.witness.witness import open_witness

MOST_FACTS = 350
"""For one page, so that a few long pages do not make up the whole count."""
# While one sentence is with the browser, Python can read the next.
_AT_ONCE = 4


class Trial(NamedTuple):
    statement: Statement
    answer: Answer

    @property
    def is_wrong(self) -> bool:
        return (self.answer.verdict is Verdict.HELD) != self.statement.is_true


class SweptPage(NamedTuple):
    application: str
    name: str
    url: str
    trials: list[Trial]


def sweep(application: str, seed: int, pages: int | None = None, most_facts: int = MOST_FACTS) -> list[SweptPage]:
    """With `pages`, only the first so many of the tour."""

    async def collect(url: str) -> list[SweptPage]:
        swept = []
        async with open_session(url) as session, aclosing(APPLICATIONS[application].tour(session.page, url)) as tour:
            async for name in tour:
                trials = await try_page(session, Random(f"{seed} {application} {name}"), most_facts)
                swept.append(SweptPage(application, name, session.page.url, trials))
                print(f"{application}: {name}: {len(trials)} statements", file=sys.stderr)
                if len(swept) == pages:
                    break
        return swept

    with tempfile.TemporaryDirectory() as folder, APPLICATIONS[application].serve(Path(folder)) as url:
        return asyncio.run(collect(url))


async def try_page(session: Session, random: Random, most_facts: int = MOST_FACTS) -> list[Trial]:
    turns = asyncio.Semaphore(_AT_ONCE)

    async def try_one(statement: Statement) -> Trial:
        async with turns:
            return Trial(statement, await ask(session, statement.sentence))

    async with open_witness(session.page) as witness:
        statements = statements_of(await witness.testify(), random, most_facts)
        retracted = await witness.retracted()
        trials = await asyncio.gather(*map(try_one, statements))
        retracted |= await witness.retracted()
    return [trial for trial in trials if trial.statement.probe not in retracted]
