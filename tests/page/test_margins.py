"""Where a row or a section ends is a guess. Words that a person would count to it are not absent from it."""

import pytest

STYLE = "<style>.box { border: 1px solid; padding: 8px; margin: 4px } .line { display: flex; gap: 9px }</style>"


def box(title, other):
    return f"<div class=box><h2>{title}</h2><ul><li>Rug</ul><h2>{other}</h2><ul><li>Lamp</ul></div>"


def split(second):
    return f"<main><h1>Shop</h1><div class=box><div class=line><h2>Cart</h2><button>Clear</button></div></div><div class=box>{second}<p>Lamp</div></main>"


def orders(second):
    return f"<table><tr><th>Order<th>Sum<tr><td>A-1<td>9<tr>{second}<tr><td>A-2<td>4</table>"


def files(last):
    return f"<div><div class=line><b>Files</b></div><div class=line><span>Rug</span></div>{last}</div>"


def offer(title, aside):
    return f"<div class='box line'><div><h3>{title}</h3><p>Near</p></div><div><p>{aside}</p><p>Free</p></div></div>"


def banner(subtitle):
    return f"<section><div><h1>Cart</h1><p>{subtitle}</p></div></section><section><h3>Lamp</h3><p>$9</section>"


def pinned(top):
    badge = f"<span style='position:absolute; top:{top}px; right:0'>Lamp</span>"
    return f"<div style=position:relative>{badge}<div class='box card'><h3>Stock</h3><p>Rug</div></div>"


def tabs(address, words):
    return f"<div role=tablist><a role=tab aria-selected=true href={address}>Stock</a></div><div id=one>{words}</div>"


IN_CART, IN_ROW = "in the cart", 'in the row containing "A-1"'
CASES = {
    "a title beside a link, in a grid": ("<div style='display:grid; grid-template-columns:99px 99px'><div>Files</div><div>All</div><div>Rug</div><div>Lamp</div></div>", 'under "Files"', False),
    "a cart with a second heading": (box("Cart", "Ships apart"), IN_CART, False),
    "a part of it for later": (box("Cart", "Saved for later"), IN_CART, True),
    "two lists in one box": (box("Open", "Done"), 'in the "Open" section', True),
    "lines in the next box": (split(""), IN_CART, False),
    "a next box with a title": (split("<h2>Offers</h2>"), IN_CART, True),
    "a row's details": (orders("<td colspan=2>Lamp"), IN_ROW, False),
    "the title of the next group": (orders("<th colspan=2>Lamp"), IN_ROW, True),
    "a row that its first cell reaches into": ("<table><tr><td rowspan=2>A-1<td>Rug<tr><td>Lamp</table>", IN_ROW, False),
    "parts of the title's own rank": ("<div class=box><h3>Stock</h3><h3>Here</h3><p>Rug<h3>Away</h3><p>Lamp</div>", 'in the "Stock" section', False),
    "an empty part before another": ("<div class=box><h2>All</h2><h3>Stock</h3><h3>Away</h3><p>Lamp</div>", 'in the "Stock" section', True),
    "a bold line that may be a title": ("<div><h4>Stock</h4><p>Rug</p><div><b>Late</b></div><p>Lamp</p><h4>Away</h4></div>", 'in the "Stock" section', False),
    "what a cart's page recommends": ("<main><h1>Cart</h1><p>Rug</p><h2>You may also like</h2><p>Lamp</main>", IN_CART, True),
    "a line of the cart that tells of a saving": ("<main><h1>Cart</h1><p>Rug</p><div><b>Saved $5</b><p>Lamp</div></main>", IN_CART, False),
    "a card's other column": (offer("Stock", "Lamp") + offer("Away", "Rug"), 'in the "Stock" section', False),
    "the next card's": (offer("Stock", "Rug") + offer("Away", "Lamp"), 'in the "Stock" section', True),
    "the box after a banner": (banner("Two days left"), IN_CART, False),
    "not if the banner says that it is empty": (banner("It is empty"), IN_CART, True),
    "a list whose first item is its title": ("<ul><li class=top>Stock<li class=entry><p>Rug<p>Red<li class=entry><p>Lamp<p>Tall</ul>", 'in "Stock"', False),
    "a list of like items": ("<ul><li>Stock<li><p>Lamp<p>Tall</ul>", 'in "Stock"', True),
    "a badge on a card's corner": (pinned(0), 'in the "Stock" card', False),
    "one far from it": (pinned(300), 'in the "Stock" card', True),
    "a tab's panel": (tabs("#one", "Lamp"), 'in the "Stock" tab', False),
    "one without it": (tabs("#one", "Rug"), 'in the "Stock" tab', True),
    "a tab whose panel is not known": (tabs("#other", "Rug"), 'in the "Stock" tab', False),
    "a table beside the one real list": ("<table><tr><td>Lamp</table><ul><li>Rug</ul>", "in the list", False),
    "an entry in bold": (files("<div class=line><b>Lamp</b></div>"), 'under "Files"', False),
    "an entry of the next section": (files("<div class=line><b>Bin</b></div><div class=line><span>Lamp</span></div>"), 'under "Files"', True),
}  # fmt: skip


@pytest.mark.parametrize(("page", "where", "is_absent"), CASES.values(), ids=CASES)
def test_words_are_absent_only_if_the_margins_lack_them_too(run, page, where, is_absent):
    ran = run(f'- I should not see "Lamp" {where}', STYLE + page)
    assert (ran.category is None) is is_absent, ran.reason
    assert is_absent or "could not find" not in ran.reason


@pytest.mark.parametrize("line", ["the heading", "the alert"])
def test_a_heading_or_a_message_has_no_margins(run, line):
    page = "<div><h1>Cart</h1><p>Lamp</div><div><p role=alert><b>Saved</b></p><p>Lamp</div>"
    assert run(f'- Expect {line} not to show "Lamp"', page).passed
