import pytest
from hypothesis import given, settings, strategies as st

from cuelog.actors.browser.session.network.monitor import Network

SEND = "<button onclick=\"did([...document.querySelectorAll('%s')].map((each) => each.value ?? each.innerText).join())\">Send</button>"


def test_typing_replaces_appends_and_clears(run, site):
    page = "<label>A <input value=old></label><label>B <input value=one></label><label>C <textarea>x</textarea></label>"
    steps = '- Type "new" into A\n- Append " two" to B\n- Clear C\n- Click "Send"'
    assert run(steps, page + SEND % "input, textarea").passed
    assert site.did == ["new,one two,"]


@pytest.mark.parametrize(
    "field",
    ["<input maxlength=3>", "<input oninput=\"value = ''\">", "<input oninput=\"value = value.replace('.', '')\">"],
)
def test_a_field_that_does_not_take_the_value_fails_the_step(run, field):
    ran = run('- Type "10.50" into the field', field)
    assert ran.category == "incurable"
    assert "did not take" in ran.reason


def test_a_field_that_hears_only_keys_gets_them_on_the_second_try(run, site):
    page = """<input onkeydown="if (event.key.length == 1 && !event.ctrlKey) held += event.key" oninput="value = held"><script>held = ''</script>"""
    assert run('- Type "abc" into the field\n- Click "Send"', page + SEND % "input").passed
    assert site.did == ["abc"]


def test_a_rich_editor_is_replaced(run, site):
    page = "<div>Notes</div><div contenteditable><p>old</p><p>text</p></div>"
    assert run('- Type "fresh" into the Notes editor\n- Click "Send"', page + SEND % "[contenteditable]").passed
    assert site.did == ["fresh"]


def test_keys(run, site):
    page = "<input aria-label=Box value=abc onkeydown=\"if (event.key == 'Enter') did(value)\">"
    assert run(
        '- Type "hi" into Box and press Enter\n- Press Control+A in Box\n- Press Backspace\n- Press Enter', page
    ).passed
    assert site.did == ["hi", ""]


PLUM = "onchange=did(value)"
CHOICES = {
    "native": f"<label>Fruit <select {PLUM}><option>Plum jam<option>Plum</select></label>",
    "native, filled late": f"<label>Fruit <select {PLUM}><option>-</select></label><script>setTimeout(() => $('select').add(new Option('Plum')), 1200)</script>",
    "radio buttons": f"<fieldset><legend>Fruit</legend><label><input type=radio name=f value=Fig {PLUM}>Fig</label><label><input type=radio name=f value=Plum {PLUM}>Plum</label></fieldset>",
    "loose radio buttons": f"<div><p>Fruit</p><label><input type=radio name=f value=Fig {PLUM}>Fig</label><label><input type=radio name=f value=Plum {PLUM}>Plum</label></div>",
    "custom": """<a href=#x onclick=did(0)>Plum</a><div id=l>Fruit</div><button role=combobox aria-labelledby=l onclick="$('ul').hidden = false">None</button>
        <ul role=listbox hidden onclick="did($('button').textContent = event.target.textContent); hidden = true"><li role=option>Plum jam<li role=option>Plum</ul>""",
    "type-ahead with a chip": """<label for=f>Fruit</label><div><span id=chips></span><input id=f role=combobox oninput="fetch('/api?delay=200').then(() => $('ul').hidden = !value)"></div>
        <ul hidden onclick="did(chips.textContent = event.target.textContent); f.value = ''; hidden = true"><li role=option>Plum jam</li><li role=option>Plum</li></ul>""",
}


@pytest.mark.parametrize("page", CHOICES.values(), ids=CHOICES)
def test_selecting(run, site, page):
    assert run('- Select "Plum" from the Fruit dropdown', page).passed
    assert site.did == ["Plum"]


def test_selecting_adds_to_a_multiple_choice(run, site):
    page = "<select multiple aria-label=Fruit><option selected>Fig<option>Lime<option>Plum</select>"
    assert run('- Select "Plum" from Fruit\n- Click "Send"', page + SEND % ":checked").passed
    assert site.did == ["Fig,Plum"]


def test_a_missing_option_lists_those_there_are(run):
    ran = run(
        '- Select "Plum" from Fruit within 1 second', "<select aria-label=Fruit><option>Fig<option>Plum jam</select>"
    )
    assert ran.category == "incurable"
    assert '"Fig"; "Plum jam"' in ran.reason


def test_a_dropdown_that_takes_another_option_fails_the_step(run):
    page = CHOICES["custom"].replace("event.target.textContent", "'Plum jam'")
    assert "did not take" in run('- Select "Plum" from the Fruit dropdown', page).reason


def test_checking_touches_only_what_must_change(run, site):
    page = """<label><input type=checkbox checked onchange=did('a')>A</label>
    <input id=b type=checkbox hidden onchange=did('b')><label for=b>B</label>
    <span role=switch aria-checked=true onclick="ariaChecked = 'false'; did('c')">C</span>
    <div><input type=checkbox onchange=did('d')> D <input type=checkbox onchange=did('e')> E</div>"""
    assert run('- Check "A"\n- Check "B"\n- Uncheck "C"\n- Check "E"', page).passed
    assert site.did == ["b", "c", "e"]


def test_a_checkbox_that_springs_back_fails_the_step(run):
    page = (
        "<label><input type=checkbox onchange=\"fetch('/api', {method: 'PUT'}).then(() => checked = false)\">A</label>"
    )
    assert "it is unchecked" in run('- Check "A"', page).reason


def test_setting(run, site):
    page = """<label>Day <input type=date></label><label>Heat <input type=range max=30></label>
    <div role=slider aria-label=Fan aria-valuenow=2 tabindex=0 onkeydown="innerText = ariaValueNow = +ariaValueNow + (event.key == 'ArrowRight' ? 1 : -1)">2</div>"""
    steps = '- Set Day to "2031-04-09"\n- Set the Heat slider to "7"\n- Set Fan to 5\n- Click "Send"'
    assert run(steps, page + SEND % "input, [role=slider]").passed
    assert site.did == ["2031-04-09,7,5"]


def test_the_pointer(run, site):
    page = """<style>nav:not(:hover) a { display: none }</style><nav>More <a href=# onclick=did('menu')>Deep</a></nav>
    <p ondblclick=did('double')>Twice</p><p oncontextmenu="did('right'); return false">Right</p>
    <p draggable=true>Card</p><div ondragover="return false" ondrop=did('drop') style=height:80px>Bin</div>"""
    steps = '- Hover over "More"\n- Click "Deep"\n- Double-click "Twice"\n- Right-click "Right"\n- Drag "Card" to "Bin"'
    assert run(steps, page).passed
    assert site.did == ["menu", "double", "right", "drop"]


def test_native_dialogs(run, site):
    page = "<button onclick=did(confirm('Sure?'))>Ask</button><button onclick=did(prompt('Name?'))>Name</button>"
    steps = '- Click "Ask" and accept the dialog\n- Click "Name" and answer the dialog with "Bo"\n- Click "Ask"'
    ran = run(steps, page)
    assert (ran.statuses, site.did) == (["done", "done", "failed"], ["true", "Bo", "false"])
    assert "Sure?" in ran.reason


def test_a_native_dialog_that_says_something_else_is_dismissed(run, site):
    page = "<button onclick=\"did(confirm('Delete 12 files?'))\">Ask</button>"
    step = '- Click "Ask" and accept the dialog saying "{} files"\n'
    ran = run(step.format(12) + step.format(2), page)
    assert (ran.statuses, site.did) == (["done", "failed"], ["true", "false"])
    assert "Delete 12 files?" in ran.reason


def test_a_click_with_a_key_held(run, site):
    page = "<button onclick=did([event.shiftKey,event.ctrlKey||event.metaKey])>Row</button>"
    assert run('- Shift-click "Row"\n- Control-click "Row"\n- Click "Row"', page).passed
    assert site.did == ["true,false", "false,true", "false,false"]


def test_tabs_and_history(run, site):
    site.page("<title>Two</title><button onclick=window.close()>Done</button>", "/two")
    steps = """
    - Click "Pop"
    - Switch to the new tab
    - Expect the title to be "Two"
    - Click "Done"
    - Expect the title to be "One"
    - Open "/two"
    - Go back
    - Reload the page
    - Expect the title to be "One"
    """
    assert run(steps, "<title>One</title><button onclick=\"window.open('/two')\">Pop</button>").passed


def test_an_upload_goes_to_the_input_over_a_button_or_in_a_drop_zone(run, site, tmp_path):
    (tmp_path / "note.txt").write_text("hello")
    page = """<p style=position:relative><button>Attach</button>
    <input type=file style="position:absolute;left:0;opacity:0" onchange="did('over')"></p>
    <div style="border:1px dashed"><p>Drop files here</p><input type=file hidden onchange="did('zone')"></div>
    <div><p>Photo</p><p>CV</p><input type=file hidden onchange="did('other')"></div>"""
    steps = "".join(
        f'- Upload "note.txt" to "{name}" within 1 second\n' for name in ("Attach", "Drop files here", "Photo")
    )
    assert run(steps, page).statuses == ["done", "done", "failed"]
    assert site.did == ["over", "zone"]


@pytest.mark.parametrize(("between", "did"), [("", ["cv"]), ("<p>Letter</p>", [])])
def test_an_upload_is_named_by_the_title_straight_over_its_label(run, site, tmp_path, between, did):
    (tmp_path / "note.txt").write_text("hello")
    chooser = """<label>Choose a file<input type=file hidden onchange="did('cv')"></label>"""
    run('- Upload "note.txt" to "CV"', f"<div><p>CV</p>{between}{chooser}</div>")
    assert site.did == did


def test_uploads_and_downloads(run, site, tmp_path):
    (tmp_path / "note.txt").write_text("hello")
    site.pages["/file"] = "a,b\n1,2"
    page = """<input type=file hidden onchange="files[0].text().then(did)"><button onclick="$('input').click()">Attach</button>
    <a href="/file?download=../sums.csv">Export</a>"""
    steps = '- Upload "note.txt" to "Attach"\n- Click "Export"\n- Expect a download containing "1,2"'
    ran = run(steps, page)
    assert ran.passed
    assert site.did == ["hello"]
    assert ran.result.downloads[0].rpartition("/")[0].endswith("/downloads")


@settings(max_examples=12)
@given(
    st.lists(
        st.sampled_from([*"\"'`\\<>&{}$%é東 ", "{{ secrets.PASSWORD }}", " and press Enter", "css=", "a", "1"]),
        max_size=8,
    ).map("".join)
)
def test_a_value_is_typed_and_compared_as_it_is(run, site, text):
    site.did.clear()
    steps = '- Type "[{{ v }}]" into Box\n- Read Box into held\n- Expect Box to have the value "{{ held }}"'
    ran = run(steps, "<input aria-label=Box oninput=did(value)>", variables={"v": text})
    assert ran.passed
    assert site.did == [ran.result.memory["held"]] == [f"[{text}]"]


@pytest.mark.parametrize("date", ["2031-05-09", "5/9/2031"])
def test_a_date_in_parts_is_one_field(run, site, date):
    part = """<span role="spinbutton" tabindex="0" aria-label="{0}, Due" onfocus="this.textContent = ''" onkeydown="this.textContent += event.key">{0}</span>"""
    page = f"""<div role="group" aria-label="Due">{"/".join(map(part.format, ("month", "day", "year")))}</div>"""
    assert run(f'- Set the Due field to "{date}"\n- Click "Send"', page + SEND % "[role=group]").passed
    assert site.did == ["05/09/2031"]


def test_a_slider_whose_input_is_clipped_is_moved_by_its_keys(run, site):
    page = """<div style="width: 20px; height: 20px; background: red"><div style="position: absolute; width: 1px; height: 1px; overflow: hidden">
      <input type="range" aria-label="Budget" value="20" step="5" onkeyup="did(value)"></div></div>"""
    assert run("- Set the Budget slider to 30", page).passed
    assert site.did == ["25", "30"]


def test_a_heading_names_only_a_field_with_no_label_of_its_own(run):
    page = "<section><h3>Body</h3><p>As <button>JSON</button></p>%s</section>"
    assert (
        run('- Type "x" into the Body field', page % "<label>Extra <input></label>", timeout=0.7).category
        == "incurable"
    )
    assert run('- Type "x" into the Body field', page % "<textarea aria-label='Edit'></textarea>").passed


def test_the_menu_is_the_one_that_has_the_target(run, site):
    page = """<nav><button>Home</button></nav><div role="toolbar"><button onclick="did('menu')">Run</button></div><button>Run</button>"""
    assert run('- Click "Run" in the menu', page).passed
    assert site.did == ["menu"]


@pytest.mark.parametrize("closing", ["mousedown", "keydown"])
def test_a_picker_left_open_over_the_next_control_is_put_away_with_no_heal(run, site, closing):
    page = f"""<input aria-label="Day" oninput="days.hidden = false"><div style="position: relative">{SEND % "input"}
      <div id="days" hidden style="position: absolute; inset: 0; background: white" onclick="did('picker')">1 2 3</div></div>
      <script>addEventListener("{closing}", () => days.hidden = true)</script>"""
    assert run('- Type "3 May" into Day\n- Click "Send"', page, strict=True).passed
    assert site.did == ["3 May"]


@pytest.mark.parametrize("control", ["<input type=button", "<input type=checkbox"])
def test_a_click_never_lands_on_what_the_pointers_arrival_brings_up(run, site, control):
    page = f"""{control} aria-label=Go onclick="did('go')" onmouseover="this.onmouseover = null; other.hidden = false">
    <button id=other hidden onmousedown="did('other')" onclick="did('other')" onmouseover="setTimeout(() => this.remove(), 1200)"
      style="position: absolute; left: 0; top: 0; width: 200px; height: 60px">Delete</button>"""
    assert (run('- Click "Go"', page).passed, site.did) == (True, ["go"])


@pytest.mark.parametrize("verb", ["Click", "Double-click"])
def test_a_click_that_a_frame_takes_is_no_pass(run, site, verb):
    page = """<button onclick="did('go')" onmouseover="chat.hidden = false">Go</button>
    <iframe id=chat hidden style="position: fixed; left: 0; top: 0"
      srcdoc="<button style='position: fixed; inset: 0; width: 100%' onclick='this.append(1)'>Chat</button>"></iframe>"""
    ran = run(f'- {verb} "Go"', page, strict=True)
    assert (ran.category, "came over the control" in ran.reason, site.did) == ("incurable", True, [])


@pytest.mark.parametrize(
    "page",
    [
        """<button onclick="say('Done'); frames[0].focus()">Go</button><iframe srcdoc="<input>"></iframe>""",
        """<iframe srcdoc="<button onclick='this.append(1)'>Go</button>"></iframe>""",
        """<iframe sandbox=allow-popups srcdoc="<a href=/api target=_blank>Go</a>"></iframe>""",
        """<div role=button aria-label=Go style="width: 300px"><iframe
          srcdoc="<body style='height: 100vh' onclick='this.append(1)'>Play"></iframe></div>""",
    ],
    ids=["beside", "inside", "with no scripts", "around"],
)
def test_a_frame_that_is_in_no_clicks_way_does_not_fail_it(run, page):
    assert run('- Click "Go"', page, strict=True).passed


def test_a_click_waits_for_a_target_that_is_moving(run, site):
    page = """<style>@keyframes in { from { translate: 900px } }</style>
    <button style="animation: in 0.6s linear" onclick="did(getBoundingClientRect().left)">Go</button>"""
    assert (run('- Click "Go"', page).passed, site.did) == (True, ["8"])


def test_a_write_that_leaving_a_field_sets_off_belongs_to_the_step_that_left_it(run):
    page = """<input aria-label=One onchange="fetch('/api?status=500', {method: 'POST'})"><input aria-label=Two>"""
    ran = run('- Type "a" into One\n- Type "b" into Two', page)
    assert (ran.category, ran.statuses) == ("product_defect", ["done", "failed"])


def test_a_context_that_was_made_ahead_holds_nothing_of_an_earlier_run(run, site):
    page = "<script>did(document.cookie + localStorage.length); document.cookie = 'a=1'; localStorage.a = 1</script>Hi"
    assert all(run('- Expect "Hi" to be visible', page).passed for _ in range(3))
    assert site.did == ["0"] * 3


def test_an_icon_is_found_by_its_tooltip_on_the_second_run_too(run, site):
    tip = "onmouseenter=\"tip.textContent='Debug'\" onclick=\"did('debug')\""
    page = f"<button {tip}><svg width=16 height=16><circle cx=8 cy=8 r=6 /></svg></button><div id=tip></div>"
    for _ in range(2):
        assert run('- Click "Debug" within 5 seconds', page).passed
    assert site.did == ["debug", "debug"]


def test_a_shared_worker_starts_again_after_a_reload(run, site):
    site.pages["/greeter.js"] = "onconnect = (event) => event.ports[0].postMessage('Ready')"
    page = "<script>setTimeout(() => new SharedWorker('/greeter.js').port.onmessage = (e) => say(e.data), 300)</script>"
    assert run(
        '- Wait for "Ready" within 5 seconds\n- Reload the page\n- Wait for "Ready" within 5 seconds', page
    ).passed


def test_a_shared_workers_script_is_not_waited_for_on_the_next_page(run, site, monkeypatch):
    given_up = []
    monkeypatch.setattr(Network, "stop_waiting", lambda network: given_up.extend(network.pending()))
    site.pages["/greeter.js"] = "onconnect = (event) => event.ports[0].postMessage('Ready')"
    page = "<script>new SharedWorker('/greeter.js').port.onmessage = (event) => say(event.data)</script>"
    assert run('- Wait for "Ready" within 5 seconds\n- Reload the page\n- Open "/?again"', page).passed
    assert [each.url for each in given_up] == []


@pytest.mark.parametrize(("leaves", "status"), [(True, "passed"), (False, "failed")])
def test_an_error_as_the_page_is_left_is_no_fault_of_the_click(run, site, leaves, status):
    site.page("<p>There</p>", "/there")
    does = "location = '/there?delay=300'" if leaves else "say('Here'); socket.close()"
    page = f"""<button onclick="{does}">Go</button><script>onbeforeunload = () => socket.close()</script>"""
    assert run('- Click "Go"', page).result.status == status


def test_a_tab_by_name_is_the_browsers_if_one_has_that_title_and_else_the_pages(run, site):
    site.page("<title>Help</title>Answers", "/two")
    page = """<title>Shop sources</title><button onclick="window.open('/two')">Pop</button>
    <div role=tablist><button role=tab onclick="did('sources')">Sources</button>
    <button role=tab onclick="did('help')">Help</button></div>"""
    steps = """
    - Click "Pop"
    - Switch to the "Sources" tab
    - Switch to the "Help" tab
    - Expect "Answers" to be visible
    - Switch to the tab "Orders" within 1 second
    """
    ran = run(steps, page)
    assert (ran.statuses, site.did) == (["done"] * 4 + ["failed"], ["sources"])
    assert 'write: Click the "Orders" tab' in ran.reason
