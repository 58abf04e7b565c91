"""The rules that Firefox keeps in another way than Chromium. `make test-firefox` runs these."""

import socket

import pytest

from tests.support.stage import SECRETS


def button(script):
    return f"""<button onclick="{script}">Save</button>"""


def post(path, body="a"):
    return f"fetch('{path}', {{method: 'POST', body: '{body}'}})"


def test_a_site_that_is_down_is_infrastructure(run):
    with socket.create_server(("127.0.0.1", 0)) as free:
        url = f"http://127.0.0.1:{free.getsockname()[1]}/"
    result = run("- Go back", url=url).result
    assert (result.category, "NS_ERROR_CONNECTION_REFUSED" in result.reason) == ("infrastructure", True)


def test_a_page_has_no_worker_whose_requests_would_go_unseen(run):
    kinds = "typeof SharedWorker, typeof navigator.serviceWorker, matchMedia('(prefers-color-scheme: dark)').matches"
    assert run(
        '- Expect "undefined,undefined,true" to be visible', f"<script>document.write([{kinds}])</script>"
    ).passed


@pytest.mark.parametrize(
    ("script", "answer"),
    [
        (post("/api/a", "one") + ".then(() => " + post("/api/a", "two") + ")", None),
        (post("/api/b?status=422", "name=Buy+milk"), '{"name": "Buy milk"}'),
        (post("/api/c.json"), '{"errors": [{"message": "Denied"}]}'),
    ],
    ids=["another write is no resend", "an echo is no refusal's word", "errors and no data"],
)
def test_a_body_that_is_not_reported_excuses_nothing(run, site, script, answer):
    def refuse_once(request):
        site.statuses["/api/a"] = 500 if request.sent == "one" else 200
        return "{}"

    site.pages |= {"/api/a": refuse_once, "/api/b": answer, "/api/c.json": answer}
    page = button(f"{script}.then(() => say('Buy milk'))")
    assert run('- Click "Save"\n- Expect "Buy milk" to be visible', page).result.category == "product_defect"


def test_a_fork_sends_no_write_beacon_or_frame_again(stage, run, site):
    script = (
        f"navigator.sendBeacon('/api/beacon', 'b'); socket.send('frame'); {post('/api/pay')}.then(() => say('Paid'))"
    )
    page = button(script) + "<script>const socket = new WebSocket(location.href.replace('http', 'ws'))</script>"
    parent = run('- Click "Save"\n- Expect "Paid" to be visible', page)
    assert parent.passed
    assert stage.fork(parent, "step:2").passed
    assert sorted(path for path, _ in site.writes) == ["/api/beacon", "/api/pay", "socket"]


def test_a_fork_does_not_let_a_worker_speak_again(stage, run, site):
    site.pages["/w.js"] = (
        "onmessage = () => { const socket = new WebSocket(location.origin.replace('http', 'ws'));"
        "socket.onopen = () => { socket.send('pay'); postMessage('Paid') } }"
    )
    page = button("worker.postMessage(1)")
    page += "<script>const worker = new Worker('/w.js'); worker.onmessage = ({data}) => say(data)</script>"
    parent = run('- Click "Save"\n- Expect "Paid" to be visible\n- Expect "Save" to be visible', page)
    assert parent.passed
    assert stage.fork(parent, "step:3").result.status == "failed"
    assert site.writes == [("socket", "pay")]


def test_a_double_click_is_not_made_as_two_clicks(run, site):
    assert run('- Double-click "Save"', button(post("/api/pay"))).result.category == "incurable"
    assert site.writes == []


def test_a_secret_is_in_no_picture(run):
    taken = set()
    for style in ("normal", "bold"):
        shown = f"<p style='font: {style} 16px monospace'>{SECRETS['CARD']}</p>"
        ran = run(
            '- Expect the page to look like "a" within 1 second', f"{shown}<div style='height: 150vh'></div>{shown}"
        )
        with open(ran.result.screenshot, "rb") as window:
            taken.add((window.read(), ran.state.pictures["a"].actual))
    assert len(taken) == 1


def test_typing_replaces_what_a_number_field_holds(run, site):
    send = "fetch('/api/n', {method: 'POST', body: n.value}).then(() => say('Saved'))"
    page = f"<label>Stamps <input id=n type=number value=0></label>{button(send)}"
    assert run('- Type "5" into the Stamps field\n- Click "Save"', page).passed
    assert site.writes == [("/api/n", "5")]
