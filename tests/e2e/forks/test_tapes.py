"""Each request of a restored page gets the answer that it got then."""

import json
import time
from threading import Event

import pytest

from cuelog.language.markdown import Section
from cuelog.schemas.events import Restored

SEE_AGAIN = '- Click "Go"\n- Wait for "{0}"\n- Expect "{0}" to be visible within 1 second'


def restores(stage, parent, place="step:3"):
    assert parent.passed
    fork = stage.fork(parent, place)
    assert fork.events(Restored)[0].doubts == ()
    return fork.passed


@pytest.mark.parametrize("order", ["['slow', 'fast']", "later ? ['fast', 'slow'] : ['slow', 'fast']"])
def test_two_posts_to_one_address_with_a_time_in_them_keep_their_own_answers(stage, run, site, order):
    def echo(request):
        what = json.loads(request.sent)["what"]
        time.sleep(0.3 if what == "slow" else 0)
        return what

    site.pages |= {"/api": echo, "/later.js": "var later = false"}
    page = f"""<script src=/later.js></script><button onclick=go()>Go</button><script>
    const ask = (what) => fetch('/api', {{method: 'POST', body: JSON.stringify({{what, at: new Date()}})}})
      .then(async (answer) => `${{what}} got ${{await answer.text()}}`);
    const go = async () => say((await Promise.all(({order}).map(ask))).sort().join(', '))</script>"""
    parent = run(SEE_AGAIN.format("fast got fast, slow got slow"), page)
    site.pages["/later.js"] = "var later = true"
    assert restores(stage, parent)
    assert len(site.writes) == 2


@pytest.mark.parametrize("wait", [0, 300])
def test_a_service_worker_that_passes_requests_on(stage, run, site, wait):
    site.pages["/w.js"] = f"""onactivate = (event) => event.waitUntil(clients.claim());
    const woken = () => new Promise((done) => setTimeout(done, {wait}));
    onfetch = (event) => event.respondWith(woken().then(() => fetch(event.request)))"""
    site.pages |= {"/api/name": "Ada", "/api/order": "7"}
    site.page(
        """<button onclick=go()>Go</button><script>navigator.serviceWorker.register('/w.js');
        const text = async (...asked) => (await fetch(...asked)).text();
        const go = async () => say(`${await text('/api/name')} has ${await text('/api/order', {method: 'POST'})}`)</script>""",
        "/shop",
    )
    page = """<script>navigator.serviceWorker.oncontrollerchange = () => say('Ready');
    navigator.serviceWorker.register('/w.js')</script>"""
    parent = run('- Wait for "Ready"\n- Open "/shop"\n' + SEE_AGAIN.format("Ada has 7"), page)
    site.pages["/api/name"] = "Bo"
    assert restores(stage, parent, "step:5")
    assert len(site.writes) == 1
    assert stage.prepare_fork(parent, "step:3").forked.repeats == (f"step 3, POST {site.url}api/order",)


def test_a_header_that_is_there_twice(stage, run, site):
    site.extra_headers = [("Date", "Thu, 01 Jan 2026 00:00:00 GMT"), ("Vary", "Accept"), ("Vary", "Cookie")]
    page = "<button onclick=\"fetch('/api', {method: 'POST'}).then((r) => say(r.headers.get('vary')))\">Go</button>"
    assert restores(stage, run(SEE_AGAIN.format("Accept, Cookie"), page))


def test_a_restored_page_reaches_its_socket_and_another_local_origin(stage, run, site):
    site.extra_headers = [("Access-Control-Allow-Origin", "*")]
    page = """<script>new WebSocket(`ws://${location.host}`).onopen = () => say('Online')</script>
    <button onclick="fetch('OTHER/api').then(() => say('Reached'))">Go</button>"""
    assert restores(stage, run('- Wait for "Online"\n- Click "Go"\n- Wait for "Reached"', page), "step:2")


POLLS = {
    "with a late answer": "(await fetch(`/api/news?since=${since++}`)).text()",
    "with early headers": """new Promise((done) => {
      const request = Object.assign(new XMLHttpRequest(), {onload: () => done(request.responseText)});
      request.open("GET", `/api/news?early=&since=${since++}`);
      request.send();
    })""",
}


@pytest.mark.parametrize("asking", POLLS.values(), ids=POLLS)
def test_a_long_poll_brings_its_news_when_it_did_and_none_from_later(stage, run, site, asking):
    news, grown = [], Event()

    def add(request):
        news.append(f"Added {len(news) + 1}")
        grown.set()
        return "{}"

    def poll(request):
        since = int(request.path.partition("since=")[2])
        while len(news) <= since and grown.wait(20):
            grown.clear()
        return news[since] if len(news) > since else ""

    site.pages |= {"/api/add": add, "/api/news": poll}
    page = """<input aria-label=Latest><button onclick="fetch('/api/add', {method: 'POST'}); say(++clicks)">Go</button>
    <script>let clicks = 0, since = 0, isAsking = false;
    setInterval(async () => {
      if (isAsking) return;
      isAsking = true;
      $("input").value = `${await ASKING} after ${clicks}`;
      isAsking = false;
    }, 100)</script>"""
    adding = '- Click "Go" (delay: 0.3)\n- Expect Latest to have the value "Added {0} after {0}" (delay: 0.3)\n'
    parent = run(adding.format(1) + adding.format(2), page.replace("ASKING", asking))
    assert parent.passed
    fork = stage.fork(parent, "step:3", steps=[step.text for step in parent.result.steps[:2]] + ['Wait for "Go"'])
    assert fork.passed
    assert fork.events(Restored)[0].doubts == ()


def test_a_read_that_comes_a_command_sooner_gets_its_recorded_answer(stage, run, site):
    site.pages |= {"/api/name": "Ada", "/is-early.js": "var isEarly = false"}
    page = """<script src=is-early.js></script><input aria-label=Name><button onclick="isEarly || load(); say('Done')">Go</button>
    <script>const load = async () => $("input").value = await (await fetch("/api/name")).text(); isEarly && load()</script>"""
    parent = run(SEE_AGAIN.format("Done"), page)
    site.pages |= {"/api/name": "Bea", "/is-early.js": "var isEarly = true"}
    assert restores(stage, parent)


def test_an_answer_too_large_for_a_tape_is_asked_for_again(stage, run, site):
    site.pages["/api/all"] = "x" * 5_000_001
    page = "<button onclick=\"fetch('/api/all').then((r) => r.text()).then((all) => say(all.length))\">Go</button>"
    assert restores(stage, run(SEE_AGAIN.format("5000001"), page))


def test_an_answer_that_the_browser_had_in_its_cache(stage, run, site):
    site.pages["/api/name"] = "Ada"
    site.etag = '"1"'
    page = """<button onclick=go()>Go</button><script>const name = async () => (await fetch('/api/name')).text();
    const go = async () => say(`${await name()} and ${await name()}`)</script>"""
    assert restores(stage, run(SEE_AGAIN.format("Ada and Ada"), page))


def test_a_step_that_fails_only_on_the_restored_page_is_not_blamed_on_the_application(stage, run, site):
    site.pages["/name.js"] = "say('Ada')"
    page = "<h1>Shop</h1><p id=said></p><script src=/name.js></script>"
    parent = run('- Wait for "Shop"\n- Expect "Ada" to be visible within 0.3 seconds', page)
    site.pages["/name.js"] = "say('Bo')"
    fork = stage.fork(parent, "step:2")
    assert fork.category == "incurable"
    assert "--redo" in fork.result.remedy
    assert stage.fork(parent, "step:2", redo=True).category == "product_defect"


def test_a_recorded_server_error_is_not_blamed_on_the_mended_application(stage, run, site):
    site.statuses["/api/list"] = 500
    page = "<button onclick=\"fetch('/api/list').then((r) => say(r.ok ? 'Listed' : 'Sorry'))\">Go</button>"
    parent = run('- Click "Go" (may fail)\n- Expect "Listed" to be visible within 0.3 seconds', page)
    site.statuses.clear()
    fork = stage.fork(parent, "failed")
    assert (parent.category, fork.category) == ("product_defect", "incurable")
    assert f"From the record, not from the application: GET {site.url}api/list answered 500" in fork.result.evidence


ORDERS = """<h1>Orders</h1><ul></ul><script>const socket = new WebSocket(`ws://${location.host}/live`);
socket.onopen = () => socket.send('list');
socket.onmessage = ({ data }) => $('ul').innerHTML = JSON.parse(data).orders.map((id) => `<li>Order ${id}`).join('');
say(Math.random().toString(36).replace(/[^a-z]/g, ''))</script>"""
NO_ORDER = '- Expect "Orders" to be visible (delay: 0.5)\n- Expect "Order 17" to be gone within 1 second'


def test_a_fork_does_not_pass_for_lack_of_what_a_socket_had_brought(stage, run, site):
    site.replies["list"] = '{"orders": [17, 18]}'
    parent = run(NO_ORDER, ORDERS)
    assert parent.category == "product_defect"
    fork = stage.fork(parent, "failed")
    assert fork.category == "incurable"
    assert "It lacks 2 of the texts that had come over a WebSocket" in fork.reason


def test_a_page_that_shows_nothing_from_its_socket_is_restored(stage, run, site):
    site.replies["list"] = '{"orders": []}'
    assert restores(stage, run(NO_ORDER, ORDERS), "step:2")


def test_a_socket_that_only_reads_brings_its_texts_again(stage, run, site):
    site.replies["list"] = '{"orders": [7, 8]}'
    parent = run(NO_ORDER, ORDERS, reads=("*/live",))
    site.replies["list"] = '{"orders": [27, 28]}'
    assert restores(stage, parent, "step:2")


@pytest.mark.parametrize("section", [Section.STEPS, Section.DONE_WHEN])
def test_a_fork_does_not_pass_for_lack_of_what_a_socket_was_still_to_bring(stage, run, site, section):
    site.replies["list"] = '{"orders": [17]}'
    late = ORDERS.replace("({ data }) => $(", "({ data }) => setTimeout(() => $(").replace(
        "join('')", "join(''), 2500)"
    )
    parent = run('- Wait for "Orders"', late)
    assert parent.passed
    edits = {section: ['Wait for "Orders"', 'Expect "Order 17" to be gone']}
    fork = stage.fork(parent, len(parent.records), edits=edits)
    assert 'only for lack of the answer: Expect "Order 17" to be gone' in fork.reason


def test_a_read_that_a_write_overtook_is_answered_after_that_write(stage, run, site):
    written = Event()
    site.pages |= {
        "/api/add": lambda request: written.set() or "{}",
        "/api/news": lambda request: str(written.wait(20)),
    }
    page = """<input aria-label=Latest><button onclick="go()">Go</button><script>let writes = 0;
    async function go() {
      setTimeout(() => fetch("/api/add", {method: "POST", body: ++writes}), 400);
      $("input").value = `${await (await fetch("/api/news")).text()} after ${writes}`;
    }</script>"""
    parent = run('- Click "Go"\n- Expect Latest to have the value "True after 1"\n- Wait for "Go"', page)
    assert parent.passed
    assert stage.fork(parent, "step:3").passed
    assert len(site.writes) == 1


@pytest.mark.parametrize(("left", "is_whole"), [(5, True), (0, False)])
def test_a_restored_page_that_lacks_much_of_its_text_says_so(stage, run, site, left, is_whole):
    names = ["Ada", "Bo", "Cy", "Di", "Eve", "Flo", "Gus", "Hal"]
    site.pages["/names.js"] = f"$('ul').innerHTML = '<li>{'<li>'.join(names)}'"
    page = "<h1>People</h1><ul></ul><script src=/names.js></script>"
    parent = run('- Wait for "People"\n- Expect "Hal" to be gone within 0.3 seconds', page)
    site.pages["/names.js"] = f"$('ul').innerHTML = '<li>{'<li>'.join(names[8 - left :])}'"
    fork = stage.fork(parent, "failed")
    assert ("did not show all that it had" not in fork.reason) == is_whole
    assert fork.category == ("product_defect" if is_whole else "incurable")
