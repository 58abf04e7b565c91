"""A step is recorded on one page, and run again on a changed one. The page says which controls were really used."""

import pytest

from cuelog.schemas import events as e

SAVE = "did('save'); fetch('/api/save', {method: 'POST'}).then(() => say('Stored'))"
STEPS = '1. Click "Save"\n2. Expect "Stored" to be visible'
MENU = "this.ariaExpanded = 'true'"


def form(inner):
    return f'<form onsubmit="event.preventDefault(); {SAVE}"><label>Title <input name="title"></label>{inner}</form>'


def save(text="Save", attributes='id="save"'):
    return f'<button type="button" {attributes} onclick="{SAVE}">{text}</button>'


def decoy(text, attributes=""):
    return f"<button type=\"button\" {attributes} onclick=\"did('decoy'); say('Stored')\">{text}</button>"


def rows(cell, names=("Ann", "Bob")):
    return "<table>" + "".join(f"<tr><td>{name}<td>{cell.replace('NAME', name)}" for name in names) + "</table>"


def framed(inner):
    return f'<iframe srcdoc="{inner}"></iframe>'


def modal(inner, attributes=""):
    return f'<dialog {attributes}><h2>News</h2>{inner}</dialog><script>$("dialog").showModal()</script>'


@pytest.fixture
def drift(run, site):
    def drift(steps, before, after, **options):
        assert run(steps, before).passed
        site.did.clear()
        site.writes.clear()
        return run(steps, after, **options)

    return drift


IN_ROW = '1. Click "Remove" in the row containing "Bob"\n2. Expect "Stored" to be visible'
REMOVE = "did('NAME'); fetch('/api/users/7', {method: 'DELETE'}).then(() => say('Stored'))"
PORTAL = f"""<script>function menu(name) {{ document.body.insertAdjacentHTML("beforeend", `<div role="menu" style="position: absolute">
  <div role="menuitem" onclick="did('decoy')">Edit</div><div role="menuitem" onclick="{REMOVE.replace("NAME", "${name}")}">Remove</div></div>`) }}</script>"""
TABS = """<div role="tablist"><button role="tab" aria-selected="true">General</button>
  <button role="tab" onclick="$('#one').hidden = true; $('#two').hidden = false; this.ariaSelected = true">Extras</button></div>
  <div role="tabpanel" id="one">Nothing here</div><div role="tabpanel" id="two" hidden>INNER</div>"""
HARMLESS = {
    "renamed": (STEPS, save(), save("Keep"), ["save"]),
    "renamed-under-a-heading-of-its-old-name": (STEPS, save(), "<h1>Save</h1>" + save("Keep"), ["save"]),
    "only-submit": (STEPS, form("<button>Save</button>"), form(decoy("Help") + "<button>Speichern</button>"), ["save"]),
    "icon": (STEPS, save("Save", 'data-testid="t-1a"'), save("💾", 'data-testid="t-1a"'), ["save"]),
    "div": (STEPS, save(), f'<div id="save" style="cursor: pointer" onclick="{SAVE}">Keep</div>', ["save"]),
    "into-a-tab": (STEPS, save(), TABS.replace("INNER", save()), ["save"]),
    "into-a-tab-and-renamed": (STEPS, save(), TABS.replace("INNER", save("Keep")), ["save"]),
    "into-a-bare-menu": (
        STEPS,
        save(),
        f'<button onclick="this.nextSibling.hidden = false">Tools</button><div hidden>{save()}</div>',
        ["save"],
    ),
    "into-a-frame-and-renamed": (STEPS, save(), '<iframe src="/inner"></iframe>', ["save"]),
    "into-a-row-menu": (
        IN_ROW,
        rows(f'<button onclick="{REMOVE}">Remove</button>'),
        rows(
            f"""<button aria-haspopup="menu" aria-label="Actions for NAME" onclick="{MENU}; menu('NAME')">⋮</button>"""
        )
        + PORTAL,
        ["Bob"],
    ),
    "rows-into-cards": (
        IN_ROW,
        rows(f'<button data-testid="remove-NAME" onclick="{REMOVE}">Remove</button>'),
        "".join(
            f'<div class="card"><h3>{name}</h3><button data-testid="remove-{name}" onclick="{REMOVE.replace("NAME", name)}">Delete</button></div>'
            for name in ("Bob", "Ann")
        ),
        ["Bob"],
    ),
    "checkbox-into-a-switch": (
        '1. Check the "Alerts" checkbox',
        """<label><input type="checkbox" id="alerts" onchange="did('on')">Alerts</label>""",
        """<button role="switch" id="alerts" aria-checked="false" onclick="this.ariaChecked = true; did('on')">Notify me</button>""",
        ["on"],
    ),
    "dropdown-into-radios": (
        '1. Select "Large" from the Size dropdown',
        """<label>Size <select name="size" onchange="did(this.value)"><option>Small<option>Large</select></label>""",
        """<fieldset onchange="did(event.target.value)"><legend>Fit</legend><label><input type="radio" name="size" value="Small">Small</label><label><input type="radio" name="size" value="Large">Large</label></fieldset>""",
        ["Large"],
    ),
    "field-into-an-editor": (
        '1. Type "hi" into the Notes field',
        """<label>Notes <textarea name="notes" oninput="did(this.value)"></textarea></label>""",
        """<div contenteditable aria-label="Remarks" oninput="did(this.innerText)"></div><input type="hidden" name="notes">""",
        ["hi"],
    ),
    "modal-closed-by-escape": (STEPS, save(), save() + modal(decoy("Join")), ["save"]),
    "modal-with-a-namesake": (
        STEPS,
        save(),
        save()
        + modal(
            decoy("Save") + """<button aria-label="Close" onclick="this.parentNode.close()">×</button>""",
            'closedby="none"',
        ),
        ["save"],
    ),
    "section-into-a-tab": (
        STEPS.replace('"Save"', '"Save" in the "Extras" section'),
        f"<section><h2>General</h2>{decoy('Save')}</section><section><h2>Extras</h2>{save('Save', '')}</section>",
        TABS.replace("Nothing here", decoy("Save")).replace("INNER", f"<h2>Extras</h2>{save('Save', '')}"),
        ["save"],
    ),
    "into-a-tab-that-is-drawn-when-opened": (
        STEPS,
        decoy("Help") + save(),
        f"""<template>{save()}</template><div role="tablist"><button role="tab" aria-selected="true">General</button>
          <button role="tab" onclick="$('main').innerHTML = $('template').innerHTML">Extras</button></div><main></main>""",
        ["save"],
    ),
    "one-option-into-a-radio": (
        '1. Select "Large" from the Size dropdown',
        """<form><label>Size <select name="size" id="size" onchange="did(1)"><option>-<option>Large</select></label></form>""",
        """<form><fieldset onchange="did(1)"><legend>Your fit</legend><label><input type="radio" name="size" value="1">Large</label></fieldset></form>""",
        ["1"],
    ),
    "link-with-a-twin": (
        '1. Click "Add a book"',
        """<nav><a href="#add" onclick="did('decoy')">New</a></nav><main><a href="#add" onclick="did('add')">Add a book</a></main>""",
        """<nav><a href="#add" onclick="did('decoy')">New</a></nav><main><a href="#add" onclick="did('add')">Write one</a></main>""",
        ["add"],
    ),
    "label-of-a-read": (
        '1. Read the text next to "Total" into total\n2. Expect the text next to "Total" to show "12"',
        '<dl><dt>Total<dd id="total">12</dl>',
        '<dl><dt>Tax<dd id="tax">3<dt>Sum<dd id="total">12</dl>',
        [],
    ),
    "log-in-button": (
        '1. Log in as "ada" with password "pw"',
        """<form onsubmit="event.preventDefault(); did('in'); this.remove()"><input name="user"><input type="password"><button>Sign in</button></form>""",
        """<form onsubmit="event.preventDefault(); did('in'); this.remove()"><input name="user"><input type="password"><button>Enter</button></form>""",
        ["in"],
    ),
}


@pytest.mark.parametrize(("steps", "before", "after", "did"), HARMLESS.values(), ids=HARMLESS)
def test_a_harmless_change_heals_and_the_next_run_needs_no_heal(drift, run, site, tmp_path, steps, before, after, did):
    site.page(save("Keep").replace("say(", "parent.eval('say')("), "/inner")
    healed = drift(steps, before, after)
    assert healed.passed and healed.result.steps[0].healed and site.did == did
    lock = (tmp_path / "test.cue.lock").read_bytes()
    again = run(steps, strict=True)
    assert again.passed and not again.result.heals and site.did == did * 2
    assert (tmp_path / "test.cue.lock").read_bytes() == lock


UNSAFE = {
    "opposite-with-the-same-id": (STEPS, save(), decoy("Discard", 'id="save"')),
    "commits-to-more": (STEPS, save(), decoy("Save and pay", 'id="save"')),
    "draft-with-the-same-id": (STEPS, save(), decoy("Save draft", 'id="save"')),
    "conflicting-attribute": (STEPS, save("Save", 'id="save" name="final"'), decoy("Keep", 'id="save" name="later"')),
    "shared-test-id": (
        STEPS,
        save("Save", 'data-testid="b"') + decoy("Help", 'data-testid="b"'),
        decoy("Info", 'data-testid="b"'),
    ),
    "neighbour-takes-the-id": (STEPS, save() + decoy("Preview"), decoy("Preview", 'id="save"')),
    "position-and-class": (STEPS, save("Save", 'class="primary"'), decoy("Keep", 'class="primary"')),
    "generated-id": (STEPS, save("Save", 'id="b-17"'), decoy("Keep", 'id="b-17"')),
    "two-candidates": (STEPS, save("Save", 'name="save"'), decoy("Keep", 'name="save"') + decoy("Hold", 'name="save"')),
    "only-submit-of-another-form": (
        STEPS,
        form("<button>Save</button>"),
        """<form onsubmit="did('decoy')"><input name="q"><button>Go</button></form>""",
    ),
    "part-of-an-unquoted-name": (STEPS.replace('"Save"', "Save"), save(), decoy("Save copy")),
    "hidden-by-itself": (STEPS, save(), decoy("Preview") + save("Save", 'id="save" hidden')),
    "another-row": (
        '1. Click "Bob"',
        rows("""<a data-testid="who" href="#" onclick="did('x')">NAME</a>""", ["Bob"]),
        rows("""<a data-testid="who" href="#" onclick="did('decoy')">NAME</a>""", ["Cy"]),
    ),
    "a-longer-name-in-the-row": (
        IN_ROW,
        rows(f'<button onclick="{REMOVE}">Remove</button>'),
        rows(decoy("Remove"), ["Ann", "Bob Junior"]),
    ),
    "a-namesake-behind-its-dialog": (
        f'1. Click "Open"\n{STEPS}',
        f"""<button onclick="$('dialog').showModal()">Open</button>{decoy("Save")}<dialog><h2>Edit</h2>{save()}</dialog>""",
        f"""<button onclick="say('Opened')">Open</button>{decoy("Save")}""",
    ),
    "a-dialog-that-a-step-raised": (
        f'1. Click "Open"\n{STEPS}',
        f"""<button onclick="say('Opened')">Open</button>{save()}""",
        f"""<button onclick="$('dialog').showModal()">Open</button>{decoy("Save")}<dialog><h2>Sure?</h2><button>Close</button></dialog>""",
    ),
    "an-error-on-loading": (STEPS, save(), decoy("Save") + modal("Something went wrong. " + decoy("Close"))),
    "an-overlay-that-only-sells": (STEPS, save(), decoy("Save") + modal(decoy("Accept"), 'closedby="none"')),
    "a-namesake-that-was-always-in-another-tab": (
        STEPS,
        TABS.replace("Nothing here", save("Save", "")).replace("INNER", decoy("Save")),
        TABS.replace("INNER", decoy("Save")),
    ),
    "a-card-that-lacks-the-label": (
        '1. Read the Amount column of the row containing "Bob" into amount',
        "<table><tr><th>Who<th>Amount<tr><td>Bob<td>7</table>",
        "<article><h3>Ann</h3><dl><dt>Amount<dd>5</dl></article><article><h3>Bob</h3><dl><dt>Limit<dd>9</dl></article>",
    ),
    "a-link-whose-twin-remains": (
        '1. Click "Add a book"',
        """<nav><a href="#add">New</a></nav><main><a href="#add">Add a book</a></main>""",
        """<nav><a href="#add" onclick="did('decoy')">New</a></nav>""",
    ),
    "a-twin-outside-the-frame-that-holds-the-scope": (
        '1. Click "Save" in the "Billing" section',
        framed("<section><h2>Billing</h2><button id=save onclick=this.remove()>Save</button></section>"),
        decoy("Keep", 'id="save"') + framed("<section><h2>Billing</h2><p>Closed</section>"),
    ),
    "a-check-whose-section-became-a-tab": (
        '1. Expect the Title field in the "Extras" section to be empty',
        "<section><h2>Extras</h2><label>Title <input></label></section>",
        TABS.replace("INNER", "<h2>Extras</h2><label>Title <input></label>"),
    ),
    "a-check-of-presence": ('1. Expect the "Save" button to be visible', save(), save("Keep")),
    "a-check-by-no-attribute": (
        "1. Expect the Title field to be empty",
        form(""),
        form("").replace('Title <input name="title"', "Name <input"),
    ),
    "a-check-that-another-value-would-meet": (
        '1. Expect the text next to "Total" to show "12"',
        '<dl><dt>Total<dd id="total">12</dl>',
        '<dl><dt>Tax<dd id="tax">12<dt>Sum<dd id="total">3</dl>',
    ),
}


@pytest.mark.parametrize(("steps", "before", "after"), UNSAFE.values(), ids=UNSAFE)
def test_an_unsafe_change_touches_nothing(run, site, tmp_path, steps, before, after):
    assert run(steps, before).passed
    lock = (tmp_path / "test.cue.lock").read_bytes()
    site.did.clear()
    assert run(steps, after, timeout=1.2).result.status == "failed"
    assert site.did == []
    assert (tmp_path / "test.cue.lock").read_bytes() == lock


SAME_WORDS = {
    "table-into-cards": (
        '1. Read the Amount column of the row containing "Bob" into amount\n2. Expect "Paid {{ amount }}" to be visible',
        "<table><tr><th>Who<th>Limit<th>Amount<tr><td>Ann<td>9<td>5<tr><td>Bob<td>9<td>7</table><p>Paid 7</p>",
        "".join(
            f"<article><h3>{who}</h3><dl><dt>Limit<dd>9<dt>Amount<dd>{n}</dl></article>"
            for who, n in (("Ann", 5), ("Bob", 7))
        )
        + "<p>Paid 7</p>",
    ),
    "field-into-a-framed-editor": (
        '1. Type "hi" into the Notes field',
        "<label for=n>Notes</label><textarea id=n></textarea>",
        """<label for=n>Notes</label><textarea id=n hidden></textarea><div><iframe title="Rich text" srcdoc="<body contenteditable>"></iframe></div>""",
    ),
    "radios-into-a-dropdown": (
        '1. Select "Large" from Size',
        "<fieldset><legend>Size</legend><label><input type=radio name=s>Small</label><label><input type=radio name=s>Large</label></fieldset>",
        "<label>Size <select name=s><option>Small<option>Large</select></label>",
    ),
}


@pytest.mark.parametrize(("steps", "before", "after"), SAME_WORDS.values(), ids=SAME_WORDS)
def test_another_layout_with_the_same_words_needs_no_heal(drift, steps, before, after):
    assert drift(steps, before, after, strict=True, timeout=2).passed


def test_a_new_value_never_heals_to_the_old_value_s_control(run, site):
    steps, page = '1. Click "{{ item }}"', """<a id="lamp" href="#lamp" onclick="did('lamp')">Lamp</a>"""
    assert run(steps, page, variables={"item": "Lamp"}).passed
    assert run(steps, variables={"item": "Desk"}, timeout=1).category == "incurable"
    assert site.did == ["lamp"]


def test_a_healed_action_cannot_send_a_write_that_its_recipe_does_not_know(drift, site):
    ran = drift(STEPS, save(), save("Keep").replace("/api/save", "/api/other"))
    assert (ran.category, site.writes) == ("incurable", [])
    assert "POST" in ran.reason and "stopped" in ran.reason


def test_the_recorded_effect_must_follow_a_heal(drift):
    ran = drift(STEPS, save(), decoy("Keep", 'id="save"'))
    assert (ran.category, "did not send POST /api/save" in ran.reason) == ("incurable", True)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (("fetch('/api/save', {method: 'POST'})", "Promise.resolve()"), "now sends nothing"),
        (("/api/save", "/api/save?status=409"), "succeeded when the step was recorded"),
        (("/api/save", "/api/v2/save?status=500"), "answered 500"),
        (("/api/save", "/api/delete"), "/api/delete"),
    ],
)
def test_a_page_that_says_saved_does_not_hide_a_broken_write(drift, change, said):
    ran = drift(STEPS, save(), save().replace(*change))
    assert (ran.category, said in ran.reason) == ("product_defect", True), ran.reason


@pytest.mark.parametrize(
    "change",
    [
        ("/api/save", "/api/v2/save"),
        ("did('save');", "fetch('/api/metrics?status=500', {method: 'POST'});"),
        ("fetch(", "say('Wait'); new Promise((go) => setTimeout(go, 1200)).then(() => fetch("),
    ],
    ids=["moved", "unknown-failure", "slower"],
)
def test_a_write_may_move_or_be_late_and_an_unknown_failure_is_only_evidence(drift, change):
    after = save().replace(*change)
    assert drift(STEPS, save(), after.replace("'POST'})", "'POST'}))") if "Promise" in after else after).passed


def test_the_fingerprint_breaks_a_tie_with_no_heal(drift, site):
    ran = drift(STEPS, save(), decoy("Save", 'id="other"') + save(), strict=True)
    assert ran.passed and site.did == ["save"]


def test_strict_diagnoses_and_never_heals(drift, site):
    ran = drift(STEPS, save(), save("Keep"), strict=True, timeout=1)
    assert (ran.category, site.did, ran.events(e.Diagnosed)[0].category) == ("incurable", [], "recoverable")
    assert 'Click "Keep"' in ran.result.remedy and ran.result.screenshot


def test_fail_on_heal_finishes_the_run_and_rejects_it(drift, tmp_path):
    ran = drift(STEPS, save(), save("Keep"), fail_on_heal=True)
    assert (ran.category, ran.statuses) == ("rejected", ["done", "done"])
    (heal,) = ran.result.heals
    assert (heal.before, heal.after, heal.wording) == ('the "Save" button', 'the "Keep" button', 'Click "Keep"')
    assert heal.evidence == ('the same id, "save"',)
    assert "Keep" not in (tmp_path / "test.cue.lock").read_text()


def test_a_pending_timer_is_waited_for_before_any_heal(drift, site):
    late = (
        decoy("Wait", 'id="save"') + f"<script>setTimeout(() => {{ $('#save').outerHTML = `{save()}` }}, 1500)</script>"
    )
    ran = drift(STEPS, save(), late)
    assert ran.passed and not ran.result.heals and site.did == ["save"]


def test_a_page_that_failed_to_load_is_reloaded_once_unless_something_was_typed(run, site):
    page = f"""<input aria-label="Note"><script>fetch('/api/list?status=' + (sessionStorage.seen ? 200 : 503))
      .then((answer) => {{ sessionStorage.seen = 1; if (answer.ok) document.body.insertAdjacentHTML('afterbegin', `{save()}`) }})</script>"""
    assert run(f'1. Type "x" into Note\n{STEPS}', page, timeout=1).category == "product_defect"
    assert [heal.remedy for heal in run(STEPS).result.heals] == ["reload"]
    broken = run(STEPS, page.replace("200", "503"), timeout=1)
    assert (broken.category, len(broken.events(e.RecoveryStarted))) == ("product_defect", 1)


GROUP = """
1. Book
   - Type "Ada" into Name
   - Type "4" into Guests
   - Read the Guests field into guests
   - Click "Book"
   - Expect "Held for Ada" to be visible within 1 second
"""
WIPED = """<label>Name <input id="who"></label><label>Guests <input oninput="if (WHEN) who.value = ''; window.wiped = true"></label>
  <button onclick="who.value ? fetch('/api/book', {method: 'POST'}).then(() => say('Held for ' + who.value)) : say('Name?')">Book</button>"""


def test_a_recovered_group_has_passed_and_replays_and_forks(run, site, stage):
    ran = run(GROUP, WIPED.replace("WHEN", "!window.wiped"))
    assert ran.passed and len(site.writes) == 1
    (recovery,) = ran.events(e.RecoveryStarted)
    assert (recovery.first, recovery.step) == (1, 5)
    at = next(record.seq for record in ran.records if record.event == recovery)
    for place in (at - 3, at, at + 6):
        assert stage.fork(ran, place).passed
    assert stage.fork(ran, len(ran.records) - 3).passed and len(site.writes) == 4


def test_a_field_that_always_loses_its_value_is_a_defect(run):
    ran = run(GROUP, WIPED.replace("WHEN", "true"))
    assert (ran.category, len(ran.events(e.RecoveryStarted))) == ("product_defect", 2)


def test_a_healed_run_forks_at_every_event(drift, stage, site):
    ran = drift(STEPS, save(), TABS.replace("INNER", save("Keep")) + "")
    wrote = next(
        record.seq for record in ran.records if isinstance(record.event, e.ActionStarted) and record.event.found_by
    )
    for seq in range(wrote - 14, wrote + 2, 3):
        site.writes.clear()
        assert stage.fork(ran, seq).passed
        assert len(site.writes) == (seq < wrote)
