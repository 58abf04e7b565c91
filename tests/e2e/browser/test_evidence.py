"""Evidence must be new and whole, and what is cuelog's own trouble is not blamed on the page."""

import ssl
import subprocess
from functools import partial

import pytest

from tests.support.site import Site


@pytest.fixture
def run(run):
    """Most of these steps must fail, and wait out their time first."""
    return partial(run, timeout=2)


def toast(text):
    return f"""<button onclick="say('{text}'); did('sent'); setTimeout(() => say(''), 200)">Send</button>"""


def test_a_brief_error_is_no_progress_note_whatever_its_grammar(run):
    steps = '- Click "Send"\n- Expect "{}" not to be visible'
    assert "showed briefly" in run(steps.format("Something went wrong"), toast("Something went wrong")).result.reason
    assert run(steps.format("Sending"), toast("Sending…")).passed


def test_an_alert_that_came_and_went_is_counted(run):
    page = "<button onclick=\"bad.textContent = 'Too big'; setTimeout(() => bad.textContent = '', 200)\">Send</button>"
    assert "showed briefly" in run('- Click "Send"\n- Expect no alerts', page + "<p role=alert id=bad>").result.reason


def test_a_success_that_is_taken_back_proves_nothing(run):
    page = """<button onclick="say('Booking made'); setTimeout(() => say('Card declined'), 200)">Book</button>"""
    assert run('- Click "Book"\n- Expect "Booking made" to be visible', page).category == "product_defect"


def test_a_success_that_an_error_follows_proves_nothing(run):
    script = "say('Saved'); setTimeout(() => { say(''); bad.textContent = 'Try later' }, 200)"
    page = f'<button onclick="{script}">Save</button><p role=alert id=bad></p>'
    assert run('- Click "Save"\n- Expect "Saved" to be visible', page).category == "product_defect"


def test_a_drag_that_only_styles_the_card_has_done_nothing(run):
    page = """<p draggable=true ondragstart="this.className = 'lifted'" ondragend="this.className = ''">Report</p>
    <p ondragover="event.preventDefault()">Done</p>"""
    assert run('- Drag "Report" to "Done"', page).category == "product_defect"


GUESTS = """<p role=status id=note></p><form><input aria-label=Name required><button>Add</button></form><script>
$('form').onsubmit = async (event) => {
  event.preventDefault(); await fetch('/api', {method: 'POST'}); $('form').reset(); note.textContent = 'Added' }</script>"""


def test_an_old_message_proves_nothing_after_a_blocked_submit(run):
    typing, adding = '- Type "Ana" into the Name field\n', '- Click "Add"\n- Expect "Added" to be visible\n'
    assert "was there before" in run(typing + adding + adding, GUESTS).result.reason
    assert run(typing + adding + typing + adding, GUESTS).passed


def test_a_download_is_evidence_once(run, site):
    site.pages["/file"] = "id,name"
    page = """<a href="/file?download=a.csv">Export</a> <button onclick="say('Done')">Export again</button>"""
    first, check = '- Click "Export"\n', '- Expect a download named "a.csv"\n'
    assert "nothing new" in run(first + check + '- Click "Export again"\n' + check, page).result.reason
    assert run(first + check + first + check, page).passed
    assert '"id,name"' in run(first + '- Expect a download containing "total"', page).result.reason


def test_a_page_that_is_saved_under_a_files_name_is_not_that_file(run, site):
    site.pages["/gate"] = "<!doctype html><h1>Log in</h1>"
    steps = '- Click "Bill"\n- Expect a download named "{}"'
    assert "web page" in run(steps.format("a.pdf"), "<a href=/gate download=a.pdf>Bill</a>").result.reason
    assert run(steps.format("a.html"), "<a href=/gate download=a.html>Bill</a>").passed
    assert "is empty" in run(steps.format("a.pdf"), "<a href=data:, download=a.pdf>Bill</a>").result.reason
    site.pages["/gate"] = "Traceback (most recent call last):"
    assert "server's message" in run(steps.format("a.pdf"), "<a href=/gate download=a.pdf>Bill</a>").result.reason


@pytest.mark.parametrize(
    ("contents", "status"), [("PK%03%04%C8%9B%FA", "passed"), ("PK%03%04%EF%BF%BD", "failed"), ("UEsDBBQA", "failed")]
)
def test_a_file_whose_bytes_were_saved_as_text_is_not_that_file(run, contents, status):
    page = f"<a href=data:,{contents} download=a.zip>Export</a>"
    assert run('- Click "Export"\n- Expect a download named "a.zip"', page).result.status == status


@pytest.mark.parametrize(("status", "passes"), [(403, False), (500, False), (404, True)])
def test_nothing_is_absent_from_a_page_whose_data_was_refused(run, status, passes):
    page = f"<h1>Orders</h1><script>fetch('/api/orders?status={status}')</script>"
    for step in ('Expect "Overdue" not to be visible', 'Click "Dismiss" if visible'):
        assert (run(f"- {step}", page).result.status == "passed") is passes


def test_nothing_is_absent_from_a_log_in_form_that_a_write_ran_into(run, site):
    site.page("<form><input aria-label=User><input type=password><button>Log in</button></form>", "/gate")
    page = """<p>Ana</p><form method=post action="/api/end?to=/gate"><button>Delete</button><button>Log out</button></form>"""
    assert "log-in form" in run('- Click "Delete"\n- Expect "Ana" to be gone', page).result.reason
    assert run('- Click "Log out"\n- Expect "Ana" to be gone', page).passed


def test_a_dead_button_is_not_excused_by_an_active_row(run):
    page = "<ul><li class=active><button>Archive</button><li><button>Open</button></ul>"
    assert run('- Click "Archive"', page).category == "product_defect"


def test_set_commits_the_value(run, site):
    page = """<input aria-label=Day onblur="did(this.value)">"""
    assert run('- Set the Day field to "2031-05-17"', page).passed
    assert site.did == ["2031-05-17"]


def test_a_fill_does_not_go_to_a_field_that_took_the_focus(run, site):
    page = """<input aria-label=Name id=a><input aria-label=Note id=b oninput="did('note')">
    <script>a.addEventListener('focus', () => Promise.resolve().then(() => b.focus()), {once: true})</script>"""
    assert run('- Type "Ana" into the Name field', page).passed
    assert site.did == []


def test_an_upload_that_the_page_throws_away_fails(run, tmp_path):
    (tmp_path / "a.txt").write_text("a")
    step = f'- Upload "{tmp_path / "a.txt"}" to the Photo field'
    assert (
        "did not take it"
        in run(step, """<input type=file aria-label=Photo onchange="this.value = ''">""").result.reason
    )
    answers = """<input type=file aria-label=Photo onchange="say('{}'); this.value = ''">"""
    assert run(step, answers.format("Got a.txt")).passed
    assert run(f'{step}\n- Expect "Got it" to be visible', answers.format("Got it")).passed
    assert "has arrived" in run(step, answers.format("Choose a JPG")).result.reason
    keeps = """<label>Photo <input type=file hidden onchange="say('{}')"></label>"""
    assert "has arrived" in run(step, keeps.format("Only JPG files, please")).result.reason
    assert run(step, keeps.format("1 file chosen")).passed
    for drawn, status in (
        ("No files", "failed"),
        ("Only PDF files, please", "failed"),
        ("<canvas></canvas>", "passed"),
    ):
        redraws = f"""<input type=file aria-label=Photo onchange="m.innerHTML = '{drawn}'; this.value = ''"><p id=m>"""
        assert run(step, redraws).result.status == status
    refuses = (
        """<input type=file aria-label=Photo onchange="m.append('Only PNG'); this.value = ''"><p id=m role=alert>"""
    )
    assert "did not take it" in run(step, refuses).result.reason
    assert run(step + '\n- Expect "Only PNG" to be visible', refuses).passed
    keeps = """<input type=file aria-label=Photo onchange="m.append('{}')"><p id=m role=alert>"""
    assert "Error: only PNG" in run(step, keeps.format("Error: only PNG")).result.reason
    assert run(step, keeps.format("File added")).passed
    plain = keeps.replace(" role=alert", "")
    assert "was skipped" in run(step, plain.format("a.txt was skipped")).result.reason
    skips = plain.format("a.txt was skipped")
    assert run(f'{step}\n- Expect "a.txt" to be visible', skips).result.status == "failed"
    assert run(f'{step}\n- Expect "was skipped" to be visible', skips).passed
    assert run(step, plain.format("a.txt is ready")).passed


@pytest.mark.parametrize(("label", "status"), [("for=lost", "failed"), ("for=lost onclick=photo.click()", "passed")])
def test_a_file_is_given_only_where_a_press_on_the_label_asks_for_one(run, tmp_path, label, status):
    (tmp_path / "a.txt").write_text("a")
    page = (
        f"<label {label} style=cursor:pointer>Choose photo</label><input id=photo type=file hidden onchange=say(value)>"
    )
    assert run(f'- Upload "{tmp_path / "a.txt"}" to "Choose photo"', page).result.status == status


def test_an_upload_that_shows_later_is_left_to_a_check(run, tmp_path):
    (tmp_path / "a.txt").write_text("a")
    step = f'- Upload "{tmp_path / "a.txt"}" to "Browse"'
    page = """<button onclick="const input = Object.assign(document.createElement('input'), {type: 'file'});
    input.onchange = () => setInterval(() => say(input.files[0].name), 250); input.click()">Browse</button>"""
    assert run(f'{step}\n- Expect "a.txt" to be visible within 2 seconds', page).passed
    assert run(f'{step}\n- Expect "Browse" to be visible', page).result.status == "failed"


def test_a_page_may_copy(run):
    page = """<button onclick="navigator.clipboard.writeText('a').then(() => say('Copied'))">Copy</button>"""
    assert run('- Click "Copy"\n- Expect "Copied" to be visible', page).passed


def test_a_page_may_replace_eval_and_still_gets_its_own(run):
    page = """<button onclick="say(window.eval('1'))">Go</button><script>window.eval = () => 'Refused'</script>"""
    assert run('- Click "Go"\n- Expect "Refused" to be visible', page).passed


@pytest.mark.tour
def test_a_page_that_reloads_for_ever_shows_no_error_of_ours(run):
    ran = run('- Click "Save"', "<script>setTimeout(() => location.reload(), 5)</script>")
    assert ran.result.status == "failed"
    assert "TypeError" not in ran.result.reason


def test_an_untrusted_certificate_names_its_setting(run, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
    subprocess.run([*make, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    site = Site()
    site.socket = context.wrap_socket(site.socket, server_side=True)
    with site:
        ran = run('- Expect "Hello" to be visible', "", url=site.url.replace("http:", "https:"))
    assert ran.category == "infrastructure"
    assert "IGNORE_HTTPS_ERRORS" in ran.result.remedy


def test_a_write_that_begins_after_the_page_seemed_at_rest_is_waited_for(run, site):
    # cuelog asks whether the pane is still there once the scroll has settled. On a busy machine, a frame is that late.
    page = """<div style="height: 3000px"></div><script>let sent; onscroll = () => Object.defineProperty(
      document.scrollingElement, "isConnected", {get: () => (sent ??= fetch("/api/more?delay=200", {method: "POST"}), true)}
    )</script>"""
    ran = run("- Scroll to the bottom", page)
    assert ran.passed
    assert [path for path, _ in site.writes] == ["/api/more"]
