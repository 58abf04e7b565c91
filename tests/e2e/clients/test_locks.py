"""Lock files: what they hold, when they change, and what comes of a damaged one."""

import json

import pytest

from cuelog.clients.submit.lock_file import parse_lock, render_lock
from cuelog.schemas import events as e
from cuelog.schemas.errors import BadInput
from tests.support.django_site import ROOT
from tests.support.site import Site

STEPS = """
1. Type "{{ secrets.PASSWORD }}" into the Key field
2. Click "Edit" in the row containing "{{ who }}"
3. Type "{{ run.unique }}" into the Note field
4. Click "Save"
5. Read the status into said
"""


def shop(people, clock):
    row = """<tr><td>{0}<td>{0}@example.com<td><a href="/people/{0}">{0} Profile</a>
      <button id="edit-{1}" data-testid="edit-{0}" aria-label="Edit {0}" onclick="edit('{0}', {1})">Edit</button>"""
    return f"""<label>Key <input name="key"></label><a href="/log?at={clock}">Log {clock}</a>
      <table>{"".join(row.format(name, number) for name, number in people.items())}</table>
      <dialog><h2></h2><label>Note <input id=":r{clock}:"></label><button>Save</button></dialog><p role="status"></p>
      <script>function edit(name, id) {{ $("h2").textContent = "About " + name; $("dialog").showModal();
        $("dialog button").onclick = async () => {{ await fetch(`/api/people/${{id}}/${{$("dialog input").value}}`, {{method: "PUT"}});
          $("dialog").close(); $("[role=status]").textContent = "Saved at {clock}" }} }}</script>"""


@pytest.fixture
def lock(tmp_path):
    return tmp_path / "test.cue.lock"


def sources(ran):
    assert ran.passed
    return [step.source for step in ran.result.steps]


def test_a_lock_file_is_the_same_for_other_ports_values_rows_and_times(run, lock):
    assert sources(run(STEPS, shop({"Ann": 11, "Bob": 12}, 1015), variables={"who": "Bob"})) == ["grammar"] * 5
    first, written = lock.read_bytes(), lock.stat().st_mtime_ns
    with Site() as other:
        other.page(shop({"Cyd": 907, "Dot": 33, "Eve": 5}, 2359))
        again = run(STEPS, url=other.url, variables={"who": "Cyd"})
        assert sources(again) == ["recipe"] * 5 and not again.result.heals and lock.stat().st_mtime_ns == written
        lock.unlink()
        assert run(STEPS, url=other.url, variables={"who": "Dot"}).passed
    assert lock.read_bytes() == first
    assert json.loads(first)["recipes"][4]["commands"][0]["effect"] == {"writes": ["PUT /api/people/*/*"]}
    assert not any(data in first for data in (b"Bob", b"Ann", b"127.0", b"Tree", b"1015"))


BUTTONS = """<button id="a" onclick="say('a')">Go</button><button onclick="$('dialog').showModal()">More</button>
  <dialog><h2>More</h2><button id="b" onclick="this.parentNode.close()">Go</button></dialog>"""


def test_an_edit_leaves_the_other_steps_recipes_alone(run, lock):
    assert run('1. Click "More"\n2. Click "Go"\n3. Expect the dialog to be gone', BUTTONS).passed
    before = parse_lock(lock.read_bytes())
    ran = run("1. Click “Go”.\n2. click `More` within 5 seconds\n3. Click 'Go'")
    assert sources(ran) == ["grammar", "recipe", "recipe"] and not ran.result.heals
    after = parse_lock(lock.read_bytes())
    assert [entry.commands for entry in after[2:]] == [entry.commands for entry in before[1:3]]


def test_only_a_run_that_passes_and_is_not_strict_writes(run, lock, stage):
    failed = run('1. Click "More"\n2. Expect "Less" to be visible', BUTTONS, timeout=0.5)
    assert run('1. Click "More"\n2. Click "Go"', strict=True).passed and not lock.exists()
    assert stage.fork(failed, "failed", scenario_path=lock.with_suffix(".md")).passed
    assert [bool(entry.commands) for entry in parse_lock(lock.read_bytes())] == [True] * 3


def test_a_fork_of_an_older_scenario_keeps_the_recipes_of_the_newer(run, lock, stage):
    older = run('1. Click "Go"', BUTTONS)
    assert run('1. Click "Go"\n2. Click "More"').passed
    before = lock.read_bytes()
    assert stage.fork(older, "step:1").passed and lock.read_bytes() == before


def test_a_row_s_checkbox_does_not_bring_the_row_s_data(run, lock):
    page = "<table><tr><td><input type=checkbox><td>Ann Aalto<td>k-one<tr><td><input type=checkbox><td>Bob Brook<td>k-two</table>"
    steps = '1. Check the checkbox in the row containing "{{ key }}"'
    assert run(steps, page, variables={"key": "k-one"}).passed and "Aalto" not in lock.read_text()
    assert run(steps, variables={"key": "k-two"}, strict=True, timeout=1).passed


def test_the_gate_refuses_a_check_that_cannot_fail(run, lock):
    assert run("1. Expect at least {{ n }} rows\n2. Expect at least 1 button", BUTTONS, variables={"n": "0"}).passed
    assert [bool(entry.commands) for entry in parse_lock(lock.read_bytes())] == [True, False, True]


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda text: text.replace('  "recipes"', '<<<<<<< HEAD\n  "recipes"'), r"lock:3: .*merge markers"),
        (lambda text: text[:-20], "damaged"),
        (lambda text: text.replace('"step"', "step"), r"lock:5: .*damaged"),
        (lambda text: text.replace('"button"', "7"), "damaged"),
        (lambda text: text.replace('"format": 1', '"format": 9'), "Upgrade"),
        (lambda text: "", "damaged"),
    ],
)
def test_a_damaged_lock_file_is_an_error_and_is_left_as_it_is(run, lock, damage, said):
    lock.write_text(damaged := damage((ROOT / "tests/recorded/2.cue.lock").read_text()))
    with pytest.raises(BadInput, match=said):
        run('1. Click "More"')
    assert lock.read_text() == damaged


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_released_lock_file_opens_whole_however_it_was_saved(encoding):
    text = (ROOT / "tests/recorded/2.cue.lock").read_text()
    assert render_lock(parse_lock(text.replace("\n", "\r\n").encode(encoding))).decode() == text


def test_a_heal_in_one_scenario_is_a_hint_for_those_beside_it(run, lock, site):
    page = """<button id="go" onclick="did('go')">Send</button>"""
    assert run('1. Click "Send"', page).passed and run('1. Click "Send"', page.replace("Send", "Post")).passed
    lock.rename(lock.with_name("other.cue.lock"))
    lock.with_name("damaged.cue.lock").write_text("{")
    assert run('1. Click "Send"', timeout=1, strict=True).category == "incurable"
    ran = run('1. Click "Send"')
    assert ran.passed and ran.result.steps[0].healed and list(ran.state.request.hints) == ['Click "Send"']


def test_the_ladder_records_each_try_and_what_worked_is_tried_first_later(run):
    page = """<label>Code <input onkeydown="window.keyed = event.isTrusted" oninput="if (!window.keyed) this.value = ''; window.keyed = false"></label>"""
    steps = '1. Type "12" into Code\n2. Type "34" into Code'

    def tries(ran):
        return [(each.step, each.attempt, each.confidence) for each in ran.events(e.StepStarted)[1:]]

    assert tries(run(steps, page)) == [(1, 1, 0.9), (1, 2, 0.72), (2, 1, 0.9)]
    assert tries(run(steps)) == [(1, 1, 1.0), (2, 1, 1.0)]
