"""Icons whose markup does not name them are known by their shape. The drawings are the libraries' own, or sketched here."""

import re
from pathlib import Path

import pytest

LIBRARIES = Path(__file__).parents[2] / "node_modules"
STYLE = "<style>svg { width: 20px; height: 20px }</style>"


def stock(file):
    return re.sub(r' class="[^"]*"', "", (LIBRARIES / f"{file}.svg").read_text(encoding="utf-8"))


def drawn(shapes, style=""):
    return f"<svg viewBox='0 0 10 10' fill=none stroke=black style='{style}'>{shapes}</svg>"


def button(icon, did="no", does=""):
    return f"<button onclick=\"did('{did}'); {does}\">{icon}</button>"


def chip(look):
    disc = "<svg class=deleteIcon viewBox='0 0 10 10' onclick=\"did('it')\"><circle cx=5 cy=5 r=4 /></svg>"
    return f"<span class={look} role=button style=cursor:pointer><span>Sales</span>{disc}</span>"


TRASH, PENCIL = stock("heroicons/20/solid/trash"), stock("feather-icons/dist/icons/edit-2")
CROSS = drawn("<line x1=1 y1=1 x2=9 y2=9 /><line x1=9 y1=1 x2=1 y2=9 />")
PLUS = "<path d='M5 1v8M1 5h8' />"
DOWN = "<path d='M1 3l4 4 4-4' />"

USED = {
    "what it pictures": (button(PENCIL) + button(TRASH, "it"), "Click the trash icon"),
    "what it means": (button(PENCIL, "it") + button(TRASH), "Click the edit icon"),
    "a sign": (button(drawn("<path d='M1 5h8' />")) + button(drawn(PLUS), "it") + button(CROSS), 'Click "+"'),
    "a frame with no paint": (button(drawn(f"<rect width=10 height=10 stroke=none />{PLUS}"), "it"), "Click the plus icon"),
    "a frame with no width": (button(drawn(f"<rect width=10 height=10 stroke-width=0 />{PLUS}"), "it"), 'Click "+"'),
    "a chip's cross": (chip("chip"), 'Click the close icon next to "Sales"'),
    "a row's arrow": (f"<table><tr><td>{button(drawn(DOWN), 'it', 'more.hidden = false')}Sales<tr id=more hidden><td>Events</table>", 'Expand "Sales"'),
    "one that is turned": (button(drawn(DOWN)) + button(drawn(DOWN, "rotate: 180deg"), "it"), "Click the up arrow icon"),
    "the only icon by some words": (f"<p>Date {button(TRASH)}</p><p>Sum {button(PENCIL, 'it')}</p>", 'Click the icon next to "Sum"'),
    "a dialog's cross": (f"<p>Shop</p><dialog open>Hello <button onclick=\"did('it'); parentNode.close()\">{CROSS}</button></dialog>", "Close the dialog"),
}  # fmt: skip


@pytest.mark.parametrize(("page", "step"), USED.values(), ids=USED)
def test_an_icon_is_known_by_its_shape(run, site, page, step):
    ran = run(f"- {step} within 2 seconds", STYLE + page)
    assert ran.passed, ran.result.reason
    assert site.did == ["it"]


UNUSED = {
    "a box that is no bin": (button(stock("heroicons/24/outline/archive-box")), "Click the trash icon"),
    "a plus on a page": (button(stock("feather-icons/dist/icons/file-plus")), "Click the plus icon"),
    "a plus turned into a cross": (button(drawn(PLUS, "rotate: 45deg")), "Click the plus icon"),
    "a button with words": (button(f"{TRASH} Empty all"), "Click the trash icon"),
    "a name that is no icon's": (button(TRASH), 'Click "Delete"'),
    "what deletes, and is on no chip": (chip("line"), 'Click the close icon next to "Sales"'),
    "two icons": (button(TRASH) + button(PENCIL), "Click the icon"),
    "a cross on a line of a dialog": (f"<dialog open>Files<ul><li>a.txt {button(CROSS)}</ul></dialog>", "Close the dialog"),
    "a cross on a chip of a dialog": (f"<dialog open>Tags<div><span>red {button(CROSS)}</span></div></dialog>", "Close the dialog"),
}  # fmt: skip


@pytest.mark.parametrize(("page", "step"), UNUSED.values(), ids=UNUSED)
def test_another_shape_is_not_clicked(run, site, page, step):
    assert run(f"- {step}", STYLE + page).category is not None
    assert site.did == []


@pytest.mark.parametrize("top", [0, 103.39, 134.39, 617.7])
def test_a_shape_is_known_wherever_it_is_drawn(run, site, top):
    arrow = "<svg viewBox='0 0 24 24' width=16 fill=none stroke=black><path d='m9 18 6-6-6-6' /></svg>"
    page = f"<div style='position:absolute; left:42px; top:{top}px'>{button(arrow, 'it')}</div>"
    assert run("- Click the right arrow icon", page).passed
    assert site.did == ["it"]


@pytest.mark.parametrize("name", ["ph ph-{}", "ri-{}-line", "ti ti-{}", "bx bxs-{}"])
def test_a_fonts_icon_is_known_by_its_class(run, site, name):
    icons = {
        each: f"<i class='{name.format(each)}' style='display:block; height:9px'></i>" for each in ("trash", "star")
    }
    assert run("- Click the trash icon", "".join(button(icon, each) for each, icon in icons.items())).passed
    assert site.did == ["trash"]
