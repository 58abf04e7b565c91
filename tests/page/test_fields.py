"""Set and Check on dates, times, switches and sliders. Each page reports what it has really taken."""

import pytest

WAIT = " within 8 seconds"
NAMED_ARROWS = """<button aria-label="Previous month" onclick=draw(-1)>‹</button><b id=heading></b>
  <button aria-label="Next month" onclick=draw(1)>›</button>"""
BARE_ARROW = '<i onclick=draw({}) style="display:inline-block; width:20px; height:20px"></i>'
BARE_ARROWS = (
    "".join(map(BARE_ARROW.format, (-12, -1))) + "<b id=heading></b>" + "".join(map(BARE_ARROW.format, (1, 12)))
)
COMING_ARROWS = """<button id=back aria-label="Previous month" onclick=draw(-1) hidden>‹</button><b id=heading></b>
  <button aria-label="Next year" onclick="draw(12); back.hidden = false">»</button>"""


def picker(field="readonly", arrows=NAMED_ARROWS, locale="en-US", spelling="sv", script=""):
    """A field that holds 9 April 2031. Its calendar also shows days of the months around, and bars each 13th."""
    return f"""<label for=day>Arrival</label> <input id=day {field}>
    <div id=calendar hidden style="position:absolute; width:280px; background:#fff" onmousedown="return false">{arrows}
      <div id=cells style="display:grid; grid-template-columns:repeat(7, 1fr)"></div></div>
    <script>
      let month = 3;
      const at = (number) => new Date(2031, month, number), spell = (date) => date.toLocaleDateString("{spelling}");
      let kept = day.value = spell(at(9));
      function draw(step) {{
        month += step;
        heading.textContent = at(1).toLocaleDateString("{locale}", {{ year: "numeric", month: "long" }});
        cells.replaceChildren(...Array.from({{ length: 42 }}, (_, index) => at(index - 3)).map((date) =>
          Object.assign(document.createElement("button"), {{ textContent: date.getDate(), disabled: date.getDate() == 13,
            onclick() {{ kept = day.value = spell(date); calendar.hidden = true; did(date.toLocaleDateString("sv")) }} }})));
        calendar.hidden = false;
      }}
      day.onclick = () => draw(0);
      {script}
    </script>"""


PICKED = {
    "on": (picker(), "2031-06-30", "2031-06-30"),
    "back, in words": (picker(), "1 March 2031", "2031-03-01"),
    "by arrows with no names": (picker(arrows=BARE_ARROWS), "2028-03-02", "2028-03-02"),
    "by an arrow that comes on the way": (picker(arrows=COMING_ARROWS), "2032-02-03", "2032-02-03"),
    "in German": (picker(locale="de", spelling="de"), "2031-05-06", "2031-05-06"),
    "as the field writes it": (picker(spelling="en-GB"), "06/05/2031", "2031-05-06"),
    "where the order of a typed date is not known": (picker("", spelling="en-US"), "2031-05-06", "2031-05-06"),
    "where typing is thrown away": (picker("", script="day.onblur = () => day.value = kept"), "2031-05-06", "2031-05-06"),
}  # fmt: skip


@pytest.mark.parametrize(("page", "value", "taken"), PICKED.values(), ids=PICKED)
def test_a_day_is_picked_from_a_calendar(run, site, page, value, taken):
    assert run(f'- Set Arrival to "{value}"{WAIT}', page).passed
    assert site.did == [taken]


def test_a_barred_day_fails(run, site):
    assert "does not offer 2031-05-13" in run(f'- Set Arrival to "2031-05-13"{WAIT}', picker()).reason
    assert site.did == []


def test_a_calendar_that_gives_the_day_before_fails(run):
    page = picker().replace("day.value = spell(date)", "day.value = spell(new Date(date - 1))")
    assert 'it holds "2031-05-16"' in run(f'- Set Arrival to "2031-05-17"{WAIT}', page).reason


TYPED = {
    "by its placeholder": ("placeholder=DD.MM.YYYY", "2031-05-06", "06.05.2031"),
    "as written, with no sign of a picker": ("value=2031-04-09", "6 May 2031", "6 May 2031"),
    "a native date": ("type=date", "May 6th, 2031", "2031-05-06"),
    "a native time": ("type=time", "03:45 PM", "15:45"),
    "a native date and time": ("type=datetime-local", "2031-04-09 14:30", "2031-04-09T14:30"),
}


@pytest.mark.parametrize(("field", "value", "taken"), TYPED.values(), ids=TYPED)
def test_a_date_is_typed_as_the_field_wants_it(run, site, field, value, taken):
    assert run(f'- Set Due to "{value}"', f"<input aria-label=Due {field} onblur=did(value)>").passed
    assert site.did == [taken]


def test_a_native_time_is_checked_as_it_shows(run):
    page = "<input aria-label=Ends type=time value=15:45>"
    assert run('- Expect the Ends field to have the value "3:45 PM"', page).passed
    assert run('- Expect the Ends field to have the value "3:45 AM"', page).category == "product_defect"


def test_a_field_that_confirms_by_a_button_gets_that_click(run, site):
    page = """<input id=at aria-label=Start value=09:00 onclick="panel.hidden = false" onblur="value = kept">
    <div id=panel hidden style=position:absolute onmousedown="return false">
      <button onclick="did(kept = at.value); panel.hidden = true">OK</button></div><script>kept = at.value</script>"""
    assert run(f'- Set Start to "3:45 PM"{WAIT}', page).passed
    assert site.did == ["15:45"]


@pytest.mark.parametrize("value", ["new", "2031-05-17"])
@pytest.mark.parametrize("revert", ["value = 'old'", "setTimeout(() => value = 'old', 200)"])
def test_a_value_that_the_page_reverts_as_the_field_is_left_fails(run, value, revert):
    ran = run(f'- Set Code to "{value}"{WAIT}', f'<input aria-label=Code value=old onblur="{revert}">')
    assert 'it holds "old"' in ran.reason


REVERTING = """<form><input id=code aria-label=Code value=5.00 onblur="%s"><input aria-label=Note><button type=reset>Reset</button></form>
<button onclick="fetch('/api', { method: 'POST' }).then(() => say('Saved'))">Save</button>"""


@pytest.mark.parametrize("between", ["", "- Press Tab", '- Type "x" into Note', '- Expect Code to have the value "7"'])
def test_a_write_after_a_typed_value_was_reverted_fails(run, between):
    ran = run(f'- Type "7" into Code\n{between}\n- Click "Save"', REVERTING % "value = '5.00'")
    assert "lost what was typed" in ran.reason


def test_a_write_after_a_typed_amount_was_taken_for_cents_fails(run):
    ran = run('- Type "250" into Code\n- Click "Save"', REVERTING % "value = '$' + (value / 100).toFixed(2)")
    assert "lost what was typed" in ran.reason


NOT_REVERTED = {
    "it is kept": ("7", "", ""),
    "it is only tidied": ("5", "value = (+value).toFixed(2)", ""),
    "it gets its cents": ("250", "value = '$' + (+value).toFixed(2)", ""),
    "a button resets it": ("7", "", '- Click "Reset"'),
    "the scenario has seen it": (
        "7",
        "value = '5.00'",
        '- Press Tab\n- Expect the Code field to have the value "5.00"',
    ),
}


@pytest.mark.parametrize(("typed", "on_blur", "between"), NOT_REVERTED.values(), ids=NOT_REVERTED)
def test_a_write_passes_where_nothing_was_lost_unseen(run, typed, on_blur, between):
    assert run(f'- Type "{typed}" into Code\n{between}\n- Click "Save"', REVERTING % on_blur).passed


def test_set_gives_a_mask_its_keys(run, site):
    page = """<input aria-label=Code onkeydown="if (event.key.length == 1 && !event.ctrlKey) held += event.key"
      oninput="value = held" onblur=did(value)><script>held = ''</script>"""
    assert run('- Set Code to "abc"', page).passed
    assert site.did == ["abc"]


def test_a_time_in_parts_is_given_by_its_units(run):
    part = """<span role=spinbutton tabindex=0 aria-label={} onfocus="textContent = ''"
      onkeydown="textContent += event.key + '{}'">--</span>"""
    page = f"<div role=group aria-label=Start>{part.format('Hours', '')}:{part.format('Minutes', '')} {part.format('AM/PM', 'M')}</div>"
    assert run('- Set Start to "15:45"\n- Expect the Start field to have the value "3:45 PM"', page).passed


SWITCH = """<div role=switch aria-checked=false tabindex=0 onclick="%s">Alerts</div>"""


@pytest.mark.parametrize("state", ["checked", "unchecked"])
def test_a_switch_whose_class_moves_without_its_aria_cannot_be_told(run, state):
    steps = f"- Click the Alerts switch\n- Expect the Alerts switch to be {state}"
    assert "disagree" in run(steps, SWITCH % "classList.add('on')").reason


@pytest.mark.parametrize(
    "script",
    [
        "classList.add('on'); ariaChecked = true",
        "classList.remove('x'); classList.toggle('focus-on'); classList.toggle('focus-on'); ariaChecked = true",
    ],
)
def test_a_switch_whose_class_does_not_contradict_it_is_believed(run, script):
    assert run("- Check the Alerts switch", SWITCH % script).passed


TRACK = """<style>b, i { display: block; width: 40px; height: 16px; background: #ccc } .on i, i.on { background: green }
  i { width: 16px }</style>%s"""
PAINTED_SWITCH = TRACK % '<b role=switch aria-label=Alerts aria-checked=false tabindex=0 onclick="%s"><i></i></b>'
AT_ODDS = {
    "its ARIA moves alone": (PAINTED_SWITCH % "ariaChecked = true", "checked"),
    "its thumb moves alone": (PAINTED_SWITCH % "firstChild.className = 'on'", "unchecked"),
    "it came so": ((PAINTED_SWITCH % "say('Hm')").replace("<b ", "<b class=on "), "unchecked"),
    "the wrapper of its input moves alone": (
        TRACK % """<label onclick="className = 'on'; return false"><input type=checkbox hidden><i></i>Alerts</label>""",
        "unchecked",
    ),
}


@pytest.mark.parametrize(("page", "state"), AT_ODDS.values(), ids=AT_ODDS)
def test_a_switch_that_is_at_odds_with_its_paint_cannot_be_told(run, page, state):
    assert "disagree" in run(f"- Click the Alerts switch\n- Expect the Alerts switch to be {state}", page).reason


@pytest.mark.parametrize(
    "paint", ["classList.toggle('on')", "firstChild.style.marginLeft = ariaChecked == 'true' ? '9px' : 0"]
)
def test_a_switch_whose_paint_follows_it_is_believed(run, paint):
    page = PAINTED_SWITCH % f"ariaChecked = ariaChecked != 'true'; {paint}"
    assert run("- Check the Alerts switch\n- Uncheck the Alerts switch", page).passed


def test_a_hidden_checkbox_whose_painted_box_does_not_follow_cannot_be_told(run):
    page = """<style>i { display: inline-block; width: 16px; height: 16px; border: 1px solid } %s</style>
    <label><input type=checkbox hidden><i></i>Archived</label>"""
    assert "disagrees" in run('- Check "Archived"', page % "").reason
    assert run('- Check "Archived"', page % ":checked + i::after { content: url() }").passed


def test_a_switch_is_clicked_on_its_track(run):
    page = """<label for=alerts>Alerts</label><span onclick="event.preventDefault(); alerts.ariaChecked = alerts.checked = true">
      <input id=alerts type=checkbox role=switch aria-checked=false hidden><b style="padding:9px; cursor:pointer"></b></span>"""
    assert run("- Check the Alerts switch", page).passed


SLIDER = """<div role=slider aria-label=Heat aria-valuemin=0 aria-valuemax=500 aria-valuenow=20 tabindex=0
  onkeydown="did(event.key); innerText = ariaValueNow = +ariaValueNow + (({%s})[event.key] ?? 0)">20</div>"""


def test_a_slider_takes_long_strides_where_it_can(run, site):
    assert run(f"- Set Heat to 322{WAIT}", SLIDER % "ArrowRight: 1, ArrowLeft: -1, PageUp: 50").passed
    assert len(site.did) == 8


def test_a_slider_may_run_from_right_to_left(run):
    assert run(f"- Set Heat to 23{WAIT}", SLIDER % "ArrowRight: -1, ArrowLeft: 1").passed


def test_a_slider_is_not_moved_towards_what_it_cannot_reach(run, site):
    assert "goes from 0 to 500" in run("- Set Heat to 600", SLIDER % "ArrowRight: 1").reason
    assert site.did == []
    assert 'it holds "30"' in run(f"- Set Heat to 32{WAIT}", SLIDER % "ArrowRight: 5, ArrowLeft: -5").reason


@pytest.mark.parametrize(("between", "status"), [("role=toolbar", "passed"), ("", "failed")])
def test_an_editor_is_labelled_across_its_toolbar_and_no_other_field(run, between, status):
    page = f"""<p>Letter</p><div><div {between}><select><option>Normal</select></div>
      <div contenteditable style="border:1px solid"></div></div>"""
    assert run('- Type "Dear all" into the Letter editor', page).result.status == status


@pytest.mark.parametrize(("tag", "status"), [("label", "passed"), ("p", "failed")])
def test_only_a_label_names_the_switch_under_it(run, tag, status):
    page = f"<{tag}>Alerts</{tag}><div><input type=checkbox role=switch checked></div>"
    assert run("- Expect the Alerts switch to be checked", page).result.status == status


@pytest.mark.parametrize(("minutes", "step", "held"), [("", "3:45 PM", "15:45"), ("aria-label=Minutes", "9", "9:")])
def test_one_label_names_both_the_hours_and_the_minutes_unless_those_have_their_own(run, minutes, step, held):
    part = '<input role=spinbutton size=2 oninput="out.innerText = `At ${h.value}:${m.value}.`"'
    page = f"""<label for=h>Pickup</label><div>{part} id=h aria-valuemax=23>:{part} id=m aria-valuemax=59 {minutes}></div>
    <p id=out></p>"""
    assert run(f'- Set "Pickup" to "{step}"\n- Expect "At {held}." to be visible', page).passed


@pytest.mark.parametrize(
    ("mask", "held"), [("value = value.replace(/[^0-9-]/g, '')", "2031-05-17"), ("", "17 May 2031")]
)
def test_a_date_is_spelt_as_the_field_did_only_if_the_field_garbles_it(run, mask, held):
    page = f'<input aria-label=Arrival value=2031-04-23 oninput="{mask}" onchange="say(`On ${{value}}.`)">'
    assert run(f'- Set "Arrival" to "17 May 2031"\n- Expect "On {held}." to be visible', page).passed


def test_a_code_editor_in_a_label_gets_the_keys(run):
    page = """<label>Value <input hidden><div class=CodeMirror style=height:60px>
    <textarea style="height:0; opacity:0" oninput="line.textContent = value"></textarea>
    <pre class=CodeMirror-line id=line>&ZeroWidthSpace;</pre></div></label>"""
    assert run('- Type "25" into the editor', page).passed


@pytest.mark.parametrize("when", ["DOMContentLoaded", "load"])
def test_a_written_frame_is_seen_and_named_by_the_hidden_field_after_it(run, when):
    page = f"""<label for=kept>Content:</label><div id=box></div><textarea id=kept hidden></textarea><script>
    addEventListener("{when}", () => {{
      const frame = document.createElement("iframe");
      frame.src = 'javascript:""';
      const inner = box.appendChild(frame).contentDocument;
      inner.open(); inner.write("<!doctype html><body contenteditable><p><br></p></body>"); inner.close();
    }})</script>"""
    ran = run('- Type "Hello" into the Content editor\n- Expect "Hello" to be gone', page)
    assert [step.status for step in ran.result.steps] == ["done", "failed"], ran.reason


def test_an_empty_block_is_typed_into_without_selecting_all(run):
    page = """<p contenteditable aria-label=Block onkeydown="if (event.ctrlKey && !textContent) all.focus()"></p>
    <button id=all>Blocks</button>"""
    assert run('- Type "One" into Block\n- Type "Two" into Block\n- Expect Block to have the value "Two"', page).passed


def form(did, *buttons):
    inside = "".join(f"<button onclick=\"did('{did}')\">{name}</button>" for name in buttons)
    return f"<form onsubmit='return false'><input aria-label={did}>{inside}</form>"


@pytest.mark.parametrize(
    ("page", "did"),
    [
        (form("Note", "Add") + form("Town", "Cancel", "Go on"), ["Town"]),
        (form("Town", "Keep", "Delete"), []),
    ],
)
def test_a_form_is_submitted_by_the_one_button_of_the_form_that_was_filled(run, site, page, did):
    ran = run('- Type "Leeds" into Town\n- Submit the form', page)
    assert (ran.category is None, site.did) == (bool(did), did)


def _listed(prompt, *labels):
    return f"<select><option>{prompt}" + "".join(f"<option>{each}" for each in labels) + "</select>"


DATES_IN_PARTS = {
    "prompts": (
        "<p>Born</p><div><input placeholder=DD>/<input placeholder=MM>/<input placeholder=YYYY></div>",
        "07 03 1990",
    ),
    "labels": (
        "<fieldset><legend>Born</legend><label>Day <input></label><label>Month <input></label><label>Year <input></label></fieldset>",
        "7 3 1990",
    ),
    "lists": (
        f"<table><tr><td>Born<td>{_listed('Month', 'Feb', 'Mar')}{_listed('Day', 6, 7)}{_listed('Year', 1990)}</table>",
        "Mar 7 1990",
    ),
    "months listed both ways": (
        f"<table><tr><td>Born<td>{_listed('Month', '02 - February', '03 - March')}{_listed('Day', 6, 7)}{_listed('Year', 1990)}</table>",
        "03 - March 7 1990",
    ),
}
TELL = """<button onclick="did([...document.querySelectorAll('input, select')].map((each) => each.value).join(' '))">Send</button>"""


@pytest.mark.parametrize(("page", "held"), DATES_IN_PARTS.values(), ids=DATES_IN_PARTS)
def test_a_date_goes_into_three_controls(run, site, page, held):
    assert run('- Set "Born" to "1990-03-07" within 2 seconds\n- Click "Send"', page + TELL).passed
    assert site.did == [held]


def test_a_part_of_a_date_that_does_not_take_it_fails_the_step(run):
    page = DATES_IN_PARTS["prompts"][0].replace("placeholder=MM", "placeholder=MM oninput=value=1")
    assert "1990-01-07" in run('- Set "Born" to "1990-03-07" within 2 seconds', page).result.reason
    assert "day 8" in run('- Set "Born" to "1990-03-08" within 2 seconds', DATES_IN_PARTS["lists"][0]).result.reason


def test_a_date_is_spelt_as_the_hint_beside_its_field_says(run, site):
    page = "<label>From <input onchange=did(value)><small>DD/MM/YYYY</small></label>"
    assert run('- Set the From field to "17 May 2031" within 2 seconds', page).passed
    assert site.did == ["17/05/2031"]


@pytest.mark.parametrize(
    ("listener", "does", "status"),
    [
        ("window", "event.key == ' ' && event.preventDefault()", "failed"),
        ("document", "event.key == '/' && find.focus()", "failed"),
        ("window", "event.target != list && event.preventDefault()", "passed"),
        ("list", "event.preventDefault()", "passed"),
    ],
)
def test_a_shortcut_that_takes_a_key_from_a_field_is_noticed(run, listener, does, status):
    page = f"""<input aria-label=List id=list><input type=search><script>const find = list.nextSibling;
    onkeydown = () => {{}}; {listener}.addEventListener("keydown", (event) => {does})</script>"""
    assert run('- Type "Road trip/2" into List', page).result.status == status


@pytest.mark.parametrize(("event", "status"), [("oninput", "failed"), ("onchange", "passed")])
def test_a_field_that_eats_the_decimal_point_is_noticed(run, event, status):
    page = f"""<input aria-label=Price {event}="value = parseFloat(value) || ''">"""
    assert run('- Type "12.5" into Price', page).result.status == status


@pytest.mark.parametrize(("then", "status"), [("", "failed"), ("getSelection().collapse(this, 1)", "passed")])
def test_an_editor_that_puts_its_caret_back_cannot_be_typed_into(run, then, status):
    page = f'<div contenteditable aria-label=Note oninput="innerHTML = textContent; {then}"></div>'
    assert run('- Type "Fine" into Note', page).result.status == status


@pytest.mark.parametrize(
    ("redraw", "status"),
    [("draw(value)", "failed"), ("draw(value); box.firstChild.focus()", "passed"), ("setTimeout(draw, 200, value)", "passed")],
)  # fmt: skip
def test_a_field_that_loses_the_focus_at_each_key_cannot_be_typed_into(run, redraw, status):
    page = f"""<p id=box></p><script>const draw = (held) => {{
      box.innerHTML = `<input aria-label=Name value="${{held}}" oninput="{redraw}">` }}; draw("")</script>"""
    assert run('- Type "Otter" into Name', page).result.status == status


def test_a_code_editor_has_the_name_of_its_hidden_field(run):
    page = """<h1>Jobs</h1><div class=CodeMirror style=height:60px><div style="height:0; overflow:hidden">
    <textarea aria-label="Filter"></textarea></div><pre class=CodeMirror-line>late</pre></div>"""
    steps = '- Expect the "Filter" editor to show "late"\n- Expect the "Query" editor to show "late"'
    assert run(steps, page).statuses == ["done", "failed"]
