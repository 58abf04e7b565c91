"""Cards as style kits build them: a header, and a body with headings of its own. A false check is as likely an absence."""

import pytest

STYLE = "<style>.card { border: 1px solid; padding: 4px } .row { display: flex; gap: 9px }</style>"


def card(header, body):
    top = f"<div class=card-header>{header}</div>" if header else ""
    return f"<div><div class=card>{top}<div class=card-body>{body}</div></div></div>"


def row(*cards):
    return f"<div class=row>{''.join(cards)}</div>"


BAR = "<nav><div><a href=#o>Orders</a> <a href=#c>Cart</a></div><form><input placeholder=Search></form></nav>"
MENU = "<ul><li><a href=#o>Orders</a><li><a href=#p>People</a></ul>"
LINES = "<ul><li><h6>Boots</h6>$80<li><h6>Cap</h6>$9</ul>"
CART = BAR + row(card("Offers", "<h5>Socks</h5>"), card("Your cart", LINES))
PLANS = row(
    *(
        card(f"<h4>{name}</h4>", f"<h1>{price} a month</h1><p>Support")
        for name, price in (("Free", "$0"), ("Pro", "$15"))
    )
)
TASKS = card("", "<h5>Paint</h5><p>Ada") + card("", "<h5>Sand</h5><p>Bo")
BOARD = row(card("To do", TASKS), card("Done", card("", "<h5>Plan</h5><p>Cy")))
FIGURES = MENU + row(
    *(card("", f"<h6>{name}</h6><p>today</p><h2>{figure}</h2>") for name, figure in (("Orders", 128), ("Refunds", 4)))
)
YEARS = "<div><h3>Now</h3><p>Lamp</p><h3>2019</h3><p>Rug</div>"
PLAIN = "<div><h3>Recent</h3><p>Two lines</p><ul><li><h2>Lamp</h2></ul><div><h3>Older</h3><p>Rug</div></div>"
SUMS = "<table><thead><tr><th>Item<th>Total</thead><tr><td>Rug<td>$48<tfoot><tr><th>Tax (10%)<td>$4<tr><th>Total<td>$52</table>"
USAGE = "<p class=row><span>Storage</span><span>80%</span></p><div role=progressbar aria-label=Storage style=height:9px></div>"
NEWS = "<small class=text-success>Updated today</small><div role=alert class=alert-success>Saved</div>"

CHECKS = {
    "a cart's lines": (CART, '"Boots" to be visible in the cart', '"Boots" not to be visible in the cart'),
    "what the cart shows": (CART, 'the cart not to show "Socks"', 'the cart not to show "Boots"'),
    "its count": (CART, "2 items in the cart", "0 items in the cart"),
    "a search field after a link to it": (CART, 'the cart to show "Cap"', "the cart to be empty"),
    "a price that is a greater heading": (PLANS, '"$15" to be visible under "Pro"', '"$15" not to be visible under "Pro"'),
    "the next plan's price": (PLANS, '"$15" not to be visible under "Free"', '"$15" to be visible under "Free"'),
    "cards under a card's header": (BOARD, '2 cards under "To do"', '0 cards under "To do"'),
    "cards in a card": (BOARD, '2 cards in the "To do" column', '1 card in the "To do" column'),
    "a card and a menu's entry": (FIGURES, 'the "Orders" card to show "128"', 'the "Orders" card to show "4"'),
    "a figure that is a heading": (FIGURES, '"128" to be visible in the "Orders" section', '"4" to be visible in the "Orders" section'),
    "an empty section before a wrapped one": ("<div><h2>Cart</h2><section><h2>Offers</h2><p>Lamp</section></div>", '"Lamp" to be visible under "Offers"', '"Lamp" to be visible under "Cart"'),
    "cards in a sidebar": (f"<p>Home</p><aside>{TASKS}</aside>", "2 cards", "0 cards"),
    "a year that is a title": (YEARS, '"Lamp" to be visible under "Now"', '"Rug" to be visible under "Now"'),
    "entries with greater headings": (PLAIN, '"Lamp" to be visible under "Recent"', '"Rug" to be visible under "Recent"'),
    "a label with a rate": (SUMS, 'the amount next to "Tax" to be "$4"', 'the amount next to "Tax" to be "(10%)"'),
    "a row and a header of one name": (SUMS, 'the "Total" row to show "$52"', 'the "Total" row to show "Item"'),
    "a label and a bar of one name": (USAGE, 'the text next to "Storage" to be "80%"', 'the text next to "Storage" to be "8%"'),
    "good news as an alert": (NEWS, 'the success message to show "Saved"', 'the success message to show "Updated"'),
    "a heading over one field": ("<div><h6>Quantity</h6><input aria-label=Quantity value=2></div>", 'Quantity to have the value "2"', 'Quantity to have the value "3"'),
    "a column called Status": ("<table><tr><th>Who<th>Status<tr><td>Bo<td>Paid</table>", 'the Status of the row containing "Bo" to be "Paid"', 'the Status of the row containing "Bo" to be "Bo"'),
}  # fmt: skip


@pytest.mark.parametrize(("page", "true", "false"), CHECKS.values(), ids=CHECKS)
def test_a_check_reads_the_whole_card_and_no_more(run, page, true, false):
    ran = run(f"- Expect {true}\n- Expect {false}", STYLE + page)
    assert ran.statuses == ["done", "failed"], ran.reason


def test_a_line_that_shares_a_class_with_its_entry_is_no_inner_entry(run, site):
    entry = "<div class='row a'><div><div class='row b'><b>{0}</b><button onclick=\"did('{0}')\">Follow</button></div><p>New</div></div>"
    assert run('- Click "Follow" next to "Bo"', STYLE + entry.format("Ada") + entry.format("Bo")).passed
    assert site.did == ["Bo"]


@pytest.mark.parametrize(("does", "status"), [("parentNode.remove()", "passed"), ("say('Later')", "failed")])
def test_a_message_is_dismissed_only_once_it_has_gone(run, does, status):
    page = f'<div role=alert><b>Trial ending</b> soon <button onclick="{does}">Close</button></div><p>Home'
    assert run('- Dismiss the "Trial ending" alert', page).result.status == status
