"""A state needs proof. Each case is a page, a check that must fail on it, and one that must hold."""

import pytest

TAGGED = """<style>div, span { border: 1px solid } input { border: 0 }</style>
<div><span>ada@example.com <button>&times;</button></span><input aria-label=To></div>
<div><span>EUR</span><input aria-label=Amount><span><button>Pay</button></span></div>"""

CASES = {
    "a white tick on white": ("<style>input { appearance: none; width: 18px; height: 18px; border: 1px solid } :checked::after { content: 'x'; color: #fff }</style><input type=checkbox checked aria-label=A><input type=checkbox checked aria-label=B style=background:navy>", "the A checkbox to be checked", "the B checkbox to be checked"),
    "a tick whose picture is lost": ("".join(f"<input type=checkbox checked aria-label={name} style='appearance:none; width:18px; height:18px; border:1px solid; background:{fill} url(/api/tick.svg?status=404)'>" for name, fill in (("A", "#fff"), ("B", "navy"))), "the A checkbox to be checked", "the B checkbox to be checked"),
    "a panel that opens unpainted": ("<button aria-expanded=true aria-controls=a>Post</button><p id=a style=visibility:collapse>Free</p><button aria-expanded=true aria-controls=b>Tax</button><p id=b>None", '"Post" to be expanded', '"Tax" to be expanded'),
    "times gone by, in the order of their letters": ("<table><tr><th>Added<th>Name<tr><td>2 years ago<td>Ada<tr><td>a month ago<td>Bo</table>", 'the "Added" column to be sorted', 'the "Name" column to be sorted'),
    "an editor's drawn placeholder": ("<style>i::after { content: 'Write here' }</style><p contenteditable aria-label=A><i></i></p><p contenteditable aria-label=B>Hi</p>", "the A editor not to be empty", "the B editor not to be empty"),
    "read-only in name only": ("<div role=textbox aria-label=A contenteditable aria-readonly=true>a</div><div role=textbox aria-label=B aria-readonly=true>b</div>", "the A field to be read-only", "the B field to be read-only"),
    "a bar that is not filled": ("".join(f"<div role=progressbar id={name} aria-valuenow=90 style=background:#ddd><div style='width:{width}%; height:9px; background:teal'></div></div>" for name, width in (("a", 10), ("b", 90))), 'css=#a to have the value "90"', 'css=#b to have the value "90"'),
    "open in name only": ("<button aria-expanded=true aria-controls=a>Post</button><p id=a hidden>Free</p><button aria-expanded=true aria-controls=b>Tax</button><p id=b>None", '"Post" to be open', '"Tax" to be open'),
    "mixed": ("<div role=checkbox aria-checked=mixed>All</div>", 'the "All" checkbox to be unchecked', 'the "All" checkbox to be enabled'),
    "indeterminate": ("<label><input type=checkbox id=x>All</label><script>x.indeterminate = true</script>", 'the "All" checkbox not to be checked', 'the "All" checkbox to be visible'),
    "ARIA against the element": ("<label><input type=checkbox aria-checked=true>A</label><label><input type=checkbox checked aria-checked=true>B</label>", 'the "A" checkbox to be unchecked', 'the "B" checkbox to be checked'),
    "a class alone": ('<nav><a href=# class=active>Home</a></nav><ul><li class=active><a href=#>One</a><li><a href=#>Two</a></ul>', 'the "Home" link to be selected', 'the "One" link to be selected'),
    "a cousin of another kind": ('<div class=menu><a href=# class=active>Home</a></div><div class=legal><a href=#>Terms</a></div><ul><li class="tab first"><a href=# class=active>One</a><li class=tab><a href=#>Two</a></ul>', 'the "Home" link to be selected', 'the "One" link to be selected'),
    "disabled through its item": ('<ul><li class=disabled><a href=#>Back</a><li><a href=#>On</a></ul>', 'the "Back" link to be enabled', 'the "Back" link to be disabled'),
    "plain text has no state": ("<p>Save</p><button>Send</button>", '"Save" to be enabled', '"Send" to be enabled'),
    "a box is never empty": ("<label><input type=checkbox checked>News</label><input aria-label=Note>", 'the "News" checkbox to be empty', 'the "Note" field to be empty'),
    "a placeholder": ('<div><span class=picker-placeholder>Choose</span><input role=combobox aria-label=Carrier></div>', 'the "Carrier" dropdown not to be empty', 'the "Carrier" dropdown to be empty'),
    "a chip": ("<div><span>Monday</span><input aria-haspopup=listbox aria-label=Days></div>", 'the "Days" dropdown to be empty', 'the "Days" dropdown to show "Monday"'),
    "pictures": ("<div id=a><img width=9 height=9 alt=''></div><div id=b style=height:9px></div>", "css=#a to be empty", "css=#b to be empty"),
    "details": ("<details><summary>Shipping</summary>Free</details>", 'the "Shipping" section to be open', 'the "Shipping" section to be collapsed'),
    "an accordion": ("<h3><button aria-expanded=true>Returns</button></h3><p>Free</p>", 'the "Returns" button to be collapsed', 'the "Returns" section to be expanded'),
    "a panel that stays shut": ("<button aria-expanded=true aria-controls=a>Post</button><p id=a hidden>Free</p><button aria-expanded=true aria-controls=b>Tax</button><p id=b>None", 'the "Post" button to be expanded', 'the "Tax" button to be expanded'),
    "required": ("<label>Name * <input></label><label>Town <input required></label>", 'the "Name" field not to be required', 'the "Town" field to be required'),
    "read-only": ("<label>Name <input></label><label>Town <input readonly></label>", 'the "Name" field to be read-only', 'the "Town" field to be read-only'),
    "invalid by its border": ("<label>Name <input style='border:2px solid red'></label><label>Town <input style='border:2px solid gray'></label>", 'the "Name" field not to be invalid', 'the "Town" field not to be invalid'),
    "invalid by its box": ("<form><div class=has-error><label>Name <input></label></div><div><label>Town <input></label></div></form>", 'the "Name" field not to be invalid', 'the "Town" field not to be invalid'),
    "tags in a plain field": (TAGGED, 'the "To" field to be empty', 'the "Amount" field to be empty'),
    "a tab that is drawn as another's": ("<div><a role=tab class=active aria-selected=false>Post</a><a role=tab aria-selected=true>Tax</a></div><p><a role=tab class=active aria-selected=true>Day</a><a role=tab>Week</a>", 'the "Tax" tab to be selected', 'the "Day" tab to be selected'),
    "a bar that reads otherwise": ("<p role=progressbar aria-label=Sent aria-valuenow=100>40%<p role=progressbar aria-label=Parts aria-valuenow=20 aria-valuemax=50>40%", '"Sent" to have the value "100"', '"Parts" to have the value "20"'),
    "greyed out by its wrapper": ('<p style="pointer-events:none; opacity:.4"><button>Pay</button><p style=opacity:.9><button>Save</button>', 'the "Pay" button to be enabled', 'the "Save" button to be enabled'),
    "a link that looks disabled": ('<a class=btn-disabled href=#>Pay</a> <a class="disabled:opacity-50 not-disabled" href=#>Save</a>', 'the "Pay" link to be enabled', 'the "Save" link to be enabled'),
    "a tab whose panel stays hidden": ("<button role=tab aria-selected=true aria-controls=a>Post</button><p id=a hidden>Free</p><button role=tab aria-selected=true aria-controls=b>Tax</button><p id=b>None", 'the "Post" tab to be selected', 'the "Tax" tab to be selected'),
}  # fmt: skip


@pytest.mark.parametrize(("page", "false", "true"), CASES.values(), ids=CASES)
def test_the_true_check_holds_and_the_false_one_does_not(run, page, false, true):
    ran = run(f"- Expect {true}\n- Expect {false}", page)
    assert ran.statuses == ["done", "failed"], ran.result.reason


def test_half_a_date_is_not_empty(run):
    page = '<input type=date aria-label=Due onkeyup="say(event.key)">'
    ran = run(
        "- Expect the Due field to be empty\n- Press 1 in the Due field\n- Expect the Due field to be empty", page
    )
    assert ran.statuses == ["done", "done", "failed"]


def test_a_class_that_the_step_saw_change_is_proof(run):
    page = """<div class=toggle style="cursor:pointer" onclick="this.classList.toggle('on')">Alerts</div>"""
    assert run('- Expect "Alerts" to be unchecked', page).category == "incurable"
    assert run('- Click "Alerts"\n- Expect "Alerts" to be checked', page).passed


@pytest.mark.parametrize(("also", "status"), [("", "failed"), ("own.className = ''; className = 'lit'", "passed")])
def test_a_link_that_only_says_that_it_is_current_is_not_selected(run, also, status):
    page = f"""<style>.lit {{ background: navy }}</style><nav><a href=#a id=own class=lit aria-current=page>Inbox</a>
    <a href=#b onclick="own.ariaCurrent = null; ariaCurrent = 'page'; {also}">Archive</a></nav>"""
    assert run('- Click "Archive"\n- Expect the "Archive" link to be selected', page).result.status == status


@pytest.mark.parametrize(("answer", "status"), [("Thanks", "failed"), ("<p role=alert>No such address", "passed")])
def test_a_field_is_not_invalid_in_a_form_that_lets_it_through(run, answer, status):
    page = f"""<form novalidate onsubmit="note.innerHTML = '{answer}'; return false"><input type=email aria-label=Email>
    <button>Join</button><div id=note></div></form>"""
    assert (
        run('- Type "nope" into Email\n- Click "Join"\n- Expect the Email field to be invalid', page).result.status
        == status
    )
