"""Pages on which a name stands in several places. Each case says what the page must have been made to do."""

import pytest

STYLE = """<style>.box { border: 1px solid; padding: 8px; margin: 4px } .tiles { display: flex } .filled { background: navy }
.side { position: fixed; top: 0; bottom: 0; width: 150px; background: #eee } .pop { position: absolute; top: 90px; background: #fff }</style>"""


def button(words, does, more=""):
    return f"<button {more} onclick=\"did('{does}')\">{words}</button>"


def icon(name):
    return f'<i class="{name}" style="display:inline-block; width:16px; height:16px; background:grey"></i>'


def towns(*labels):
    options = "".join(f"<option>{label}" for label in ("Any", *labels))
    return f"<select aria-label=Town onchange=did(value)>{options}</select>"


def menu(style):
    return button("Delete", "bar") + f"<div role=menu {style}>{button('Delete', 'menu', 'role=menuitem')}</div>"


def question(words, name):
    radios = "".join(
        f"<label><input type=radio name={name} onclick=\"did('{name}')\">{each}</label>" for each in ("Yes", "No")
    )
    return f"<p>{words}</p>{radios}"


def tips(mark):
    press = f"for (const each of parentNode.children) each.classList.toggle('{mark}', each == this)"
    buttons = "".join(f'<button class="{mark * (tip == 5)}" onclick="{press}">{tip}%</button>' for tip in (5, 10, 20))
    return f"<style>.{mark} {{ background: navy }}</style><div>{buttons}</div>"


def person(name):
    return f"<li><b title='{name}'>{name[0]}</b><div>{name}<div>{name}@shop.test</div></div>{button('Edit', name)}"


MODAL = "<p>Home</p><dialog id=d><label><input type=radio onclick=\"did('forum')\">Forum</label></dialog><script>d.showModal()</script>"
SUGGESTED = """<div role=listbox><div role=option onclick="did('mail')"><b>Ada</b><div>Budget</div></div></div>
<div role=listbox class=pop><div role=option onclick="did('person')"><i>A</i><div>Ada<div>ada@shop.test</div></div></div></div>"""
INBOX = """<table><tr><td><div role=checkbox aria-checked=false aria-labelledby=s onclick="did('box')">☐</div>
<td onclick="did('open')"><span id=s>Lunch</span></table>"""
PEOPLE = f"<div role=dialog aria-label=Share><ul>{person('Ada')}{person('Bo')}</ul></div>"
THREAD = f"<div class=box><h2>Thread</h2><p>Hello</p><div class=box><div contenteditable>Hi</div>{button('Send', 'reply')}</div></div>"
SIDES = f"<div class=side style=left:0>{button('Drugs', 'left')}</div><aside class=side style=right:0>{button('Help', 'right')}</aside>"
TITLED = (
    button("Labels" + icon("feather-settings"), "labels") + "<p>" + button(icon("fa-cog"), "all", "style=margin:200px")
)
QUIZ = f"<section><div style=display:flex><h2>Question 1</h2>{button(icon('fa-flag'), 'flag')}</div>{question('Is it wet?', 'wet')}</section>"
RANGE = button("<span style=background:#eee>Last week</span> May 1 to 7", "range", "aria-haspopup=menu")

GLYPH = "<span onclick=\"did('star')\" title=Like><span class=icons style='font-family:Material Icons'>star_border</span></span>"
BINS = "<a href=# onclick=\"did('folder')\">Trash</a>" + button(icon("fa-trash"), "delete", "aria-label=Delete")
CROSSED = f"<p>Home</p><dialog id=d><h2 style=display:inline>Tour</h2><button onclick=\"d.close(); did('shut')\">{icon('fa-xmark')}</button><p>Booked</dialog><script>d.showModal()</script>"
INTERVALS = "".join(
    f"<label>{name} (in seconds)<input oninput=\"did('{name}')\"></label>"
    for name in ("Ping interval", "Ping retry interval")
)
HINTED = "<div><div>Stage</div><div style=font-size:11px>Where it goes</div><div><select onchange=did(value)><option>dev<option>live</select></div></div>"
EXTRA = """<div class=tiles><b>Child seat</b><a href=#more>Details</a><label><input type=checkbox onclick="did('seat')"></label></div>"""
VOLUME = f"<label>{icon('fa-volume')}<span style='position:absolute; clip:rect(0 0 0 0)'>Volume</span><input type=range onchange=did(value)></label>"
CARS = "".join(
    f"<div class=box><h3>{name} <small>or similar</small></h3>{button('Select', name)}</div>"
    for name in ("Golf", "Golf Variant")
)


def statement(name, does):
    columns = f"<div><small>May</small><div>{name}</div><a href=#more>More</a></div><div><small>Spent</small><div>9</div></div>"
    return f"<div class=tiles><div style=display:flex>{columns}</div><p>{does and button('OK', does)}</div>"


DONATE = "<a href=#gift onclick=\"did('link')\">Donate</a>" + button("Donate $40 monthly", "give")
STAR = """<label><input type=radio style=position:absolute;opacity:0 onclick="did('four')"><span aria-hidden=true>★</span>
<span style='position:absolute; clip:rect(0 0 0 0)'>4 stars</span></label>"""
TASKS = "".join(
    f"<div class='box tiles'><div><h3>{name}</h3><p>Not set</p></div>{button('Edit', name)}</div>"
    for name in ("To", "From")
)
PLANS = "".join(
    f"<div class=box><h2>{name} <span style=background:#eee>New</span></h2><p>Everything in Pro</p>{button('Choose', name)}</div>"
    for name in ("Pro", "Team")
)
BEHIND = f"""{button("New", "new").replace("did('new')", "d.showModal()")}{towns("Oslo")}
<dialog id=d><label>Town <input list=all onchange=did(value) oninput=did(value)></label><datalist id=all><option>Oslo</datalist></dialog>"""
SIGNING = """<div class=tiles><p style=width:300px>Fields <b draggable=true ondragstart="event.dataTransfer.setData('t', 'a')">Signature</b></p>
<div><p style=height:200px>Terms</p><div class=box ondragover="return false" ondrop="did('zone'); this.append(' Signature')"><small>Sign here</small></div></div></div>"""

RECEIPTS = "".join(
    f"<a href=#r style=display:block onclick=\"did('{n}')\"><span><b>{before}</b> Receipt {n}<br><small>Socks</small></span></a>"
    for n, before in ((1, "$6.00"), (2, "Delete"))
)


def asked(more):
    return f"<div><div class=tiles><h3>What is the car's registration?</h3>{button('?', 'help')}</div><div><b>UK</b><input {more} oninput=did(value)></div></div>"


def lane(name, card):
    cards = f"<ol><li class=box style=border-radius:6px><a>{card}</a>{button('Move', card)}</ol>"
    return f"<div class=box><div class=tiles><h2>{name}</h2>{button('Move', 'all')}</div>{cards}{button('Add a card', name)}</div>"


LANES = f"<div class=tiles>{lane('Doing', 'Paint')}{lane('Done', 'Sand')}</div>"
NAVIGATED = "<nav><a href=#a>Home</a></nav><ul role=menu class=pop><li role=menuitem onclick=\"did('menu'); parentNode.remove()\">Delete</ul>"
HELPED = "".join(
    f"<div>{question(words + button('ⓘ', 'help'), name)}</div>"
    for words, name in (("At work? ", "work"), ("By car? ", "car"))
)


def entries(look, *names, tag="div"):
    lines = "".join(
        f"<{tag} style=cursor:pointer onclick=\"did('{name}'); parentNode.remove()\">{name}</{tag}>" for name in names
    )
    return f"<a href=#side onclick=\"did('side')\">Trip</a><div class=pop style='{look}'>{lines}</div>"


SHADOW = "box-shadow:0 2px 9px grey"
CHAT = "".join(
    f"<div class=tiles><div><b>Ada</b><div>{words}</div></div><div>{button('Reply', words)}</div></div>"
    for words in ("Hello", "Lunch?")
)
DAYS = "<p>14</p><div>" + "".join(button(day, day) for day in range(1, 31)) + "</div>"
RULES = """<style>label { display: inline-block; width: 30px; height: 16px; background: grey } label:has(:checked) { background: teal }</style>
<table><tr><th>Name<th>Protocol<th>Status<tr><td>SSH<td>TCP<td><label><input type=checkbox style=opacity:0;width:0;height:0;margin:0 onclick="did('ssh')"></label>
<tr><td>Web<td>TCP<td><label><input type=checkbox style=opacity:0;width:0;height:0;margin:0></label></table>
<div class=tiles><span>Protocol</span><select onchange=did(value)><option>TCP<option>UDP</select></div>"""
PANELS = "".join(
    f"<div class=box><div class=tiles><b>{name}</b>{button('⋮', name, 'aria-label=Menu')}</div><p>9</div>"
    for name in ("Load", "Memory")
)
PAYMENTS = (
    "<table>"
    + "".join(f"<tr onclick=\"did('{paid}')\"><td>Shop<td>{paid}" for paid in ("−$12.50", "−$112.50"))
    + "</table>"
)
CODE = (
    "<div><h3>Your code</h3><p>We sent it</p>"
    + "<input maxlength=1 size=1 oninput=did(value);nextSibling?.focus()>" * 4
    + "</div>"
)

PROMOTED = """<input aria-label=To oninput="setTimeout(() => towns.hidden = false, 200)">
<ul id=towns hidden class=pop style='box-shadow:0 2px 9px grey'><li onclick="did('town'); towns.hidden = true"><span>Lisbon</span> <small>LIS</small></ul>
<p style=margin-top:200px><a href=#offer onclick="did('offer')">Lisbon</a>"""
TRAINS = "".join(
    f"<div class='box tiles'><div><b>{leaves}</b> to <b>12:00</b><br><small>Direct</small></div>{button('First class', leaves)}</div>"
    for leaves in ("08:05", "09:10")
)
CHECKLIST = "".join(
    f"<div class=box><div class=tiles><div><h3>{name}</h3><span>Not set</span></div>{more}</div></div>"
    for name, more in (("To", button("Edit", "to")), ("From", ""), ("Subject", button("Edit", "subject")))
)
EXAM = "".join(
    f"<div class=box><div><h3>Question {n}</h3><a href=#f>Flag</a></div>{question('Is it?', f'q{n}')}</div>"
    for n in (1, 2)
)


def staff(own):
    return (
        f"<table><tr><td>Ada<br><small>lead</small><td>Cy<td>{own}<tr><td>Bob<td>Ada<td>{button('Lock', 'bo')}</table>"
    )


def file_menu(entry):
    opener = "<button onclick='nextSibling.hidden = false'>File</button>"
    return f"{opener}<div role=menu class=pop hidden>{button(entry, 'menu', 'role=menuitem')}</div><aside>{button('Export', 'log')}</aside>"


TABS = "<aside><a href=#b onclick=\"did('side')\">Billing</a></aside>"
SETTINGS = """<div style='display:grid; grid-template-columns:99px 50px'><span>Two-factor</span><span></span>
<span>Profile</span><input type=checkbox role=switch onclick="did('profile')"></div>"""
FOLDERS = f"<ul><li><span>Sales</span><ul><li><span>Logos</span> {button('Share', 'logos')}</ul></ul>"

CHIPS = f"<span class=box>urgent</span><span class=box>design {button('Remove', 'design')}</span>"
BOXED_LINE = f"<div class=tiles><div class=box>Lamp</div><div class=box>{button('Remove', 'lamp')}</div></div>"
SAVED = "".join(
    f"<div class=box><h3>{title}</h3><ul><li>Lamp {control}<li>{other} {button('Remove', other)}</ul></div>"
    for title, control, other in (("Cart (2)", "", "Rug"), ("Saved for later", button("Remove", "saved"), "Vase"))
)
PLAIN_CART = f"""<a class=cart_link href=#c>1</a><div><div class=header><span class=title>Your Cart</span></div>
<div class=cart_list><div class=cart_item><a href=#l>Lamp</a><p>$9</p>{button("Remove", "lamp")}</div></div></div>"""
LEDGERS = f"""<div class=box><h2>Invoices</h2><table><tr><th>No<tr><td>1</table>
<div class=tiles><b>Payments</b>{button("Export", "payments")}</div><table><tr><th>HEAD<tr><td>2</table></div>"""
REAL_TABS = "<div role=tablist><button role=tab>Notes</button></div>"
ACCOUNT = "<a href=#s onclick=\"did('account')\">Settings</a>"

NOTES = "".join(
    f"<div class=box role=alert><b>{title}</b> soon {close}</div>"
    for title, close in (("Trial", ""), ("Repairs", button("Close", "repairs")))
)
CLASSED_SIDEBAR = f"<div class='sidebar side'><ul><li>{ACCOUNT}</ul></div>"


def confirmation(words):
    return f"<p>Home</p><dialog id=d><h2>Sure?</h2>{button(words, 'pressed')}</dialog><script>d.showModal()</script>"


def ticks(*kinds):
    return "".join(f"<label class={kind}><input type=checkbox onclick=\"did('{kind}')\"></label>" for kind in kinds)


DOTS = button("<i role=img aria-label=more_horiz style='display:block; width:9px; height:9px'></i>", "more")

ACTIONS = {
    "the box that is classed as a switch": (ticks("pick", "Box_asSwitch__a1B2c"), "Turn on the switch", ["Box_asSwitch__a1B2c"]),
    "neither of two plain boxes": (ticks("pick", "keep"), "Turn on the switch", []),
    "dots whose picture has a label": (DOTS, 'Click "..."', ["more"]),
    "a message's own button": (NOTES, 'Click "Close" next to "Repairs"', ["repairs"]),
    "not the next message's": (NOTES, 'Click "Close" next to "Trial"', []),
    "not a link of a sidebar that has no role": (CLASSED_SIDEBAR + REAL_TABS, 'Click the "Settings" tab', []),
    "a longer way to leave a dialog": (confirmation("Cancel editing"), "Click Cancel", ["pressed"]),
    "not a button that ends something": (confirmation("Cancel subscription"), "Click Cancel", []),
    "that button outside a dialog": (button("Cancel order", "order"), "Click Cancel", ["order"]),
    "a chip's own button": (CHIPS, 'Click "Remove" next to "design"', ["design"]),
    "not the next chip's": (CHIPS, 'Click "Remove" next to "urgent"', []),
    "a next box that holds only the button": (BOXED_LINE, 'Click "Remove" next to "Lamp"', ["lamp"]),
    "out of the cart": (SAVED, 'Remove "Rug" from the cart', ["Rug"]),
    "out of a cart of plain boxes": (PLAIN_CART, 'Remove "Lamp" from the cart', ["lamp"]),
    "not out of what is saved": (SAVED, 'Remove "Lamp" from the cart', []),
    "a bold line between like tables": (LEDGERS.replace("HEAD", "No"), 'Click "Export" in the "Invoices" section', ["payments"]),
    "not between unlike ones": (LEDGERS.replace("HEAD", "Ref"), 'Click "Export" in the "Invoices" section', []),
    "a link of the header's menu as a tab": (f"<header><nav>{ACCOUNT}</nav></header>{REAL_TABS}", 'Click the "Settings" tab', ["account"]),
    "not a lone link there": (f"<header>{ACCOUNT}</header>{REAL_TABS}", 'Click the "Settings" tab', []),
    "a row by its own name": (staff(button("Lock", "ada")), 'Click "Lock" next to "Ada"', ["ada"]),
    "not the row of whom she manages": (staff(""), 'Click "Lock" next to "Ada"', []),
    "a path through a menu": (file_menu("Export"), "Open File > Export", ["menu"]),
    "a menu that lacks it": (file_menu("Print"), "Open File > Export", []),
    "a list that does not suggest it": ("<div role=listbox class=pop><div role=option>Osaka</div></div>" + button("Oslo", "deal"), 'Pick "Oslo" from the suggestions', []),
    "a sidebar's link as a tab": (TABS, 'Click the "Billing" tab', ["side"]),
    "not beside real tabs": (TABS + "<div role=tablist><button role=tab>Notes</button></div>", 'Click the "Billing" tab', []),
    "a switch on its line": (SETTINGS, 'Click the switch next to "Profile"', ["profile"]),
    "not the next line's": (SETTINGS, 'Click the switch next to "Two-factor"', []),
    "an inner folder's button": (FOLDERS, 'Click "Share" next to "Logos"', ["logos"]),
    "is not its parent's": (FOLDERS, 'Click "Share" next to "Sales"', []),
    "a suggestion that comes after a link of its name": (PROMOTED, 'Type "Lis" into To and pick "Lisbon" from the suggestions', ["town"]),
    "a fare on a train": (TRAINS, 'Click "First class" on the "09:10" train', ["09:10"]),
    "a button at the side of a bare section": (CHECKLIST, 'Click "Edit" in the "Subject" section', ["subject"]),
    "a section that has lost it": (CHECKLIST, 'Click "Edit" in the "From" section', []),
    "a question by its number": (EXAM, 'Select "Yes" for "Question 2"', ["q2"]),
    "a seat": (button("F", "14F", "aria-label='Seat 14F'"), 'Click seat "14F"', ["14F"]),
    "a page by its number": ("<table><tr><td>2</table><a href=#2 onclick=\"did('two')\">2</a>", "Go to page 2", ["two"]),
    "the arrow of a split button": (button("Send", "send") + button("▾", "more"), 'Click the arrow next to "Send"', ["more"]),
    "a menu of three dots": (button("⋮", "more", "class=btn-icon"), "Open the three-dot menu", ["more"]),
    "a side panel": (button("Pay", "row") + f"<div role=dialog class=side style=right:0>{button('Pay', 'panel')}</div>", 'Click "Pay" in the side panel', ["panel"]),
    "a conversation by its writer": ("<ul>" + person("Ada") + person("Bo") + "</ul>", 'Click "Edit" on the comment by "Bo"', ["Bo"]),
    "a menu with no role": (entries(SHADOW, "Trip", "Focus"), 'Click "Trip"', ["Trip"]),
    "a box that does not look raised": (entries("", "Trip", "Focus"), 'Click "Trip"', ["side"]),
    "a submenu": (entries(SHADOW, "Trip", "Focus"), 'Click "Trip" in the submenu', ["Trip"]),
    "not a menu beside a real dropdown": (towns("Oslo") + entries(SHADOW, "Trip", "Focus"), 'Select "Focus" in the dropdown', []),
    "a reason that nothing calls so": (question("Why?", "why"), 'Select "Yes" as the reason', ["why"]),
    "not where two questions offer it": (question("Why?", "why") + question("Sure?", "sure"), 'Select "Yes" as the reason', []),
    "a menu called a dropdown": (entries(SHADOW, "Trip", "Focus"), 'Select "Focus" in the dropdown', ["Focus"]),
    "a button on a message": (CHAT, 'Click "Reply" on the message "Lunch?"', ["Lunch?"]),
    "a button on a cookie banner": (f"<div class=box>We use cookies {button('Reject', 'no')}</div>", 'Click "Reject" on the cookie banner', ["no"]),
    "a day of the calendar": (DAYS, 'Click "14" in the calendar', ["14"]),
    "an arrow by its purpose": (button("›", "on", "aria-label='Go to next month'"), "Click the next month arrow within 2 seconds", ["on"]),
    "a switch with no size, by its column": (RULES, 'Turn on the Status toggle in the "SSH" row', ["ssh"]),
    "a dropdown named as a column is": (RULES, "Choose UDP in the Protocol dropdown", ["UDP"]),
    "a card's menu": (PANELS, 'Open the menu on the "Memory" panel', ["Memory"]),
    "dots that are letters": (button("•••", "more"), "Click the three dots", ["more"]),
    "a plus that is a letter": (button("–", "less") + button("+", "more"), "Click the plus button", ["more"]),
    "a payment by its amount": (PAYMENTS, 'Click the row containing "$12.50" within 2 seconds', ["−$12.50"]),
    "an account with a masked number": (towns("Main ••1234 ($9.00)"), 'Select "Main" from Town within 2 seconds', ["Main ••1234 ($9.00)"]),
    "a code under its heading": (CODE, 'Type "4821" into "Your code" within 2 seconds', ["4", "8", "2", "1"]),
    "a title before small print": (button("Run tests <small>4 s</small>", "run"), 'Click "Run tests"', ["run"]),
    "a title before a sign and a figure": (button("<b>Comfort</b> 👤4", "ride"), 'Click "Comfort"', ["ride"]),
    "a title before a bare figure": (button("<b>Room</b> 4", "room"), 'Click "Room"', []),
    "a button that adds to a list": (LANES, 'Click "Add a card" in the "Done" list', ["Done"]),
    "a board's only card": (LANES, 'Click "Move" on the "Paint" card', ["Paint"]),
    "the menu that is open": (NAVIGATED, 'Choose "Delete" from the menu', ["menu"]),
    "a question with a sign for help": (HELPED, 'Select "Yes" for "By car?"', ["car"]),
    "a sum before a name": (RECEIPTS, 'Click "Receipt 1"', ["1"]),
    "a verb before a name": (RECEIPTS, 'Click "Receipt 2"', []),
    "a question as a heading": (asked("placeholder='Enter reg'"), 'Type "a" into the registration field within 2 seconds', ["a"]),
    "a search under a question": (asked("type=search placeholder=Search"), 'Type "a" into the registration field within 2 seconds', []),
    "a button with a sum, beside a link": (DONATE, "Click the Donate button", ["give"]),
    "the link, by its very words": (DONATE, 'Click "Donate"', ["link"]),
    "a star with words for screen readers": (STAR, 'Check the "4 stars" radio', ["four"]),
    "a button at the side of a section": (TASKS, 'Click "Edit" in the "From" section', ["From"]),
    "a title with a tag": (PLANS, 'Click "Choose" in the "Pro" card', ["Pro"]),
    "a pager": (button("Next", "next"), "Go to the next page", ["next"]),
    "a heart that is a sign": (button("♡", "save", "aria-label=Save"), "Click the heart icon", ["save"]),
    "a button that shows a value": (f"<div><div>Guests</div>{button('1 adult', 'open')}</div>", "Click the Guests button", ["open"]),
    "one that shows an order": (f"<div><div>Guests</div>{button('Remove', 'gone')}</div>", "Click the Guests button", []),
    "a zone with a note": (SIGNING, 'Drag "Signature" to "Sign here"', ["zone"]),
    "an option with a price": (towns("Oslo £7.00"), 'Select "Oslo" from Town within 2 seconds', ["Oslo £7.00"]),
    "a range that begins with it": (towns("10 - 20"), 'Select "10" from Town within 2 seconds', []),
    "a filter by its name": (towns("Oslo"), 'Select "Oslo" in the Town filter', ["Oslo"]),
    "a filter that is to be cleared": (button("Clear", "all"), "Click Clear filter", []),
    "an arrow by its direction": (button(icon("fa-caret-down"), "more", "aria-label=More"), "Click the down arrow", ["more"]),
    "another arrow": (button(icon("fa-caret-up"), "more", "aria-label=More"), "Click the down arrow", []),
    "an icon in a ring": (button(icon("fa-circle-minus"), "less"), "Click the minus icon", ["less"]),
    "an icon that a font draws": (GLYPH, "Click the star icon", ["star"]),
    "an icon before a link of its name": (BINS, "Click the trash icon", ["delete"]),
    "the link by its name": (BINS, 'Click "Trash"', ["folder"]),
    "a dialog's cross with no name": (CROSSED, "Close the dialog", ["shut"]),
    "labels with remarks": (INTERVALS, 'Type "9" into "Ping interval"', ["Ping interval"]),
    "a label over a hint": (HINTED, 'Select "live" from Stage', ["live"]),
    "a link between a title and its switch": (EXTRA, 'Turn on "Child seat"', ["seat"]),
    "a label for screen readers": (VOLUME, "Set Volume to 30", ["30"]),
    "a title with small print": (CARS, 'Click "Select" in the "Golf" card', ["Golf"]),
    "a button after a line's columns": (statement("Rent", "rent") + statement("Gas", "gas"), 'Click "OK" next to "Gas"', ["gas"]),
    "a line that has lost it": (statement("Rent", "rent") + statement("Gas", ""), 'Click "OK" next to "Gas"', []),
    "an option with a remark": (towns("Oslo (OSL)", "Oslo East"), 'Select "Oslo" from Town within 2 seconds', ["Oslo (OSL)"]),
    "one without comes first": (towns("Oslo (OSL)", "Oslo"), 'Select "Oslo" from Town', ["Oslo"]),
    "two with remarks": (towns("Oslo (OSL)", "Oslo (TRF)"), 'Select "Oslo" from Town within 2 seconds', []),
    "a remark that sets it apart": (towns("Oslo (closed)"), 'Select "Oslo" from Town within 2 seconds', []),
    "a button with a price": (button("Add to cart - $31.00", "add"), 'Click "Add to cart"', ["add"]),
    "a button with more words": (button("Add to cart - twice", "add"), 'Click "Add to cart"', []),
    "an option in a dialog": (MODAL, 'Choose the "Forum" option', ["forum"]),
    "a menu that has popped up": (menu("class=pop"), 'Click "Delete"', ["menu"]),
    "a menu in the page": (menu(""), 'Click "Delete"', []),
    "a menu at the side": (menu("class=side style=right:0"), 'Click "Delete"', []),
    "a suggestion over a list of mails": (SUGGESTED, 'Pick "Ada" from the suggestions', ["person"]),
    "a subject that labels its checkbox": (INBOX, 'Click "Lunch"', ["open"]),
    "a name over an address": (PEOPLE, 'Click "Edit" next to "Bo"', ["Bo"]),
    "a panel with a box for replies": (THREAD, 'Click "Send" in the Thread panel', ["reply"]),
    "the sidebar that is not marked": (SIDES, 'Click "Drugs" in the sidebar', ["left"]),
    "an icon beside its title": (TITLED, 'Click the gear icon next to "Labels"', ["labels"]),
    "an icon beside a count": (button(icon("fa-thumbs-up") + "842", "like"), "Click the thumbs up icon", ["like"]),
    "an icon alone comes first": (TITLED, "Click the gear icon", ["all"]),
    "a button by its picture": (button(icon("fa-plus-circle"), "more", "aria-label=Increase"), "Click the plus button", ["more"]),
    "not by a name in quotes": (button(icon("fa-plus-circle"), "more", "aria-label=Increase"), 'Click the "Plus" button', []),
    "two questions in a form": (f"<form>{question('At work?', 'work')}{question('By car?', 'car')}</form>", 'Choose "No" for "By car?"', ["car"]),
    "a question with a flag": (QUIZ, 'Select "Yes" in "Question 1"', ["wet"]),
    "a tag on a menu's button": (RANGE, 'Click "Last week"', ["range"]),
    "a field whose label nobody sees": ("<input aria-label=choice value='Option 1' oninput=did(value)>", 'Type "a" into the "Option 1" field', ["a"]),
    "one whose label shows": ("<label>Town <input value='Option 1' oninput=did(value)></label>", 'Type "a" into the "Option 1" field', []),
}  # fmt: skip


@pytest.mark.parametrize(("page", "step", "did"), ACTIONS.values(), ids=ACTIONS)
def test_an_action_uses_the_control_that_is_meant_or_none(run, site, page, step, did):
    ran = run(f"- {step}", STYLE + page)
    assert (site.did, ran.category is None) == (did, bool(did)), ran.reason


@pytest.mark.parametrize(("mark", "status"), [("pri", "passed"), ("focused", "failed")])
def test_a_fill_that_one_button_takes_from_another_selects_it(run, mark, status):
    assert run('- Click "20%"\n- Expect the "20%" button to be selected', tips(mark)).result.status == status


def test_a_date_in_parts_is_found_by_some_words_of_its_question(run):
    parts = "".join(f"<label>{unit}<input id={unit} size=4></label>" for unit in ("Day", "Month", "Year"))
    page = f"<fieldset><legend>What is your date of birth?</legend>{parts}</fieldset>"
    assert run(
        '- Set "date of birth" to "27 March 1985"\n- Expect the Year field to have the value "1985"', page
    ).passed


def test_a_field_in_a_dialog_that_was_raised_comes_before_a_dropdown_behind_it(run, site):
    assert run('- Click "New"\n- Select "Oslo" from Town', BEHIND).passed
    assert set(site.did) == {"Oslo"}


def test_a_link_that_is_offered_for_a_tab_is_clicked(run):
    page = TABS + "<div role=tablist><button role=tab>Notes</button></div>"
    assert 'Click the "Billing" link' in run('- Switch to the "Billing" tab', page).reason
