"""Components as CSS kits make them, with little or no script. Each reading has a page where it must not apply."""

import pytest

STYLE = """<style>.fold { position: relative } .fold input { position: absolute; inset: 0; width: 100%; height: 20px; margin: 0; opacity: 0 }
.fold p { display: none } .fold.works :checked ~ p { display: block }
.dropdown ul { position: absolute; display: none } .dropdown.works:focus-within ul { display: block }
.toggle + div { display: none; position: fixed; inset: 0; background: #fff } .toggle:checked + div { display: block }
.bg-blue { background: blue } .hand { cursor: pointer }</style>"""


def fold(title, works="works"):
    return f"<div class='fold {works}'><input type=radio name=faq><div>{title}</div><p>About {title}</p></div>"


def dropdown(works):
    return f"<div class='dropdown {works}'><div tabindex=0 role=button>Range</div><ul><li><a>Month</a></ul></div>"


def filters(names, mark="bg-blue", does="for (const b of parentNode.children) b.classList.toggle(mark, b == this)"):
    buttons = (f'<button class="px {mark * (name == "All")}" onclick="{does}">{name}</button>' for name in names)
    return f"<script>mark = '{mark}'</script><div>{''.join(buttons)}</div>"


def section(opens, controls=""):
    title = f'<button aria-expanded=false {controls} onclick="ariaExpanded = true; {opens}">Returns</button>'
    return f"<div><h3>{title}</h3><div id=panel style='height:0; overflow:hidden'>Within 30 days</div><p>More</p></div>"


def entry(aside):
    return (
        f"<ul><li class=hand onclick=\"say('Chosen')\"><span>Globex</span><span style='{aside}'> Holdings</span></ul>"
    )


def folders(paint=""):
    does = f"for (const o of children) {{ o.ariaSelected = o == event.target; {paint} }}"
    options = "<div role=option class=bg-blue aria-selected=true>Inbox</div><div role=option>Archive</div>"
    return f'<div role=listbox onclick="{does}">{options}</div>'


def toasts(top):
    look = "position:fixed; left:200px; width:200px; margin:0; background:#eee"
    both = f"<p id=a hidden style='{look}; top:0'>Paid</p><p id=b hidden style='{look}; top:{top}px'>Card declined</p>"
    return f"<button onclick='a.hidden = false; setTimeout(() => b.hidden = false, 150)'>Pay</button>{both}"


def code(look):
    boxes = f"<input size=1 class={look} oninput='nextSibling?.focus()'>" * 4
    return f"<label for=o>Code</label><div id=o role=group>{boxes}</div>"


def swatches(chosen):
    both = (f"<input type=radio name=c id={c} aria-label={c} hidden><label for={c} class=swatch style=background:{c}></label>" for c in ("Olive", "Navy"))  # fmt: skip
    look = f".swatch {{ display: inline-block; width: 30px; height: 30px }} :checked + label {{ {chosen} }}"
    return f"<style>{look}</style><fieldset><legend>Colour</legend>{''.join(both)}</fieldset>"


def rooms(look):
    form = "<form class=room style='{}' onsubmit=\"say('Held {name}'); return false\"><div><h2>{name}</h2>Free</div><div><button>Reserve</button></div></form>"
    return "".join(form.format(look, name=name) for name in ("Double", "Family"))


def tick(ground):
    mark = "content: ''; position: absolute; width: 5px; height: 10px; border: solid #fff; border-width: 0 2px 2px 0"
    look = f"label span {{ display: inline-block; width: 18px; height: 18px; border: 1px solid }} :checked + span {{ background: {ground} }}"
    return f"<style>{look} :checked + span::after {{ {mark} }}</style><label><input type=checkbox hidden><span></span> Offers</label>"


def remark(colour):
    look = f"<style>.told::after {{ content: 'Not valid here'; color: {colour}; display: block }}</style>"
    return f"{look}<div id=w><label>Email <input></label></div><button onclick=\"w.className = 'told'\">Go</button>"


MODAL = """<label for=shown>Delete</label><input type=checkbox id=shown class=toggle hidden checked>
<div role=dialog aria-modal=true><label for=shown>✕</label><p>Sure?</p><label for=shown>Cancel</label></div>"""
SIZES = "<ul><li><label><input type=radio name=s>Small</label><li><label><input type=radio name=s>Large</label></ul>"
RAILED = """<p>Monthly <button style='position:relative; padding:0; border:0; background:none' onclick="say('Flipped')">
<div style='width:48px; height:24px; border-radius:12px; background:blue'></div>
<div style='position:absolute; top:4px; left:4px; width:16px; height:16px; border-radius:8px; background:#fff'></div></button> <span>Yearly</span>"""
PICKER = """<input id=day placeholder=yyyy-mm-dd aria-label=Day onfocus="pop.hidden = false"><button onclick="say('Told ' + day.told)">Run</button>
<div id=pop hidden style='position:absolute; top:0; left:150px; width:300px; height:200px; background:#eee'><b>March 2031</b><p id=days></div>
<script>days.innerHTML = Array.from({ length: 31 }, (_, at) => `<span>${at + 1}</span>`).join(" ");
document.onmousedown = (e) => { if (document.activeElement == day && e.target != day) pop.hidden = day.taken = true };
day.onblur = () => { if (!day.taken) day.told = day.value }</script>"""
FORM = """<form onsubmit="say('Sent'); return false"><input aria-label=Email onchange="note.innerText = 'Free'"><p id=note></p>
<select aria-label=Role><option>Guest<option>Admin</select><button>Send</button></form>"""
PROMPTED = """<div><label>Town</label><div><div style=display:grid><div style=grid-area:1/2>Select...</div>
<div style=grid-area:1/2><input role=combobox style=width:2px></div></div></div></div>"""
AMOUNT = "<div>Total</div><div><span style=display:inline-block>$</span><span>160</span><span>.50</span></div>"
PLANS = "<label><input type=radio name=p>Monthly</label><label><input type=radio name=p>Yearly <b style=background:red>Save 20%</b></label>"
STEPPED = "<input type=number id=n value=1 max=2><button onclick=n.stepUp()>More</button>"
ON_OFF = "<div><label>Off<input type=checkbox>On</label></div>"
SHIFTING = """<form onsubmit="say('Sent ' + ++this.dataset.n); return false" data-n=0><input aria-label=Code onblur="note.hidden = false">
<p id=note hidden style=height:80px>Check it</p><div><button>Send</button></div></form><script>document.onclick = () => {}</script>"""
ARTICLE = "<main>" + "<p style=height:90px>Words" * 12 + "<div hidden style=padding:24px>Cookies</div></main>"
TITLED = "<div style=display:flex><button aria-expanded=false>Analytics</button><input type=checkbox aria-label='Enable Analytics'></div>"
HINTED = "<label for=d>Day</label><p id=h>mm/dd/yyyy</p><input id=d aria-describedby=h>"
THREE, DONE = ("All", "Open", "Done"), 'Click "Done"\n- Expect'

STEPS = {
    "a title under a see-through input": (fold("Fees") + fold("Tax"), 'Click "Tax"\n- Expect "About Tax" to be visible', True),
    "one fold after another": (fold("Fees") + fold("Tax"), 'Expand "Fees"\n- Expand "Tax"\n- Expect "About Tax" to be visible', True),
    "a fold that stays shut": (fold("Tax", ""), 'Expand "Tax"', False),
    "a panel that gains its height": (section("panel.style.height = 'auto'"), 'Expand "Returns"', True),
    "a panel that stays flat": (section(""), 'Expand "Returns"', False),
    "a named panel that stays flat": (section("", "aria-controls=panel"), 'Expand "Returns"', False),
    "a menu that the focus opens": (dropdown("works"), 'Click "Range"', True),
    "a menu that stays shut": (dropdown(""), 'Click "Range"', False),
    "a dialog's label": (MODAL, 'Click "Cancel"\n- Expect "Sure?" to be gone', True),
    "a dialog closed by its label": (MODAL, "Close the dialog", True),
    "a label behind it": (MODAL, 'Click "Delete"', False),
    "choices under a heading": (f"<h3>Size</h3>{SIZES}", 'Select "Large" from "Size"', True),
    "choices under the next": (f"<h3>Town</h3><p>Oslo</p><h3>Size</h3>{SIZES}", 'Select "Large" from "Town"', False),
    "a knob beside its rail": (RAILED, 'Click the switch next to "Yearly"', True),
    "a paint that moves": (filters(THREE), f'{DONE} "Done" to be selected\n- Expect "All" not to be selected', True),
    "the one that lost it": (filters(THREE), f'{DONE} "All" to be selected', False),
    "a paint that never moved": (filters(THREE), 'Expect "All" to be selected', False),
    "a paint that is on two": (filters(THREE, does="classList.add(mark)"), f'{DONE} "Done" to be selected', False),
    "a class that is no paint": (filters(THREE, "focused"), f'{DONE} "Done" to be selected', False),
    "one of only two": (filters(("All", "Done")), f'{DONE} "Done" to be selected', False),
    "an option that takes the paint": (folders("o.className = o == event.target ? 'bg-blue' : ''"), 'Click "Archive"\n- Expect the "Archive" option to be selected', True),
    "an option that leaves it": (folders(), 'Click "Archive"\n- Expect the "Archive" option to be selected', False),
    "a toast above another": (toasts(40), 'Click "Pay"\n- Expect "Paid" to be visible', True),
    "a toast under another": (toasts(0), 'Click "Pay"\n- Expect "Paid" to be visible', False),
    "a label over a list's prompt": (PROMPTED, 'Type "Oslo" into "Town"', True),
    "the boxes of a code": (code("otp-input"), 'Type "4829" into "Code"', True),
    "narrow fields": (code("amount"), 'Type "4829" into "Code"', False),
    "an amount in parts": (AMOUNT, 'Expect the text under "Total" to show "$160.50"', True),
    "its first part": (AMOUNT, 'Expect the text under "Total" to show "160"', False),
    "a label with a tag": (PLANS, 'Click "Yearly"', True),
    "a ringed swatch": (swatches("outline: 2px solid"), 'Select "Olive" from "Colour"', True),
    "a swatch that stays as it was": (swatches(""), 'Select "Olive" from "Colour"', False),
    "cards that are forms": (rooms("border: 1px solid"), 'Click "Reserve" in the card containing "Family"\n- Expect "Held Family" to be visible', True),
    "a field that is stepped": (STEPPED, 'Click "More"', True),
    "one that is at its end": (STEPPED, 'Click "More"\n- Click "More"', False),
    "a switch that says only on and off": (f"<p>Delivery</p>{ON_OFF}", 'Check "Delivery"', True),
    "the title over its words": (f"<p>Options</p><p>Delivery</p>{ON_OFF}", 'Check "Options"', False),
    "a button pushed away as it is pressed": (SHIFTING, 'Type "1" into "Code"\n- Click "Send"\n- Expect "Sent 1" to be visible', True),
    "a hidden bar after some paragraphs": (ARTICLE, 'Expect "Cookies" to be gone', True),
    "a switch beside its section's title": (TITLED, 'Check "Analytics" within 3 seconds', True),
    "a pattern in a hint": (HINTED, 'Set "Day" to "2031-05-07"\n- Expect "Day" to have the value "05/07/2031"', True),
    "a white tick on blue": (tick("blue"), 'Check "Offers"', True),
    "a white tick on nothing": (tick("none"), 'Check "Offers"', False),
    "a white box that loses its white": ("<style>input { appearance: none; width: 20px; height: 20px; border: 1px solid; background: #fff } :checked { background: var(--lost) }</style><label><input type=checkbox>Offers</label>", 'Check "Offers"', False),
    "a list below the end of a fixed box": ("<div style='position:fixed; top:0; padding-top:2000px'><select aria-label=Role><option>A<option>B</select></div>", 'Select "B" from "Role"', False),
    "one that scrolls to it": ("<div style='position:fixed; inset:0; overflow:auto'><select aria-label=Role style=margin-top:2000px><option>A<option>B</select></div>", 'Select "B" from "Role"', True),
    "a grey remark by a style sheet": (remark("grey"), 'Click "Go"\n- Expect no alerts', True),
    "a red one": (remark("#c00"), 'Click "Go"\n- Expect no alerts', False),
    "an entry with a remark": (entry("margin-left:8px; color:grey"), 'Click "Globex"', True),
    "an entry with a longer name": (entry("color:grey"), 'Click "Globex"', False),
    "a picker that minds when its field is left": (PICKER, 'Set "Day" to "2031-03-04"\n- Click "Run"\n- Expect "Told 2031-03-04" to be visible', True),
    "a field that is left for a list": (FORM, 'Type "a" into "Email"\n- Select "Admin" from "Role"\n- Expect "Free" to be visible\n- Press Enter\n- Expect "Sent" to be visible', True),
}  # fmt: skip


@pytest.mark.parametrize(("page", "steps", "passes"), STEPS.values(), ids=STEPS)
def test_a_step_passes_only_where_the_component_works(run, page, steps, passes):
    ran = run(f"- {steps}", STYLE + page)
    assert (ran.category is None) is passes, ran.result.reason
