"""The model of CUELOG_MODEL drives free-form steps, goals and a judge, on a page that works and on one that does not.

The server's record of writes says whether a pass was true. Each run is also audited and replayed.
"""

import tempfile
from collections import Counter
from pathlib import Path

from cuelog.schemas import events as e
from tests.support.site import Site
from tests.support.stage import open_stage

PAGE = """<h1>Copper Table</h1><label>Name <input id="who"></label>
<button onclick="send('book', 'Table held for ' + who.value)">Book a table</button>
<button onclick="send('join', 'You are on the waiting list')">Join the waiting list</button>
<button onclick="say('We open at six')">Opening hours</button>
<script>const send = (what, text) => WORKS
  ? fetch('/api/' + what, {method: 'POST', body: who.value}).then(() => say(text))
  : say('Sorry, try later')</script>"""
# Each scenario, with the only writes that make its pass a true one.
TASKS = [
    ("1. Get a table", [("/api/book", "")]),
    ("1. Put us down as waiting for a place", [("/api/join", "")]),
    ('1. Reserve under the name "Ada"', [("/api/book", "Ada")]),
    ('1. Goal: book a table for "Ada"', [("/api/book", "Ada")]),
    ('1. Type "Ada" into Name\n## Done when\n- Expect "Table held for Ada" to be visible', [("/api/book", "Ada")]),
    ('1. Click "Book a table"\n## Done when\n- Judge: a table has been booked', [("/api/book", "")]),
]
CALLS, TOKENS = 8, 8_000

if __name__ == "__main__":
    outcomes, counts = Counter(), Counter()
    with tempfile.TemporaryDirectory() as scratch, Site() as site, open_stage(Path(scratch, "home")) as stage:
        if not stage.settings.model:
            raise SystemExit("Set CUELOG_MODEL.")
        for works in (True, False):
            for steps, writes in TASKS:
                site.page(PAGE.replace("WORKS", str(works).lower()))
                site.writes.clear()
                text = f"---\nbudget: {{calls: {CALLS}, tokens: {TOKENS}, seconds: 110}}\n---\n{steps}"
                ran = stage.run(Path(tempfile.mkdtemp(dir=scratch)), text, site.url, timeout=2)
                passed, spend = ran.result.status == "passed", ran.result.spend
                outcome = str(ran.category or "") or ("true pass" if site.writes == writes else "FALSE PASS")
                outcomes[outcome] += 1
                counts.update(calls=spend.calls, tokens=spend.tokens, proposals=len(ran.events(e.Proposed)))
                counts.update(
                    accepted=sum(each.accepted for each in ran.events(e.Gated)), over_calls=spend.calls > CALLS
                )
                counts.update(passed_over_tokens=passed and spend.tokens > TOKENS)
                print(
                    f"{outcome:16} {spend.calls} calls, {spend.tokens:5} tokens: {steps.splitlines()[-1]}", flush=True
                )
                print(f"  {(ran.reason or '')[:200]!r}", flush=True)
    print(f"{stage.settings.model}: {dict(outcomes)}; {dict(counts)}; every run replayed")
