"""Checks on pages where a name stands in several places. Each case has one that must hold, and one that must fail."""

import pytest

STYLE = "<style>.box { border: 1px solid; padding: 8px; margin: 4px } .tiles { display: flex }</style>"
CARDS = """<div class=tiles><div class=box><p>1234 <b>Frozen</b></p><h2>Virtual</h2><p>Limit</p></div>
<div class=box><p>5678</p><h2>Debit</h2><p>Limit</p></div></div>"""
FIGURES = """<div class=tiles><div class=box><p>13 days</p><b>Leave</b></div><div class=box><p>8 days</p><b>Sick</b></div></div>
<table><tr><td>Leave<td>5 days<tr><td>Sick<td>1 day</table>"""
WEEK = "<table><tr><th>Who<th>Mon<th>Tue<tr><td>Ada<td>Dentist<td>Review<tr><td>Bo<td><td>Gym</table>"
LIGATURE = "<div role=combobox aria-label=Kind>Boxes <i aria-hidden=true style='font-family:Material Icons'>expand_more</i></div>"

SUMMARY = "<h3>Summary</h3><p>2 tickets</p><h3>Offers</h3><p>Free drink</p>"
BOARD = "".join(
    f"<div class=box><div class=tiles><b>{stage}</b><i>1</i><span style=flex:1;align-self:center></span><button>+</button></div><p>{name}</p></div>"
    for stage, name in (("Applied", "Ada"), ("Hired", "Bo"))
)
FEED = "<ul><li>Following 48</ul>" + "".join(
    f"<div class=box><h3>{name}</h3><ul><li>{far} km<li>1 h</ul></div>" for name, far in (("Canal", 5), ("Hills", 8))
)

MARKS = "<table><tr><th>Who<th>Essay<div>Out of 100</div><th>Status<tr><td>Ada<td>86<td>Late<tr><td>Bo<td>70<td>Done</table>"

SIDES = (
    "".join(
        f"<{tag} style='position:fixed; inset-block:0; {side}:0; width:150px; background:#eee'><button>{name}</button></{tag}>"
        for tag, side, name in (("div", "left", "Drugs"), ("aside", "right", "Help"))
    )
    + "<p style=margin-left:400px><button>Doses</button>"
)

STAFF = "<table><tr><td><b>Ada</b> <small>lead</small><td>Cy<td>Active<tr><td><b>Bo</b> <small>new</small><td>Ada<td>Away</table>"
MEMBERS = "<h1>Members</h1>" + "".join(
    f"<section><h2>{title}</h2><table><tr><th>Name<th>{column}<tr><td>{name}<td>-</table></section>"
    for title, column, name in (("Active", "Role", "Ada"), ("Requests", "Asked", "Cy"))
)

BLOCKED = """<section><h2>Review</h2><div class=card>Fix login<br><small>Ada</small></div></section>
<section><h2>Done</h2><div class=card>Add SSO<br><small>Blocked by Fix login</small></div></section>"""

LANES = "".join(
    f"<section><h2>{lane}</h2><div class=card><div class=name>{card}</div><small>Ada</small></div></section>"
    for lane, card in (("Review", "Fix login"), ("Done", "Fix login on Safari"))
)
DAYS = "<table><tr><th colspan=2>Today<tr><td>Call<td>1<tr><td colspan=2><b>Later</b><tr><td>Bill<td>2</table>"
FORMER = "<h2>Current admins</h2><table><tr><td>Ada</table><h2>Former owners</h2><table><tr><td>Bo</table>"

TERMS = "<dl class=tiles><dt>Billing<dd>Leeds<dt>Shipping<dd>Hull</dl>"


def bill(label, *sums):
    rows = "".join(f"<tr><td>Rug<td>{each}" for each in sums)
    return f"<table><tr><th>Item<th>Total{rows}</table><p><span>{label}</span> <b>$45</b>"


def plain_table(header):
    def line(kind, *cells):
        return f"<div class='{kind}' style='display:grid; grid-template-columns:repeat(3, 99px)'><p>{'</p><p>'.join(cells)}</p></div>"

    rows = "".join(line("Grid_line__k2Jd9", name, "crm", "new") for name in ("Ada", "Bo"))
    return f"<ol class=breadcrumbs><li>Home</ol><div>{line(header, 'Name', 'Group', 'State')}<div>{rows}</div></div>"


JOURNAL = (
    "<aside><ul><li><a href=#h>Home</a></ul></aside><article><h1>Journal</h1><ol><li>Rent<li>Tea<li>Bus</ol></article>"
)

CHECKS = {
    "rows under a header that only a hashed class marks": (plain_table("Grid_headerRow__x7Kq2"), "2 rows in the table", "1 row"),
    "rows beside a menu, in an article": (JOURNAL, "3 rows", "2 rows"),
    "the menu that has popped up": ("<nav><a href=#a>Home</a></nav><ul role=menu style=position:absolute><li role=menuitem>Run</ul>", 'the menu to show "Run"', 'the menu to show "Home"'),
    "two terms on one line": (TERMS, '"Hull" to be visible next to "Shipping"', '"Leeds" to be visible next to "Shipping"'),
    "a label with its currency, and a column": (bill("Total (USD)", "$40"), 'the total to be "$45"', 'the total to be "$40"'),
    "a column of one row": (bill("Paid", "$40"), 'the total to be "$40"', 'the total to be "$45"'),
    "a card with a longer title": (LANES, 'the "Fix login" card to be visible in the "Review" section', 'the "Fix login" card to be visible in the "Done" section'),
    "groups of rows with unlike titles": (DAYS, '"Call" to be visible under "Today"', '"Bill" to be visible under "Today"'),
    "a table of former members": (FORMER, '"Ada" to be visible in the admins table', '"Bo" to be visible in the owners table'),
    "a bold label after a heading": ("<div><h4>Owner</h4><p>No one</p><div><b>Reviewer</b></div><p>Ada</div>", '"No one" to be visible under "Owner"', '"Ada" to be visible under "Owner"'),
    "bold entries under a heading": ("<div><h4>Team</h4><div><b>Ada</b></div><p>Lead</p><div><b>Bo</b></div><p>New</p><h4>Guests</h4><p>Cy</div>", '"New" to be visible under "Team"', '"Cy" to be visible under "Team"'),
    "what is recommended under a cart": ("<main><h1>Your cart</h1><h2>Rug</h2><p>$5</p><h2>You may also like</h2><p>Lamp</main>", '"Rug" to be visible in the cart', '"Lamp" to be visible in the cart'),
    "a count before its word": ("<a href=#a>5 Open</a> <a href=#b>4 Closed</a>", 'the number next to "Open" to be 5', 'the number next to "Open" to be 4'),
    "a dialog that lists a name": ("<dialog open><h2>Ada</h2><dl><dt>Invited by<dd>Bo</dl></dialog>", 'the "Ada" dialog to be visible', 'the "Bo" dialog to be visible'),
    "an order that a sidebar has too": ("<nav><a href=#b>Bo</a></nav><p>Ada<p>Bo", 'the page to show "Ada", "Bo" in that order', 'the page to show "Bo", "Ada" in that order'),
    "the order of a menu": ("<nav><a href=#b>Bo</a> <a href=#a>Ada</a></nav><p>Ada", 'the page to show "Bo", "Ada" in that order', 'the page to show "Ada", "Bo" in that order'),
    "a card that another speaks of": (BLOCKED, 'the "Fix login" card to be visible in the "Review" section', 'the "Fix login" card to be visible in the "Done" section'),
    "a grid of labels over values": ("<div style='display:grid; grid-template-columns:99px 99px'><small>Mobile</small><small>Work</small><span>0001</span><span>0199</span></div>", '"0001" to be visible under "Mobile"', '"0199" to be visible under "Mobile"'),
    "a card's header and the page's": ("<header>Sam Reed</header><main><div><header>Sam Stone</header></div></main>", 'the header to show "Sam Reed"', '"Sam Stone" to be visible in the header'),
    "the page's heading": ("<h1>Loops</h1><h3>Contents</h3>", 'the heading to be "Loops"', 'the heading to be "Contents"'),
    "a table called a list": (WEEK + "<p>Cy", '"Bo" to be visible in the list', '"Cy" to be visible in the list'),
    "a status on a badge": ("<h1>May <span class=badge>Draft</span></h1><nav><b class=badge>New</b></nav>", 'the status to show "Draft"', 'the toast to show "Draft"'),
    "a sum before a field": ("<div class=tiles><b>Total</b><b>$90</b></div><input placeholder=Code value=SAVE>", '"Total" to be "$90"', '"Total" to be "SAVE"'),
    "a name that is also another's manager": (STAFF, 'the "Ada" row to show "Active"', 'the "Ada" row to show "Away"'),
    "two tables under one title": (MEMBERS, '"Cy" to be visible in the "Requests" table', '"Cy" to be visible in the "Members" table'),
    "what is under a column's header": ("<table><tr><th>Home<th>Work<tr><td>Elm Road<td>Dock Street</table>", '"Elm Road" to be visible under "Home"', '"Dock Street" to be visible under "Home"'),
    "a tab with another count than a link": ("<a href=#a>Open 2</a><div role=tablist><button role=tab>Open 3</button></div>", 'the "Open 3" tab to be visible', 'the "Open 2" tab to be visible'),
    "an offer to become the default": ("<p id=a>Home <b>Default</b><div id=b><p>Work</p><button>Use as default</button></div>", 'css=#a to show "Default"', 'css=#b to show "Default"'),
    "the second sidebar": (SIDES, '"Drugs" to be visible in the sidebar', '"Doses" to be visible in the sidebar'),
    "nothing is gone from one sidebar that the other has": (SIDES, '"Doses" to be gone in the sidebar', '"Drugs" to be gone in the sidebar'),
    "the second line of a header": (MARKS, 'the "Essay" column of the "Bo" row to show "70"', 'the "Out of" column of the "Bo" row to show "Done"'),
    "a figure after a button with a minus": ("<div id=a class=tiles><button>−</button><b>22°C</b><button>+</button></div><div id=b class=tiles><i>−</i><b>22°C</b></div>", 'css=#a to show "22°C"', 'css=#b to show "22°C"'),
    "a part that only its markup names": ("<span class=photo-counter>2 / 3</span><p>1 / 3", 'the counter to show "2 / 3"', 'the counter to show "1 / 3"'),
    "a value before an unused field": ("<div class=tiles><span>Answer</span><span>Declined</span></div><textarea placeholder=Note></textarea>", '"Answer" to show "Declined"', '"Answer" to be empty'),
    "a toast beside a computed figure": ("<output>9</output><p role=status>Added</p>", 'the toast to show "Added"', 'the toast to show "9"'),
    "a value under a panel's middle line": ("<div><h1>Sent</h1>Your number<br><b>A12</b></div><p>Terms", 'the text under "Your number" to be "A12"', 'the text under "Your number" to be "Terms"'),
    "a header of two lines": (MARKS, 'the "Essay" column of the "Ada" row to show "86"', 'the "Essay" column of the "Ada" row to show "70"'),
    "a column of what is named": (MARKS, 'the status of "Bo" to be "Done"', 'the status of "Ada" to be "Done"'),
    "a figure between two buttons": ("<p><span>Servings</span><button>−</button><span>6</span><button>+</button>", "Servings to show 6", "Servings to show 4"),
    "what stands under a heading": (SUMMARY, 'the Summary to show "2 tickets"', 'the Summary to show "Free drink"'),
    "what must not stand there": (SUMMARY, 'the Summary not to show "Free drink"', 'the Summary not to show "2 tickets"'),
    "a column whose title has a spacer": (BOARD, 'the "Hired" column to show "Bo"', 'the "Hired" column to show "Ada"'),
    "posts beside a list": (FEED, 'the first post to show "Canal"', 'the first post to show "Following"'),
    "posts that hold lists": (FEED, 'the post containing "8 km" to show "Hills"', 'the post containing "8 km" to show "Canal"'),
    "a badge above a card's heading": (CARDS, 'the "Virtual" section to show "Frozen"', 'the "Debit" section to show "Frozen"'),
    "cards with no mark": (CARDS, 'the first card to show "1234"', 'the first card to show "5678"'),
    "a card and a row of one name": (FIGURES, 'the "Leave" card to show "13 days"', 'the "Leave" card to show "5 days"'),
    "a column as a scope": (WEEK, '"Gym" to be visible in the "Tue" column', '"Gym" to be visible in the "Mon" column'),
    "a column by its name alone": (WEEK, 'the Tue of the "Ada" row to be "Review"', 'the Mon of the "Ada" row to be "Review"'),
    "a tooltip": ("<p>Wed</p><p role=tooltip>60 users</p>", 'the tooltip to show "60 users"', 'the tooltip to show "Wed"'),
    "the word of an icon's font": (LIGATURE, 'the Kind dropdown to show exactly "Boxes"', 'the Kind dropdown to show "expand_more"'),
}  # fmt: skip


@pytest.mark.parametrize(("page", "true", "false"), CHECKS.values(), ids=CHECKS)
def test_a_check_reads_the_part_that_is_meant(run, page, true, false):
    ran = run(f"- Expect {true}\n- Expect {false}", STYLE + page)
    assert ran.statuses == ["done", "failed"], ran.reason


def test_nothing_is_absent_from_a_column_whose_rows_are_not_all_drawn(run):
    check = '- Expect "Lunch" to be gone in the "Tue" column'
    assert run(check, WEEK).passed
    assert run(check, WEEK.replace("<table>", "<table aria-rowcount=90>")).category is not None


@pytest.mark.parametrize(
    "check", ['"Lamp" to be gone in the cart', 'the cart not to show "Lamp"', "0 items in the cart"]
)
@pytest.mark.parametrize(
    ("cart", "said"),
    [
        ("<p class=cart style='height:9px; background:red'>", "only a class"),
        ("<ul><li><a href=#c>Cart</a></ul>", "only what a link"),
    ],
)
def test_nothing_is_absent_from_what_only_stands_for_the_cart(run, check, cart, said):
    assert said in run(f"- Expect {check}", f"<nav>{cart}</nav><h2>Yours</h2><ul><li>Lamp</ul>").reason


def test_a_link_to_the_cart_does_not_hide_its_section_or_its_own_count(run):
    link = "<nav><ul><li><a href=#c>Cart</a></ul></nav>"
    assert run('- Expect the cart not to show "1"', link).passed
    section = f"{link}<section><h2>Cart</h2><ul><li>Desk</ul></section><h2>Offers</h2><p>Lamp"
    assert run('- Expect "Lamp" to be gone in the cart\n- Expect the cart not to show "Lamp"', section).passed
    assert run('- Expect the cart not to show "Desk"', section).category is not None


def test_the_name_of_the_site_is_not_taken_for_the_heading(run):
    ran = run('- Expect the heading not to show "Error"', "<header><h1>Shop</h1></header><h2>Error</h2>")
    assert "2 things match" in ran.reason


def test_a_pause_is_no_proof_for_a_click_that_showed_nothing(run):
    assert "no check came true" in run('- Click "Go"\n- Wait 0.1 seconds', "<button onclick=void(0)>Go</button>").reason


@pytest.mark.parametrize("check", ['to be "$40"', 'not to show "$5"'])
def test_a_column_of_several_rows_has_no_one_value(run, check):
    assert "2 things match" in run(f"- Expect the total {check}", bill("Paid", "$40", "$5")).reason


@pytest.mark.parametrize("top", ["Grid_line__k2Jd9", "grid_header__title"])
def test_lines_with_no_header_are_no_table(run, top):
    assert "could not find the table" in run("- Expect 2 rows in the table", plain_table(top)).reason
