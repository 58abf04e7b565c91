"""Controls that a kit builds of several parts. Each has a twin that is broken, or that only looks like it."""

import pytest

LIST = """<ul id=list role=listbox hidden style="position:absolute; top:60px" onclick="face.innerText = event.target.innerText; hidden = true">
<li role=option>Ten<li role=option>Fifty</ul>"""


def padded(press):
    return f"""<div style="position:relative; width:99px"><div id=face role=combobox aria-label=Size tabindex=0>Five</div>
    <div style="position:absolute; inset:-9px" onclick="{press}"></div></div>{LIST}"""


def clipped(keys=""):
    return f"""<label for=it>Size</label><div style="border:1px solid; width:200px" onclick="list.hidden = false">
    <div style="position:absolute; width:1px; height:1px; overflow:hidden; clip:rect(0 0 0 0)">
    <input id=it role=combobox onkeydown="{keys}"></div><div id=face>Any</div></div>{LIST}"""


def ticked(also):
    return f"""<div role=listbox aria-multiselectable=true><div role=option aria-selected=false class=with-checkbox
    onclick="ariaSelected = true; {also}">Bicycle <input id=box type=checkbox style=pointer-events:none></div></div>"""


def code(first):
    box = '<input maxlength={} style="width:24px; height:24px" oninput="nextElementSibling?.focus()">'
    return f"<p>Code</p><div>{box.format(first)}{box.format(1) * 3}</div>"


def pressed(attributes):
    press = "for (const each of parentNode.children) each.ariaPressed = each == this"
    buttons = "".join(
        f'<x-b {attributes} aria-pressed=false onclick="{press}">{name}</x-b> ' for name in ("Low", "High")
    )
    return f"<span>Priority</span><div role=group>{buttons}</div>"


def lamps(button):
    remove = "<button onclick=\"say('Removed')\">Remove</button>"
    return f"<ul><li>Lamp {remove}<li>Desk {remove}</ul><ul><li>Lamp <button>{button}</button><li>Sofa</ul>"


def sortable(cursor):
    grip = f'<i style="display:inline-block; width:16px; height:16px; cursor:{cursor}" onmousedown="held = parentNode"></i>'
    items = "".join(
        f"<li onmouseup='if (held) this.before(held)'>{grip} <span>{name}</span>" for name in ("Intro", "Finale")
    )
    return f"<ul style=user-select:none>{items}</ul><script>let held</script>"


NOTCHED = """<div style="position:relative; border:1px solid; width:200px"><div style="position:absolute; border-bottom:1px solid">
<label for=it>Time</label></div><input id=it role=combobox style="border:0; margin-top:20px"></div>"""
WARY = """<input aria-label=Due onkeydown="this.told = true" oninput="if (this.told) say('Took ' + value)">"""
EDITOR = "<style>p::before { content: attr(data-placeholder) }</style><div contenteditable><p data-placeholder='Add a comment'><br></p></div><div contenteditable><h2>News</h2><p>Sport</div>"
REMOVE_LAMP = 'Click "Remove" in the item containing "Lamp"'

STEPS = {
    "a dropdown under its touch target": (padded("list.hidden = false"), 'Select "Ten" from "Size"', True),
    "one under a dead layer": (padded(""), 'Select "Ten" from "Size"', False),
    "a dropdown whose input is clipped away": (clipped(), 'Select "Ten" from "Size"', True),
    "an option with a checkbox": (ticked("box.checked = true"), 'Check "Bicycle"', True),
    "one whose box stays empty": (ticked(""), 'Check "Bicycle"', False),
    "a first box that takes a pasted code": (code(4), 'Type "4821" into "Code"', True),
    "a field before three boxes": (code(9), 'Type "48" into the first field\n- Expect the second field to be empty', True),
    "buttons that say only that they are pressed": (pressed("tabindex=0 disabled=false"), 'Select "High" from "Priority"\n- Expect the "High" button to be enabled', True),
    "the same, said to be disabled": (pressed("tabindex=0 disabled"), 'Expect the "High" button to be enabled', False),
    "an item whose namesake has no such button": (lamps("Buy"), REMOVE_LAMP, True),
    "one whose namesake has": (lamps("Remove"), REMOVE_LAMP, False),
    "an item with a grip": (sortable("grab"), 'Drag "Finale" to "Intro"', True),
    "one with a handle for its size": (sortable("ew-resize"), 'Drag "Finale" to "Intro"', False),
    "a label in a notch is no chip": (NOTCHED, "Expect the Time dropdown to be empty", True),
    "a field that waits for a key": (WARY, 'Type "soon" into Due\n- Expect "Took soon" to be visible', True),
    "the same, set": (WARY, 'Set Due to "soon"\n- Expect "Took soon" to be visible', True),
    "an editor's placeholder": (EDITOR, 'Type "Fine" into "Add a comment"', True),
    "a heading in an editor": (EDITOR, 'Expect the "News" heading to be visible', True),
    "a paragraph in one": (EDITOR, 'Expect the "Sport" heading to be visible', False),
}  # fmt: skip


@pytest.mark.parametrize(("page", "steps", "passes"), STEPS.values(), ids=STEPS)
def test_a_step_passes_only_where_the_control_works(run, page, steps, passes):
    ran = run(f"- {steps}", page)
    assert (ran.category is None) is passes, ran.reason


def test_no_key_that_chooses_everything_is_pressed_to_filter_a_list(run, site):
    ran = run(
        '- Select "Nine" from "Size" within 1 second',
        clipped("if (event.ctrlKey) did('all')") + "<script>face.onclick = () => it.focus()</script>",
    )
    assert "no option" in ran.reason
    assert site.did == []
