"""Custom elements, whose parts lie in shadow roots and slots, and whose ARIA may be out of their markup."""

import pytest

DEFINE = """<script>const define = (tag, inner, ready = () => {}) => customElements.define(tag, class extends HTMLElement {
  connectedCallback() { this.attachShadow({mode: "open"}).innerHTML = inner; ready(this) } })</script>"""


def component(inner, markup, ready="undefined"):
    return f"{DEFINE}<h1>Top</h1>{markup}<script>define('x-y', `{inner}`, {ready})</script>"


def plans(says):
    ready = f"""(plan) => {{ const own = Object.assign(plan.attachInternals(), {{role: 'radio', ariaChecked: 'false'}})
      plan.onclick = () => {{ plan.style.color = 'blue'; own.ariaChecked = '{says}' }} }}"""
    return component("<slot></slot>", "<x-y>Solo</x-y> <x-y>Team</x-y>", ready)


def resting(label):
    return f"""<style>.inner:not(:focus-within) {{ opacity: 0 }}</style><div style="position:relative; border:1px solid">
    <span style="{label}">Town</span><div class=inner><input aria-label=Town></div></div>"""


def sorter(does):
    return f"""<button onclick="menu.hidden = false">Sort by</button><div id=menu role=menu hidden style=position:absolute>
    <p role=menuitem onclick="menu.hidden = true; {does}">Age</div><ul id=list style=margin-top:80px><li>Ada<li>Bo</ul>"""


PANEL = component("<slot style=overflow:hidden></slot>", "<x-y style=display:grid><p>Notes</p></x-y>")
WORDS = component("<b><slot></slot></b>", """<x-y style=cursor:pointer onclick="say('Sorted')">Hours</x-y>""")
SEGMENT = component(
    "<button role=tab style=pointer-events:none><slot></slot></button>",
    """<x-y style=display:inline-block onclick="say('Shown')">Late</x-y>""",
)
SHELL = component(
    "<button style=pointer-events:none>Pay</button>",
    """<x-y style="display:block; height:300px" onclick="say('Hit')"></x-y>""",
)
ICON = component(
    "<svg width=9 height=9><path d='M0 0H9V9' /></svg>",
    "<button onclick=\"say('Gone')\"><x-y-icon name=trash></x-y-icon></button>",
)
HIDDEN_SWITCH = """<button id=a role=switch aria-checked=false style="position:absolute; width:1px; height:1px; padding:0; border:0; overflow:hidden"
  onclick="ariaChecked = 'true'"></button><label for=a>Scaling</label>"""
LABELLED = component("<textarea></textarea>", "<p><x-y id=t></x-y></p><h2>Help</h2><x-label for=t>Notes</x-label>")
REMOTE = """<label for=i>Account</label><select hidden placeholder="Search accounts"><option></select><div style="border:1px solid" onclick="list.hidden = false">
  <input id=i role=combobox placeholder="Search accounts"></div><div role=listbox id=list hidden style=position:absolute>
  <p role=option onclick="document.querySelector('select').add(new Option('Globex', 1, true, true)); list.hidden = true">Globex</div>"""


def tokens(flow):
    return f"""<div style="display:{flow}; border:1px solid"><div role=listbox><span role=option>ABAP</span></div>
    <input role=combobox aria-haspopup=dialog aria-autocomplete=both aria-label=Skills style=border:0></div>"""


STEPS = {
    "a field that calls itself a search": ("<input role=search placeholder=Filter>", 'Type "a" into the Filter field', True),
    "a hidden button behind a painted switch": (HIDDEN_SWITCH, 'Check "Scaling"', True),
    "a label for the host of a field": (LABELLED, 'Type "a" into the Notes field', True),
    "a widget that has the label of its select": (REMOTE, 'Select "Globex" from "Account"', True),
    "chips that call themselves options": (tokens("flex"), 'Expect "Skills" to show "ABAP"', True),
    "options over the input": (tokens("block"), 'Expect "Skills" to show "ABAP"', False),
    "a slot that cannot clip": (PANEL, 'Expect "Notes" to be visible', True),
    "nor hide": (PANEL, 'Expect "Notes" to be gone', False),
    "words in a slot": (WORDS, 'Click "Hours"\n- Expect "Sorted" to be visible', True),
    "a host that takes its button's click": (SEGMENT, 'Click "Late"\n- Expect "Shown" to be visible', True),
    "a host that holds much more": (SHELL, 'Click "Pay"', False),
    "a role and a state in its internals": (plans("true"), 'Check the "Team" radio', True),
    "a state that stays": (plans("false"), 'Check the "Team" radio', False),
    "a label that rests in a clear field": (resting("position:absolute; pointer-events:none"), 'Type "Oslo" into the Town field', True),
    "a label above one": (resting("display:block"), 'Type "Oslo" into the Town field', False),
    "an icon that is named by an attribute": (ICON.replace("'x-y'", "'x-y-icon'"), "Click the trash icon", True),
    "a menu that only changes the order": (sorter("list.append(list.firstChild)"), 'Select "Age" from "Sort by"', True),
    "one that changes nothing": (sorter(""), 'Select "Age" from "Sort by"', False),
}  # fmt: skip


@pytest.mark.parametrize(("page", "steps", "passes"), STEPS.values(), ids=STEPS)
def test_a_step_passes_only_where_the_component_works(run, page, steps, passes):
    ran = run(f"- {steps}", page)
    assert (ran.category is None) is passes, ran.result.reason


def test_a_field_that_fades_in_as_a_list_opens_is_not_typed_into(run):
    page = """<div style="position:relative"><span style="position:absolute; pointer-events:none">Town</span>
    <div id=inner style=opacity:0><input id=town aria-label=Town></div></div>
    <div role=combobox tabindex=0 aria-label=Role id=box style="width:200px; border:1px solid">Viewer</div>
    <div role=listbox id=list hidden style=position:absolute><p role=option onclick="box.innerText = innerText; list.hidden = true">Editor</div>
    <script>box.onclick = () => { inner.style.opacity = 1; setTimeout(() => list.hidden = false, 1200) }</script>"""
    steps = '- Type "Oslo" into Town\n- Select "Editor" from "Role" within 4 seconds\n- Expect the Town field to have the value "Oslo"'
    ran = run(steps, page)
    assert ran.passed, ran.result.reason
