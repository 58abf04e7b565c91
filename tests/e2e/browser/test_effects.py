"""Settling, writes and retries, on a real page."""

import socket

import anyio
import pytest

from cuelog.actors.browser.commands.checks.sighting import Sighter
from cuelog.schemas import limits
from cuelog.schemas.events import ActionStarted, StepVerified

CLOCKS = {
    "a still page": "",
    "a clock": "setInterval(() => say(Date.now()), 50)",
    "a clock of timeouts": "(function tick() { say(Date.now()); setTimeout(tick, 50) })()",
    "polling": "setInterval(async () => { await (await fetch('/api')).json(); say(Date.now()) }, 100)",
    "old polling": "setInterval(() => { const r = new XMLHttpRequest(); r.onload = () => say(Date.now()); r.open('GET', '/api'); r.send() }, 100)",
    "a loop": "(async () => { for (;;) { await new Promise((go) => setTimeout(go, 80)); await fetch('/api'); say(Date.now()) } })()",
    "an animation": "(function draw() { say(Date.now()); requestAnimationFrame(draw) })()",
    "a scheduler": "const c = new MessageChannel(); c.port1.onmessage = () => say(Date.now()); setInterval(() => c.port2.postMessage(0), 50)",
    "a hover effect": "$('button').onmouseover = (event) => event.target.className = 'hot'",
}


@pytest.mark.parametrize("script", CLOCKS.values(), ids=CLOCKS)
def test_an_ignored_click_is_stalled_whatever_else_the_page_does(run, script):
    ran = run('- Click "Go" (tries: 2)', f"<button>Go</button><script>onload = () => {{ {script} }}</script>")
    assert [verdict.outcome for verdict in ran.events(StepVerified)] == ["succeeded", "stalled", "stalled"]
    assert ran.category == "product_defect"


def test_a_click_that_reads_what_the_page_also_polls_has_an_effect(run):
    page = "<button onclick=fetch('/api')>Refresh</button><script>setInterval(() => fetch('/api'), 100)</script>"
    assert run('- Click "Refresh" (delay: 0.3)', page).passed


@pytest.mark.parametrize(
    ("page", "steps"),
    [
        ("<a href=#>Go</a>", '- Click "Go"'),
        ("<input onblur=say(1) onchange=say(2)><button>Go</button>", '- Type "a" into the field\n- Click "Go"'),
        ("<input>", '- Type "a" into the field and press Enter'),
        ("<input placeholder=Search>", '- Search for "otter"'),
    ],
)
def test_what_the_browser_does_by_itself_is_no_effect(run, page, steps):
    assert "did nothing in return" in run(steps, page).reason


def test_a_lost_click_is_tried_again(run, site):
    ran = run('- Click "Go"', "<button onclick=\"this.onclick = () => did('go')\">Go</button>")
    assert ran.passed
    assert (site.did, len(ran.events(ActionStarted))) == (["go"], 3)


EFFECTS = {
    "storage": "localStorage.a = 1; localStorage.setItem('b', 2)",
    "a cookie": "document.cookie = 'a=1'",
    "a value": "$('input').value = 'x'",
    "the address": "history.pushState(0, '', '/next')",
    "a slow timer": "setTimeout(() => say('late'), 1500)",
    "a silent write": "fetch('/api', {method: 'POST'})",
}


@pytest.mark.parametrize("script", EFFECTS.values(), ids=EFFECTS)
def test_a_click_with_any_effect_is_done_once(run, script):
    ran = run('- Click "Go"', f'<input><button onclick="{script}">Go</button>')
    assert ran.passed
    assert len(ran.events(ActionStarted)) == 2


def saving(query):
    return f"<button onclick=\"fetch('/api?{query}', {{method: 'POST'}}).finally(() => say('Saved'))\">Save</button>"


@pytest.mark.parametrize(
    ("query", "ending", "category"),
    [
        ("status=500", "", "product_defect"),
        ("status=500", "(may fail)", None),
        ("status=422", "", "product_defect"),
        ("status=422", "(may fail)", None),
        ("delay=1200", "", None),
        ("drop", "", "in_doubt"),
        ("delay=4000", "within 1 second", "in_doubt"),
    ],
)
def test_a_write_is_judged_by_its_answer_and_never_repeated(run, site, query, ending, category):
    ran = run(f'- Click "Save" {ending}\n- Expect "Saved" to be visible', saving(query))
    assert (ran.category, len(site.writes)) == (category, 1)


def test_a_form_whose_answer_never_comes_is_in_doubt(run, site):
    ran = run('- Click "Pay" within 1 second', "<form method=post action=/api?delay=20000><button>Pay</button></form>")
    assert (ran.category, len(site.writes)) == ("in_doubt", 1)


def test_a_write_that_a_late_timer_sends_still_fails_the_run(run):
    page = """<button onclick="say('Saving'); setTimeout(() => fetch('/api?status=500', {method: 'POST'}).then(() => say('Saved')), 1300)">Go</button>"""
    assert run('- Click "Go"\n- Expect "Saved" to be visible', page).category == "product_defect"


def test_a_queued_write_blocks_a_retry(run, site):
    page = """<button onclick="queued++">Go</button><script>let queued = 0;
    setInterval(() => { for (; queued; queued--) fetch('/api', {method: 'POST'}) }, 100)</script>"""
    run('- Click "Go"', page)
    assert len(site.writes) == 1


def test_beacons_and_ignored_requests_are_not_writes(run):
    page = """<button onclick="navigator.sendBeacon('/api?status=500'); fetch('/api/track?status=500', {method: 'POST'}); say('ok')">Go</button>"""
    assert run('- Click "Go"', page).category == "product_defect"
    assert run('- Click "Go"', page, ignore_requests=("/api/track",)).passed


@pytest.mark.parametrize("script", ["missing()", "(async () => missing())()", "say('Saved'); missing()"])
def test_a_handler_that_throws_is_a_defect(run, script):
    ran = run('- Click "Go"', f'<button onclick="{script}">Go</button>')
    assert (ran.category, len(ran.events(ActionStarted))) == ("product_defect", 2)
    assert "missing is not defined" in ran.reason


def test_a_missing_control_on_a_broken_page_is_a_defect_with_evidence(run):
    ran = run('- Click "Go" within 1 second', "<p class=error>Oops</p><script>fetch('/api?status=503')</script>")
    assert ran.category == "product_defect"
    assert 'The page says "Oops"' in ran.result.evidence
    assert any("answered 503" in line for line in ran.result.evidence)


def test_a_page_may_reuse_the_names_of_globals_and_hold_a_frame_that_runs_no_script(run):
    page = """<script>const URL = '/api', innerWidth = 5; var innerHeight = 5; setInterval(() => fetch(URL), 50)</script>
    <iframe sandbox srcdoc='<p>Preview</p>'></iframe><button style='position:fixed;top:300px;left:300px' onclick="say('Done')">Go</button>"""
    steps = (
        '- Click "Go" within 2 seconds\n- Expect "Preview" to be visible\n- Expect "Error" to be gone within 2 seconds'
    )
    assert run(steps, page).passed


def test_polling_does_not_excuse_the_action_s_own_open_requests(run):
    page = """<script>setInterval(() => fetch('/api/poll'), 50)
    const load = (path, delay) => fetch(`${path}x?delay=${delay}`).then(() => load(path + 'x', delay))</script>
    <button onclick="say('Begun'); load('/api/a', 700); load('/api/b', 1100)">Go</button>"""
    ran = run('- Click "Go" within 1 second\n- Expect "Error" to be gone within 2 seconds', page)
    assert (ran.statuses, "still busy" in ran.reason) == (["done", "failed"], True)


def test_a_long_poll_holds_up_one_step_at_most(run):
    page = "<p>Total <b>1</b></p><button onclick=\"fetch('/api?delay=9000'); say('on')\">Listen</button>"
    ran = run('- Click "Listen" within 1 second\n- Read the text next to "Total" into total within 2 seconds', page)
    assert ran.passed


def test_a_page_that_hangs_ends_the_run_and_not_the_browser(run):
    ran = run('- Click "Go" within 1 second', '<button onclick="for (;;);">Go</button>')
    assert (ran.category, ran.statuses) == ("product_defect", ["failed"])
    assert "hung" in ran.reason
    assert run('- Expect "Fine" to be visible', "<p>Fine</p>").passed


def test_a_page_that_answers_is_not_hung_when_our_own_work_is_slow(run, monkeypatch):
    look = Sighter.sight

    async def slowly(self):
        await anyio.sleep(3.5)
        return await look(self)

    monkeypatch.setattr(limits, "HUNG_SECONDS", 2)
    monkeypatch.setattr(Sighter, "sight", slowly)
    assert run('- Expect "Fine" to be visible within 1 second', "<p>Fine</p>").passed


def test_an_unreachable_site_is_infrastructure(run):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        ran = run('- Click "Go"', url=f"http://127.0.0.1:{unused.getsockname()[1]}/")
    assert (ran.category, ran.result.exit_code, ran.statuses) == ("infrastructure", 3, ["pending"])
    assert "Start the application" in ran.result.remedy


def test_a_page_that_answers_500_is_a_defect(run):
    assert run('- Open "/?status=500"', "<p>Oops</p>").category == "product_defect"


def test_the_budget_ends_a_run(run):
    ran = run('---\nbudget: {seconds: 2}\n---\n- Wait for "Never" within 60 seconds', "<p>x</p>")
    assert ran.category == "budget_exhausted"
