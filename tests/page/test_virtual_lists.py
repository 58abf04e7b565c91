"""Lists that draw only the rows near the view."""

import pytest

from cuelog.actors.browser.commands.checks.sighting import Sighter

SCRIPT = """<script>
const line = (n, style = "") => `<div style="height:30px;display:flex;${style}"><span>Part ${n + 1}</span>
  <button onclick="did(${n + 1})">Order</button></div>`;
const placed = (drawn) => `<div style="position:relative;height:${COUNT * 30}px">
  ${drawn.reverse().map((n) => line(n, `position:absolute;top:${n * 30}px`)).join("")}</div>`;
const spaced = (drawn) => `<div style=height:${drawn[0] * 30}px></div>${drawn.map((n) => line(n)).join("")}
  <div style=height:${(COUNT - drawn.at(-1) - 1) * 30}px></div>`;
function draw() {
  const first = Math.floor(pane.scrollTop / 30);
  const drawn = Array.from({ length: 12 }, (_, n) => first + n).filter((n) => n < COUNT);
  if (KEPT && !drawn.includes(KEPT)) drawn.push(KEPT);
  const made = Object.assign(document.createElement("div"), { innerHTML: LAYOUT(drawn) });
  const list = LAYOUT === placed ? made.firstChild : made;
  if (pane.firstChild) pane.firstChild.replaceChildren(...list.children);
  else pane.append(list);
}
pane.onscroll = () => setTimeout(draw, DELAY);
draw();
</script>"""


def parts(count=30, layout="placed", delay=0, kept=0):
    pane = "<div id=pane style=height:300px;overflow:auto;overflow-anchor:none></div>"
    script = SCRIPT
    for name, value in {"COUNT": count, "LAYOUT": layout, "DELAY": delay, "KEPT": kept}.items():
        script = script.replace(name, str(value))
    return f"<section><h2>Parts</h2>{pane}</section>{script}"


def steps(*lines):
    return "".join(f"- {line} within 8 seconds\n" for line in lines)


@pytest.mark.parametrize("page", [parts(), parts(layout="spaced", delay=50)], ids=["placed", "spaced and late"])
def test_a_row_is_scrolled_to_and_one_that_is_nowhere_is_gone(run, site, page):
    ran = run(
        steps(
            'Expect the row containing "Part 31" to be gone',
            'Expect "Part 16" to be visible',
            'Click the last "Order" button',
            'Click the second "Order" button',
        ),
        page,
    )
    assert ran.passed
    assert site.did == ["30", "2"]


UNPROVEN = {
    "a row": 'the row containing "Part 16" to be gone',
    "its words": '"Part 16" not to be visible',
    "the words of its section": 'the "Parts" section not to show "Part 16"',
    "a count": 'at most 20 "Order" buttons',
}


@pytest.mark.parametrize("check", UNPROVEN.values(), ids=UNPROVEN)
def test_what_is_not_drawn_is_not_absent(run, check):
    assert run(f"- Expect {check} within 2 seconds", parts(kept=29)).statuses == ["failed"]


def test_rows_that_were_dropped_before_they_were_read_are_drawn_again(run, shared_page, monkeypatch):
    """Some grids draw far ahead while they scroll, and drop those rows a moment later."""
    page = parts(60).replace("draw() {", "draw(length = 12) {").replace("length: 12", "length")
    sight = Sighter.sight

    async def sight_late(sighter):
        await shared_page.session.page.evaluate("draw()")
        return await sight(sighter)

    monkeypatch.setattr(Sighter, "sight", sight_late)
    page += "<script>pane.onscroll = () => draw(30)</script>"
    assert run('- Expect the row containing "Part 47" to be gone within 3 seconds', page).statuses == ["failed"]


def test_a_list_too_long_to_go_through_proves_no_row_gone_and_holds_up_nothing_else(run):
    ran = run('- Expect "Saving" to be gone\n- Expect the row containing "Part 0" to be gone', parts(90_000))
    assert ran.statuses == ["done", "failed"]
    assert "Filter it first" in ran.reason


def test_a_row_that_scrolling_draws_is_no_answer_to_a_dead_click(run):
    page = f"<button onclick=void(0)>Add</button>{parts()}"
    assert run('- Click "Add"\n- Expect "Part 16" to be visible within 2 seconds', page).category is not None


def test_a_long_list_that_is_drawn_whole_is_counted(run):
    items = "".join(f"<li style=height:30px>Part {n}" for n in range(30))
    page = f"<div style=height:300px;overflow:auto><ul style=padding-bottom:8px>{items}</ul></div>"
    assert run('- Expect 30 items in the list\n- Expect the last item to show "Part 29"', page).passed


@pytest.mark.parametrize(("width", "holds"), [(900, False), (200, True)], ids=["undrawn", "hidden"])
def test_a_row_lacks_words_only_if_all_its_columns_are_drawn(run, width, holds):
    row = f"<div role=row style=width:{width}px><span role=gridcell>Ada</span></div>"
    page = f"<div role=grid aria-colcount=9 style=width:300px;overflow:auto>{row}</div>"
    assert (run('- Expect the row containing "Ada" not to show "Late"', page).category is None) is holds


WIDE = """<div id=pane role=grid aria-colcount=12 style=width:300px;overflow:auto>
<div role=row style=width:1200px;height:30px;position:relative></div>
<div role=row style=width:1200px;height:30px;position:relative></div>
<div role=row style=width:1200px;height:30px;position:relative></div></div>
<button onclick="say('At ' + pane.scrollLeft)">Where</button>
<script>
const words = (name, n) => (n === 0 ? name : n === 11 ? `<button onclick="did('${name}')">Edit</button>` : name[0] + n);
const cell = (name, n) => `<div role=${name === "Week" ? "columnheader" : "gridcell"} aria-colindex=${n + 1}
  style=position:absolute;width:100px;left:${n * 100}px>${words(name, n)}</div>`;
function draw() {
  const drawn = [0, 1, 2, 3].map((n) => n + Math.floor(pane.scrollLeft / 100)).filter((n) => n < 12);
  ["Week", "Ada", "Bo"].forEach((name, at) => (pane.children[at].innerHTML = drawn.map((n) => cell(name, n)).join("")));
}
pane.onscroll = () => setTimeout(draw, 30);
draw();
</script>"""


def test_a_row_is_followed_to_a_column_that_is_not_drawn(run, site):
    ran = run(
        steps(
            'Expect the "W6" column of the row containing "Bo" to show "B6"',
            'Click "Edit" in the row containing "Ada"',
        ),
        WIDE,
    )
    assert ran.passed, ran.reason
    assert site.did == ["Ada"]


@pytest.mark.parametrize(
    "check",
    [
        '"B6" to be gone',
        'the row containing "B6" to be gone',
        'the "W6" column of the row containing "Bo" to show "A6"',
    ],
)
def test_a_column_that_is_not_drawn_proves_nothing(run, check):
    assert run(f"- Expect {check} within 2 seconds", WIDE).statuses == ["failed"]


def test_a_grid_is_put_back_after_a_search_that_found_nothing(run):
    page = f"{WIDE}<script>pane.scrollLeft = 70</script>"
    assert run(steps('Expect "B12" to be gone', 'Click "Where"', 'Expect "At 70" to be visible'), page).passed


def test_a_list_is_put_back_after_a_search_that_found_nothing(run):
    page = (
        f"{parts()}<button onclick=\"say('At ' + pane.scrollTop)\">Where</button><script>pane.scrollTop = 70</script>"
    )
    assert run(steps('Expect "Part 31" to be gone', 'Click "Where"', 'Expect "At 70" to be visible'), page).passed
