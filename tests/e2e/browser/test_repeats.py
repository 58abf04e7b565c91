"""An action is made again only with proof that the first was lost."""

import pytest

from cuelog.schemas.events import ActionStarted

OUTBOX = """<script>const outbox = [];
setInterval(() => outbox.splice(0).forEach(() => fetch('/api?QUERY', {method: 'POST'}).then(() => say('Added'))), 2200)</script>"""
ADD_AND_CHECK = '- Click "Add"\n- Expect "Added" to be visible within 4 seconds'


def clicks(ran):
    return len(ran.events(ActionStarted)) - 1


QUEUES = {
    "its own listener": "<button onclick=outbox.push(1)>Add</button>",
    "a listener on the document": "<button>Add</button><script>document.addEventListener('click', () => outbox.push(1))</script>",
    "a form's listener": "<form onsubmit='outbox.push(1); return false'><button>Add</button></form>",
    "a listener that binds itself again": "<button>Add</button><script>const bind = () => $('button').addEventListener('click', () => { outbox.push(1); bind() }, {once: true}); bind()</script>",
    "a page that keeps drawing itself anew": "<div></div><script>const draw = () => $('div').innerHTML = '<button onclick=used=outbox.push(1)>Add</button>'; draw(); setInterval(() => window.used && draw(), 450)</script>",
    "a listener that starts to watch the document": "<button onclick=\"outbox.push(1); document.addEventListener('click', () => {})\">Add</button>",
}


@pytest.mark.parametrize("control", QUEUES.values(), ids=QUEUES)
def test_queued_work_is_asked_for_once_and_proved_by_the_next_check(run, site, control):
    assert run(ADD_AND_CHECK, control + OUTBOX).passed
    assert len(site.writes) == 1


def test_work_that_a_quick_clock_does_is_proved_by_the_new_text(run, site):
    assert run(ADD_AND_CHECK, QUEUES["its own listener"] + OUTBOX.replace("2200", "50")).passed
    assert len(site.writes) == 1


def test_queued_work_that_fails_is_a_defect(run):
    ran = run(ADD_AND_CHECK, QUEUES["its own listener"] + OUTBOX.replace("QUERY", "status=500"))
    assert ran.category == "product_defect"
    assert "answered 500" in ran.reason


@pytest.mark.parametrize(
    "after",
    [
        "",
        '- Expect "List" to be visible',
        '- Expect "Error" to be gone',
        '- Read "List" into title',
        '- Click "Other"\n- Expect "Added" to be visible',
        '## Done when\n- Expect "List" to be visible',
    ],
)
def test_a_click_that_showed_nothing_fails_unless_a_check_comes_true_after_it(run, after):
    page = "<h1>List</h1><button onclick=0>Add</button><button onclick=say('Added')>Other</button>"
    ran = run(f'- Click "Add"\n{after}', page)
    assert "did nothing in return" in ran.reason
    assert clicks(ran) == 1


LOST = {
    "nothing listens yet": "<button>Add</button><script>addEventListener('mouseover', () => setTimeout(() => $('button').onclick = add, 200), {once: true})</script>",
    "only analytics listened": "<div><button>Add</button></div><script>document.addEventListener('click', () => setTimeout(() => $('div').addEventListener('click', add), 50), {once: true})</script>",
    "the control has gained its listener": "<button onclick='this.onclick = add'>Add</button>",
}


@pytest.mark.parametrize("control", LOST.values(), ids=LOST)
def test_a_click_that_was_lost_is_made_again(run, site, control):
    assert run(ADD_AND_CHECK, f"<script>const add = () => (did('add'), say('Added'))</script>{control}").passed
    assert site.did == ["add"]


def test_a_click_that_nothing_hears_is_tried_three_times(run):
    assert clicks(run(ADD_AND_CHECK, "<button>Add</button>")) == 3


WAYS_OUT = {
    "a beacon": "navigator.sendBeacon('/api')",
    "an ignored request": "fetch('/api/track')",
    "a stream": "new EventSource('/api')",
    "a worker": "worker.postMessage(1)",
    "a shared worker": "shared.port.postMessage(1)",
    "a frame": "frames[0].postMessage(1, '*')",
}
OUTLETS = "<iframe src=OTHER/api></iframe><script>const worker = new Worker('/idle.js'), shared = new SharedWorker('/idle.js')</script>"


@pytest.mark.parametrize("script", WAYS_OUT.values(), ids=WAYS_OUT)
def test_nothing_is_repeated_once_anything_has_left_the_page(run, site, script):
    site.pages["/idle.js"] = ";"
    page = f'<button onclick="{script}; this.onclick = () => {{}}">Add</button>{OUTLETS}'
    assert clicks(run('- Click "Add" (tries: 3)', page, ignore_requests=("/track",))) == 1


def test_a_frameworks_own_channel_is_no_way_out(run, site):
    page = """<script>const channel = new MessageChannel(); channel.port1.onmessage = () => {}</script>
    <button onclick="channel.port2.postMessage(1); this.onclick = () => did('add')">Add</button>"""
    assert run('- Click "Add"', page).passed
    assert site.did == ["add"]


def test_a_group_does_not_go_back_across_a_beacon(run, site):
    page = """<input aria-label=Name><input aria-label=Town oninput="$('input').value = ''">
    <button onclick="navigator.sendBeacon('/api'); say('Sent')">Send</button>"""
    steps = """
    - Fill the form
      - Type "Ada" into Name
      - Type "Oslo" into Town
      - Click "Send"
      - Expect "Thanks" to be visible within 1 second
    """
    assert run(steps, page).category == "product_defect"
    assert len(site.writes) == 1
