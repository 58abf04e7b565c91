"""Absence is read generously. Each case is a page, a check that must fail on it, and one that must hold."""

import pytest

SPINS = "<style>.spinner { width: 9px; height: 9px; animation: 1s infinite turn } @keyframes turn { to { rotate: 1turn } }</style>"
CLOSED = "<div id=host></div><script>host.attachShadow({mode: 'closed'}).innerHTML = '<p>Card declined</p>'</script>"
PINNED = """<style>[role=row] { display: flex; height: 30px } [role=row] > * { width: 99px }</style>
<div role=grid style=display:flex>
  <div><div role=row aria-rowindex=1><b role=columnheader>Number</b></div>
    <div role=row aria-rowindex=2><i role=gridcell>A-1</i></div><div role=row aria-rowindex=3><i role=gridcell>A-2</i></div></div>
  <div><div role=row aria-rowindex=1><b role=columnheader>State</b></div>
    <div role=row aria-rowindex=2><i role=gridcell>Paid</i></div><div role=row aria-rowindex=3><i role=gridcell>Late</i></div></div>
</div>"""
SPLIT = """<style>table { float: left; border-spacing: 0 }</style>
<table><tr><td>A-1<tr><td>A-2</table><table><tr><td>Paid<tr><td>Late</table>"""
PULSES = "<style>i { float: left; padding: 9px; animation: 1s infinite b } @keyframes b { to { scale: .3 } }</style>"

CASES = {
    "a name whose end has its own box": ("<p style=display:flex><span style='width:50px; overflow:hidden; text-overflow:ellipsis'>Quarterly-rep</span><span>ort.pdf</span><p style=display:flex><span>No</span><span>tes</span>", '"Quarterly-report.pdf" to be gone', '"Notes" to be gone'),
    "an option with a remark": ("<select aria-label=Room><option>Elm (2nd floor)<option>Oak Hall</select>", 'the Room dropdown not to offer "Elm"', 'the Room dropdown not to offer "Oak"'),
    "a name without its middle": (
        "<li>report-2…final.pdf</li>",
        '"report-2031-final.pdf" to be gone',
        '"report-2031-draft.pdf" to be gone',
    ),
    "a name that a script has cut short": (
        "<ul><li>Quarterly financial rep…<li>Uploading…</ul>",
        '"Quarterly financial report.pdf" to be gone',
        '"Uploading failed" to be gone',
    ),
    "in a copy of a drawing": ("<svg width=0 height=0><symbol id=a><text y=20>Sold out</text></symbol><symbol id=b><text y=20>New</text></symbol></svg><p>Lamp</p><svg><use href=#a /></svg>", '"Sold out" to be gone', '"New" to be gone'),
    "in a cell of the row above": ("<table><tr><td>Ada<td rowspan=2>Locked<tr><td>Di<tr><td>Ed<td>Open</table>", 'the row containing "Di" not to show "Locked"', 'the row containing "Ed" not to show "Locked"'),
    "in a placeholder": ("<input aria-label=Mail placeholder='translation missing: mail'><input aria-label=Town placeholder='such as Bergen' value=Oslo>", '"translation missing" to be gone', '"Bergen" to be gone'),
    "after a No": ("<p>No errors found", '"errors found" not to be visible', '"error" not to be visible'),
    "run together": ("<p><span>Status</span><span>Overdue</span>", '"Overdue" to be gone', '"due" to be gone'),
    "a closed shadow root": (f"<h1>Pay</h1>{CLOSED}", '"Card declined" not to be visible', '"Card declined" to be visible'),
    "generated": ('<style>p::before { content: "Declined" }</style><h1>Pay</h1><p></p>', '"Declined" to be gone', '"Accepted" to be gone'),
    "in a field": ("<input aria-label=Name value=Ana><input type=search value=Ben>", '"Ana" to be gone', '"Ben" to be gone'),
    "in the pinned part": (PINNED, 'the row containing "A-2" not to show "Late"', 'the row containing "A-1" not to show "Late"'),
    "in a table beside": (SPLIT, 'the row containing "A-2" not to show "Late"', 'the row containing "A-1" not to show "Late"'),
    "a table titled in its first row": ("<table><tr><th colspan=2>Files<tr><td>a<td>b</table>", 'the "Files" table to be gone', 'the "Notes" table to be gone'),
    "a table under a link": ("<div><a href=#>Files</a></div><table><tr><td>a</table><p role=status>Notes</p>", 'the "Files" table to be gone', 'the "Notes" table to be gone'),
    "a row that a toast names": ("<p role=status>Deleted Ana</p><table><tr><td><b>x</b><b>Ben</b></table>", 'the row containing "Ben" to be gone', 'the row containing "Ana" to be gone'),
    "a submit with no value": ("<form><input type=submit></form>", 'the "Submit" button to be gone', 'the "Reset" button to be gone'),
    "a label that is a picture": ("<label><img alt=Visa width=9 height=9><input type=radio></label>", 'the "Visa" radio to be gone', 'the "Visa" radio to be unchecked'),
    "labelled by a label": ("<i id=x aria-label=Quantity></i><input aria-labelledby=x>", 'the "Quantity" field to be gone', 'the "Quantity" field to be empty'),
    "a name in several parts": ('<a href=#>Next <span aria-label=page>→</span></a>', 'the "Next page" link to be gone', 'the "Last page" link to be gone'),
    "a drawing": ("<p>Sales<svg width=20 height=20><path d='M0 0L9 9' /></svg>", "the image to be gone", "the table to be gone"),
    "a fallback role": ('<div role="toggle switch" aria-checked=true>Alerts</div>', 'the "Alerts" switch to be gone', 'the "Alerts" switch to be checked'),
    "a sign drawn in a name": ('<style>b::before { content: "›" }</style><h1>Books<b>Income</b></h1>', 'the "Books›Income" heading to be gone', 'the "Books›Costs" heading to be gone'),
    "a titled icon in a name": ('<h3>Pets <button title=Fold><svg width=9 height=9><path /></svg></button></h3>', 'the "Pets Fold" heading to be gone', 'the "Pets Open" heading to be gone'),
    "a symbol before a name": ('<svg hidden><symbol id=s><title>Expand</title></symbol></svg><a href=#><svg width=9 height=9><use href=#s /></svg>Back</a>', 'the "Expand Back" link to be gone', 'the "Expand On" link to be gone'),
    "a page that is loading": ("<h1>Users</h1><p>Loading users…", '"Ana" to be gone', '"Users" to be visible'),
    "a spinner": (f"{SPINS}<h1>Users</h1><div class=spinner></div>", '"Ana" to be gone', '"Users" to be visible'),
    "a ring that turns": (f"{SPINS.replace('.spinner', 'p::before')}<style>p::before {{ content: ''; display: block }}</style><h1>Users</h1><p></p>", "the spinner to be gone", '"Ana" to be gone'),
    "a drawing that turns": ("<h1>Users</h1><svg width=9 height=9><path d='M0 0L9 9'><animateTransform attributeName=transform type=rotate to=360 dur=1s repeatCount=indefinite /></path></svg>", "the spinner to be gone", '"Ana" to be gone'),
    "a shortened name": ('<table><tr><td title="Annual report">Annual re…<tr><td title="Old notes">Notes</table>', 'the row containing "Annual report" to be gone', 'the row containing "Old notes" to be gone'),
    "what loads elsewhere": (f"{SPINS}<ul><li>Ben<div class=spinner></div></ul><p>Loading</p><p style=margin-top:2000px>Loading more…", '"Ben" to be gone', '"Ana" to be gone'),
    "a frame that has not loaded": ('<h1>Top</h1><div style="height:20000px"></div><iframe loading=lazy src=/lazy></iframe>', '"Error" to be gone', '"Top" to be visible'),
    "dots that pulse": (f"{PULSES}<p>Report</p><div><i></i><i></i><i></i></div>", "the spinner to be gone", '"Report" to be visible'),
    "one dot that pulses": (f"{PULSES}<p>Live</p><div><i></i></div>", '"Live" to be gone', "the spinner to be gone"),
    "an option of a list box": ("<select size=3><option>Ada<option>Bo</select><select><option>Cy<option>Di</select>", '"Bo" to be gone', '"Di" to be gone'),
    "a bar with no end": ("<p>Report<progress></progress>", "the spinner to be gone", '"Report" to be visible'),
    "a skeleton": ('<p>People<div class=skeleton style=height:50px></div>', '"Ada" to be gone', '"People" to be visible'),
    "a skeleton that has been filled": ('<div class=skeleton aria-busy=true>People</div>', '"People" to be gone', '"Ada" to be gone'),
    "a page that has crashed": ("<h1>Something went wrong</h1>", '"Ada" to be gone', '"Something went wrong" to be visible'),
    "an error in a dialog": ("<p>Bo</p><dialog open><h2>Something went wrong</h2></dialog>", '"Bo" to be gone', '"Ada" to be gone'),
}  # fmt: skip


@pytest.mark.parametrize(("page", "false", "true"), CASES.values(), ids=CASES)
def test_the_true_check_holds_and_the_false_one_does_not(run, page, false, true):
    ran = run(f"- Expect {true}\n- Expect {false}", page)
    assert ran.statuses == ["done", "failed"], ran.result.reason


def test_a_failed_absence_says_what_matched(run):
    assert "No errors found" in run('- Expect "errors" to be gone', "<p>No errors found").result.reason
    assert "Delete" in run("- Expect the button to be gone", "<button>Delete</button>").result.reason


@pytest.mark.parametrize(
    "check",
    [
        '"{{ code }}" to be visible',
        'the item containing "{{ code }}" to be gone',
        'the heading not to show "{{ code }}"',
        'the URL not to contain "{{ code }}"',
    ],
)
def test_an_empty_variable_proves_nothing(run, check):
    ran = run(f"- Read the Code field into code\n- Expect {check}", "<h1>Codes</h1><input aria-label=Code><li>A-1")
    assert "the text to look for is empty" in ran.result.reason


def test_the_browsers_own_bubble_is_not_absent(run):
    page, check = "<form><input aria-label=Name required><button>Send</button></form>", '- Expect "fill out" to be gone'
    assert run(check, page).passed
    assert "still shows" in run(f'- Click "Send"\n{check}', page).result.reason


@pytest.mark.parametrize(("more", "status"), [("required", "failed"), ("", "passed")])
def test_the_browsers_own_bubble_is_an_alert(run, more, status):
    page = f"""<form onsubmit="say('Sent'); return false"><input aria-label=Name {more}><button>Send</button></form>"""
    assert run('- Click "Send"\n- Expect no alerts', page).result.status == status


@pytest.mark.parametrize(("words", "status"), [("Your session has timed out", "failed"), ("Session saved", "passed")])
def test_a_plain_note_that_the_session_is_over_is_an_alert(run, words, status):
    page = f"""<button onclick="note.innerText = '{words}'">Save</button><div id=note style=background:#ffc></div>"""
    assert run('- Click "Save"\n- Expect no alerts', page).result.status == status
