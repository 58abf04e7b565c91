"""Presence is read strictly. Each case is a page, a check that must fail on it, and one that must hold."""

import pytest

CLAMP = "display:-webkit-box; -webkit-box-orient:vertical; -webkit-line-clamp:1; overflow:hidden; width:120px"
PANE = "height:20px; overflow:hidden"
LONG = "<p>Top<p style=margin-top:2000px>Terms</p>"
CARD = """<div style="transform-style:preserve-3d; position:relative; height:40px; transform:rotateY({}deg)">
  <p style="position:absolute; backface-visibility:hidden">Question</p>
  <p style="position:absolute; backface-visibility:hidden; transform:rotateY(180deg)">Answer</p></div>"""
LAYER = "position:absolute; inset:0; background:#fff"
PINNED = """<style>[role=row] { display: flex; height: 30px } [role=row] > * { width: 99px }</style>
<div role=grid style=display:flex>
  <div><div role=row aria-rowindex=1><b role=columnheader>Number</b></div>
    <div role=row aria-rowindex=2><i role=gridcell>A-1</i></div><div role=row aria-rowindex=3><i role=gridcell>A-2</i></div></div>
  <div><div role=row aria-rowindex=1><b role=columnheader>State</b></div>
    <div role=row aria-rowindex=2><i role=gridcell>Paid</i></div><div role=row aria-rowindex=3><i role=gridcell>Late</i></div></div>
</div>"""
LISTED = """<style>p { display: flex; margin: 0 } p > span { width: 99px }</style><ol>
<li><p><span>Payee</span><span>Change</span><span>Balance</span></p>
<li><p><span>Ana</span><span>31.00</span><span>70.00</span></p><li><p><span>Ben</span><span>9.00</span><span>61.00</span></p></ol>"""
GLASS = "position:absolute; inset:0; backdrop-filter:blur({}px)"
BAR = "position:fixed; inset:0 0 auto; height:99px; background:#124"
TOAST = "position:fixed; top:9px; pointer-events:none; color:red"
PIXEL = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAkQBADs="
SVG = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='900' height='900'%3E{}%3C/svg%3E"

DISC = SVG.format("%3Ccircle cx='450' cy='450' r='400' fill='{}'/%3E")
CLIPPED_PANE = """<div style='height:100px; overflow:hidden'><div style='height:200px; overflow:auto'>
<p style=margin-top:300px>Fees<p style=margin-top:200px>Law</div></div>"""
STUCK = """<style>td { position: sticky; left: 200px; background: #fff }</style><div style='width:500px; overflow:auto'>
<table style='width:800px; table-layout:fixed'><tr><td style=z-index:1>Ada<td>A-1<td style=position:static>Oslo<td style=position:static></table></div>"""

CASES = {
    "a label above its chart": ("<svg width=200 height=99 style=margin-top:60px><text x=9 y=-12>Peak</text><text x=9 y=40>Dip</text></svg>", '"Peak" to be visible', '"Dip" to be visible'),
    "a button whose icon paints nothing": ("<style>button { border: 0; background: none; width: 30px; height: 30px } .bin::before { content: 'x' }</style><button aria-label=Delete><i class=can></i></button><button aria-label=Clear><i class=bin></i></button>", 'the "Delete" button to be visible', 'the "Clear" button to be visible'),
    "a choice in white on white": ("".join(f"<select aria-label={name} style='color:{ink}; background:#fff'><option>Norway</select>" for name, ink in (("A", "#fff"), ("B", "#333"))), 'the A dropdown to show "Norway"', 'the B dropdown to show "Norway"'),
    "a word that gave way to the dots": ("<p style='font:16px/1 monospace; width:13ch; white-space:nowrap; overflow:hidden; text-overflow:ellipsis'>Sum for May $1,250.00", '"$1,250.00" to be visible', '"Sum for May" to be visible'),
    "a last row that adds one": ("<table><tr><th>Task<th>Who<tr><td><a href=#a>Add tests</a><td><tr><td>Review<td>Bo<tr><td><a href=#new>+ Add task</a><td></table>", "3 rows in the table", "2 rows in the table"),
    "a link under a card's own": ("<style>#post::after { content: ''; position: absolute; inset: 0 }</style><div style=position:relative><a id=post href=/post>News</a> <a href=/help>Help</a> <a href=/tags style=position:relative>Tags</a></div>", 'the "Help" link to lead to "/help"', 'the "Tags" link to lead to "/tags"'),
    "a card that a logo names": ("".join(f'<article><img alt={name} width=40 src="{DISC.format("navy")}"><p>{price}</article>' for name, price in (("Acme", "$9"), ("Apex", "$7"))), 'the card containing "Acme" to show "$7"', 'the card containing "Acme" to show "$9"'),
    "a dropdown that has lost a digit": ("".join(f"<select aria-label={name} style='width:{width}px; font-size:16px; padding:0 22px 0 10px; appearance:none'><option>12</select>" for name, width in (("Seats", 44), ("Beds", 54))), 'the Seats dropdown to show "12"', 'the Beds dropdown to show "12"'),
    "a value under its prefix": ("".join(f"<p style=position:relative><span style='position:absolute; height:100%; width:150px; background:#ddd'>shop.test/</span><input aria-label={name} value=otters style='width:300px; padding:8px {pad}px'>" for name, pad in (("Slug", 8), ("Path", 160))), 'the Slug field to show "otters"', 'the Path field to show "otters"'),
    "a white picture over a rule": ("".join(f'<img alt={name} width=40 style="border-bottom:1px solid grey" src="{DISC.format(ink)}">' for name, ink in (("Logo", "white"), ("Seal", "navy"))), 'the "Logo" image to be visible', 'the "Seal" image to be visible'),
    "a grid that lacks a cell": ("<dl style='display:grid; grid-template-columns:99px 99px'><dt>Tax<dd style=margin:0>$2<dt>Coupon<dd hidden></dd><dt>Total<dd style=margin:0>$45</dl>", 'the text next to "Total" to show "$45"', 'the text next to "Tax" to show "$2"'),
    "a state that is past": ("<p id=a>Last connected in May<p id=b>Connected since May", 'css=#a to show "Connected"', 'css=#b to show "Connected"'),
    "a date whose digits are clear": ("<style>#a::-webkit-datetime-edit { color: transparent }</style><input id=a aria-label=Due type=date value=2031-05-17><input aria-label=Sent type=date value=2031-05-17>", 'the Due field to show "2031-05-17"', 'the Sent field to show "2031-05-17"'),
    "a row of totals in the body": ("<table><tr><th>Item<th>Sum<tr><td>Total eclipse tour<td>9<tr><td>Total<td>4<tr><td>Total<td>13</table>", "3 rows in the table", "2 rows in the table"),
    "a toast under a dialog's blur": ("<style>::backdrop { backdrop-filter: blur(12px) }</style><p>Sent</p><dialog id=d>Invite</dialog><script>d.showModal()</script>", '"Sent" to be visible', '"Invite" to be visible'),
    "a text area with no height": ("<textarea aria-label=A style='height:0; overflow:hidden; padding:14px 0 0'>Call</textarea><textarea aria-label=B>Call</textarea>", 'the A field to show "Call"', 'the B field to show "Call"'),
    "a label that stays over its value": ("".join(f"<p style=position:relative><input id={name} value=Leeds style=padding:12px><label for={name} style='position:absolute; left:12px; top:{top}px; background:#fff; pointer-events:none'>{name} of delivery</label>" for name, top in (("Town", 12), ("City", -12))), '"Town of delivery" field to show "Leeds"', '"City of delivery" field to show "Leeds"'),
    "a white picture on white": (f'<img alt=Logo width=40 src="{DISC.format("white")}"> <img alt=Seal width=40 src="{DISC.format("navy")}">', 'the "Logo" image to be visible', 'the "Seal" image to be visible'),
    "a mask that is lost": ("".join(f"<p role=img aria-label={name} style='width:24px; height:24px; background:blue; {mask}'>" for name, mask in (("Tick", "mask:url(/api/a.svg?status=404)"), ("Swatch", ""))), 'the "Tick" icon to be visible', 'the "Swatch" icon to be visible'),
    "words that a filter whitens": ("<p style='filter:brightness(0) invert(1)'>Saved<p style='filter:brightness(0)'>Sent", '"Saved" to be visible', '"Sent" to be visible'),
    "a ground that a shadow hides": ("<style>p { color: #fff; background: green; box-shadow: inset 0 0 0 1px #fff }</style><p id=a style='box-shadow:inset 0 0 0 99px #fff'>Saved<p id=b>Sent", 'css=#a to show "Saved"', 'css=#b to show "Sent"'),
    "filtered words that a pane has scrolled away": ("<div style='height:40px; overflow:auto; filter:grayscale(1)'><p style=margin-top:99px>Law</div>", '"Fees" to be visible', '"Law" to be visible'),
    "the end of a pane that is cut off": (CLIPPED_PANE, '"Law" to be visible', '"Fees" to be visible'),
    "two cells that stick to one place": (STUCK, '"A-1" to be visible', '"Oslo" to be visible'),
    "a fill with no colour": ("".join(f"<div role=progressbar id={name} aria-valuenow=75 style=background:#ddd><div style='width:75%; height:9px; background:{fill}'></div></div>" for name, fill in (("a", "var(--lost)"), ("b", "teal"))), 'css=#a to have the value "75"', 'css=#b to have the value "75"'),
    "a minus that comes last": (
        "<p id=a>250.00-<p id=b>250.00 - paid",
        "css=#a to be more than 100",
        "css=#b to be more than 100",
    ),
    "the value of the next label": (
        "<div style='display:grid; grid-template-columns:99px 99px'><span>Discount</span><span></span><span>Post</span><span>$5</span></div>",
        '"$5" next to "Discount" to be visible',
        '"$5" next to "Post" to be visible',
    ),
    "a badge that is painted on the next card": (
        """<style>article { float: left; width: 200px; height: 99px } b { position: absolute; top: 70px }</style><div>
        <article><h3>Lamp</h3><b style=left:300px>Sold out</b></article><article><h3>Desk</h3><b style=left:220px>New</b></article></div>""",
        'the card containing "Lamp" to show "Sold out"',
        'the card containing "Desk" to show "New"',
    ),
    "the total of which there are none": (
        "<p id=a>None of 12<p id=b>A total of 12",
        "css=#a to be at least 1",
        "css=#b to be at least 1",
    ),
    "a label that has changed without its button": (
        "<button aria-label=Following>Follow</button><button aria-label=Account>Ada</button>",
        'the "Following" button to be visible',
        'the "Account" button to be visible',
    ),
    "a slide that only touches its window's border": (
        """<div style="width:200px; overflow:hidden; border:1px solid; display:flex"><p style="flex:0 0 200px"><input aria-label=Name>
        <p style="flex:0 0 200px"><input aria-label=Card></div>""",
        "the Card field to be empty",
        "the Name field to be empty",
    ),
    "a chip whose cross is only a sign": (
        """<style>div { border: 1px solid; margin: 30px } span { background: #cde } input { border: 0 }</style>
        <div><span>ada <b>&times;</b></span><input aria-label=To></div><div><span>EUR</span><input aria-label=Amount></div>""",
        "the To field to be empty",
        "the Amount field to be empty",
    ),
    "the second field of a pair": (
        "<label>Confirm email <input></label><label>Home town <input></label>",
        'the "Email" field to be empty',
        'the "Town" field to be empty',
    ),
    "a figure that has lost its last digit": (
        "<style>p { font-family: monospace; width: 3ch; overflow: hidden }</style><p>1250<p style=text-overflow:ellipsis>9870",
        '"1250" to be visible',
        '"9870" to be visible',
    ),
    "a card that only mentions another": (
        """<article><h3>Desk</h3><p>In stock<p>Goes well with <a href=#>Lamp</a></article>
        <article><h3>Brass Lamp</h3><p>Sold out<p>By <a href=#>Ada</a></article><article><h3>Ada Chair</h3></article>""",
        'the card containing "Lamp" to show "In stock"',
        'the card containing "Ada" to show "Sold out"',
    ),
    "a chart that was never drawn": (
        """<canvas role=img aria-label=Sales></canvas><canvas id=a role=img aria-label=Costs></canvas>
        <script>a.getContext('2d').fillRect(9, 9, 50, 1)</script>""",
        'the "Sales" image to be visible',
        'the "Costs" image to be visible',
    ),
    "a chart that cannot be read back": (
        """<canvas role=img aria-label=Sales></canvas><canvas id=a role=img aria-label=Globe></canvas>
        <script>a.transferControlToOffscreen().getContext("2d").fillRect(9, 9, 99, 99)</script>""",
        'the "Sales" image to be visible',
        'the "Globe" image to be visible',
    ),
    "a list of swatches": (
        "<ul id=a><li style='height:40px; background:teal'></ul><ul id=b style='height:40px; background:teal'></ul>",
        "css=#a to be empty",
        "css=#b to be empty",
    ),
    "open details whose body has no height": (
        "<details open><summary>Post</summary><p style='height:0; overflow:hidden'>Free</details><details open><summary>Tax</summary><p>None</details>",
        '"Post" to be expanded',
        '"Tax" to be expanded',
    ),
    "a list too narrow for a letter": (
        "<select aria-label=Land style=width:22px><option>Peru</select><select aria-label=Town style=width:60px><option>Lima</select>",
        'the Land dropdown to show "Peru"',
        'the Town dropdown to show "Lima"',
    ),
    "a row that says that there is no one": (
        "<table id=a><tr><td>Nobody matches that<td></table><table id=b><tr><td>Nobody is perfect<td></table>",
        "1 row in css=#a",
        "1 row in css=#b",
    ),
    "an item that only repeats what was sought": (
        "<ul aria-label=Found><li>No results for “Dune”</ul>",
        'the "Dune" item in the "Found" list to be visible',
        'the item containing "No results" to be visible',
    ),
    "a dialog under its own backdrop": (
        f"""<div role=dialog aria-label=Share style=position:fixed>Send it</div><div style="{LAYER}"></div>
        <div role=dialog aria-label=Help style="position:fixed; top:99px">Ask us</div>""",
        'the "Share" dialog to be open',
        'the "Help" dialog to be open',
    ),
    "an object whose picture is refused": (
        f"""<object role=img aria-label=Lamp data="/api/a.png?status=404" type=image/png style="display:block; height:50px"></object>
        <object role=img aria-label=Desk data="{PIXEL}" height=50></object>""",
        'the "Lamp" image to be visible',
        'the "Desk" image to be visible',
    ),
    "in a plain box with a title as large as the heading": (
        "<div><h2>Billing</h2><p>None<div><b style=font-size:18px>Note</b><p>Due</div><div class=more><b style=font-size:24px>Shipping</b><p>Mill Lane</div></div>",
        '"Mill Lane" in the "Billing" section to be visible',
        '"Due" in the "Billing" section to be visible',
    ),
    "a phone number that is turned round in its sentence": (
        "<body dir=rtl><p>טלפון 03 555 1234 עכשיו<p>פקס <bdi dir=ltr>03 555 9876</bdi> עכשיו",
        '"טלפון 03 555 1234" to be visible',
        '"פקס 03 555 9876" to be visible',
    ),
    "figures that a style turns round": (
        "<p>Points: <bdo dir=rtl>120</bdo><p>Stars: <span dir=rtl>45</span>",
        '"Points: 120" to be visible',
        '"Stars: 45" to be visible',
    ),
    "past a line that is drawn like the heading": (
        "<div><h3>Billing</h3><p>None yet<p><b style=font-size:1.17em>Shipping</b><p>12 Mill Lane</div>",
        '"12 Mill Lane" in the "Billing" section to be visible',
        '"None yet" in the "Billing" section to be visible',
    ),
    "a capture that denies the rest": (
        "<p id=a>Order 7 could not be placed<p id=b>Order No 7 placed",
        'css=#a to match "Order {id} placed"',
        'css=#b to match "Order {id} placed"',
    ),
    "a list that is turned over": (
        "<style>div, p { transform: scaleY(-1) }</style><div><p>Packed<p>Shipped</div>",
        'the page to show "Packed", "Shipped" in that order',
        'the page to show "Shipped", "Packed" in that order',
    ),
    "an option that is clipped away": (
        """<div style="overflow:clip; height:40px"><ul role=listbox aria-label=Country style=margin:0>
        <li role=option>France<li role=option style=margin-top:50px>Spain</ul></div>""",
        'the Country dropdown to offer "Spain"',
        'the Country dropdown to offer "France"',
    ),
    "white words whose ground is never drawn": (
        """<style>p { position: relative; z-index: 0; color: #fff } .drawn::before { content: '' }
        p::before { position: absolute; inset: 0; background: #222; z-index: -1 }</style><p>Monthly<p class=drawn>Yearly""",
        '"Monthly" to be visible',
        '"Yearly" to be visible',
    ),
    "an apology in the place of results": (
        "<ul aria-label=Found><li>Sorry, we could not find anything for Dune</ul><ul aria-label=Songs><li>Sorry</ul>",
        '1 item in the "Found" list',
        '1 item in the "Songs" list',
    ),
    "outside a solid spotlight": (
        """<p>Step one<p style=margin-top:200px>Saved</p>
        <div style="position:fixed; top:0; width:200px; height:60px; box-shadow:0 0 0 9999px #222; z-index:9"></div>""",
        '"Saved" to be visible',
        '"Step one" to be visible',
    ),
    "a score that is drawn backwards": ("<p dir=rtl>3 - 1<p>4 - 2", '"3 - 1" to be visible', '"4 - 2" to be visible'),
    "a link that is called Page": (
        "<a href=/>Page</a><p>Overdue",
        'the page not to show "Overdue"',
        'the page to show "Overdue"',
    ),
    "a tab that is called Table": (
        "<button role=tab>Table</button><table><tr><th>State<tr><td>Overdue</table>",
        'the table not to show "Overdue"',
        'the table to show "Overdue"',
    ),
    "a field that is called Table": (
        "<label>Table <input value=12></label>",
        'the table to show "14"',
        'the table to show "12"',
    ),
    "a field whose padding leaves no room": (
        """<style>input { width: 64px; box-sizing: border-box }</style>
        <input aria-label=Quantity value=12 style=padding-right:60px><input aria-label=Size value=12 style=padding-right:30px>""",
        'the Quantity field to show "12"',
        'the Size field to show "12"',
    ),
    "a link in a drawing whose words are hidden": (
        """<svg><a href="/a"><text y="20" style="visibility: hidden">(root)</text></a>
        <a href="/b"><text y="50">Food</text></a></svg>""",
        '"(root)" to be visible',
        'the "Food" link to be visible',
    ),
    "outside a drawing's clip path": (
        """<svg height=150><clipPath id=c><rect width=300 height=99 /></clipPath>
        <g clip-path="url(#c)"><text y=50>April</text><text y=130>March</text></g></svg>""",
        '"March" to be visible',
        '"April" to be visible',
    ),
    "a muted note in the place of items": (
        "<ul aria-label=Tasks><li class=text-muted>Enjoy your day</ul><ul aria-label=Notes><li>Enjoy your day</ul>",
        '1 item in the "Tasks" list',
        '1 item in the "Notes" list',
    ),
    "a panel that shows though it is said to be hidden": (
        """<button aria-expanded=false aria-controls=a>Brands</button><p id=a hidden style=display:block>Sony</p>
        <button aria-expanded=false aria-controls=b>Sizes</button><p id=b hidden>Large</p>""",
        '"Brands" to be collapsed',
        '"Sizes" to be collapsed',
    ),
    "an error that only its colour marks": (
        """<section aria-label=Pay><div style=color:#c00>Error: card declined</div></section>
        <section aria-label=Log><div>Error rates are low</div><div style=color:#c00>Sale ends soon</div></section>""",
        'no alerts in the "Pay" section',
        'no alerts in the "Log" section',
    ),
    "on the part of a gradient that has its colour": (
        """<style>p { background: linear-gradient(90deg, #fff 0, #fff 45%, #26a 100%); color: #fff }</style>
        <p>Confirmed<p style=text-align:right>Shipped""",
        '"Confirmed" to be visible',
        '"Shipped" to be visible',
    ),
    "what is yet to be": ("<p id=a>Yet to be paid<p id=b>Not yet due, but paid", 'css=#a to show "Paid"', 'css=#b to show "Paid"'),
    "a divider is no item": ("<ul><li>Lamp<li style='height:1px; list-style:none; background:gray'><li>Desk</ul>", "3 items in the list", "2 items in the list"),
    "the end of one tile and the start of the next": (
        """<style>p { border: 1px solid; padding: 9px } b { display: block }</style>
        <div style=display:flex><p><b>7</b>Errors<p><b>0</b>Warnings</div>""",
        '"Errors 0" to be visible',
        '"7 Errors" to be visible',
    ),
    "in a hidden group of options": (
        "<select aria-label=Plan><optgroup><option>Free</optgroup><optgroup style=display:none><option>Pro</select>",
        'the Plan dropdown to offer "Pro"',
        'the Plan dropdown to offer "Free"',
    ),
    "under a lifted box that takes no clicks": (
        """<p style="position:absolute; top:20px; left:20px">Includes VAT</p><p style="position:absolute; top:99px">Fees</p>
        <div style="position:relative; z-index:2; height:80px; pointer-events:none; background:#246"></div>""",
        '"Includes VAT" to be visible',
        '"Fees" to be visible',
    ),
    "the next label, under a blank": (
        "<div><b>Order</b></div><div></div><div><b>Delivery</b></div><div></div><div>Tuesday</div>",
        'the text next to "Order" not to be empty',
        'the text next to "Delivery" to show "Tuesday"',
    ),
    "in the card beside one with only a title": (
        """<style>.box { border: 1px solid; padding: 9px }</style><div style=display:flex><div class=box><h3>Lamp</h3></div>
        <div class="box card"><h3>Chair</h3><p>In stock</div></div>""",
        '"In stock" in the card containing "Lamp" to be visible',
        '"In stock" in the card containing "Chair" to be visible',
    ),
    "deleted words": (
        "<p id=a><del>Confirmed</del> Cancelled<p id=b><del>Buy milk</del> <button>Undo</button>",
        'css=#a to show "Confirmed"',
        'css=#b to show "Buy milk"',
    ),
    "struck by a layer": (
        """<style>b { position: relative } b::after { content: ""; position: absolute; left: 0; right: 0; border-top: 2px solid red }
        .old::after { top: 50% } .new::after { top: 100% }</style><p>Total <span><b class=old>$80</b> <b class=new>$100</b></span>""",
        'the text next to "Total" to show "$80"',
        'the text next to "Total" to show "$100"',
    ),
    "a remark in the place of rows": (
        """<table aria-label=Orders><tr><td>Your basket is waiting<td><td></table>
        <table aria-label=Notes><tr><td>Call the bank again<td>Monday<td></table>""",
        '1 row in the "Orders" table',
        '1 row in the "Notes" table',
    ),
    "a row that is selected only by its class": (
        """<table><tr class=selected><td><input type=checkbox><td>Ada<tr class=selected><td><input type=checkbox checked><td>Bo
        <tr><td><input type=checkbox><td>Cy</table>""",
        'the row containing "Ada" to be selected',
        'the row containing "Bo" to be selected',
    ),
    "a picture with nothing in it": (
        f"""<img alt=Photo width=99 src="{SVG.format("")}">
        <img alt=Chart width=99 src="{SVG.format("%3Cpath d='M0 9H900' stroke='red'/%3E")}">""",
        'the "Photo" image to be visible',
        'the "Chart" image to be visible',
    ),
    "written over by other words": (
        """<style>div { position: relative; height: 60px } b, i { position: absolute; left: 0 }</style>
        <div><b>Order confirmed</b><b>Waiting for your bank</b></div>
        <div><b>Order sent</b><i style="opacity:.2">Draft, not to be paid</i><b style="left:1px">Order sent</b></div>""",
        '"Order confirmed" to be visible',
        '"Order sent" to be visible',
    ),
    "the label of the next line": (
        """<div style="display:grid; grid-template-columns:99px 99px">
        <div>Discount</div><div></div><div>10% VAT</div><div>$4.00</div></div>""",
        'the text next to "Discount" to show "10%"',
        'the text next to "10% VAT" to show "$4.00"',
    ),
    "a button for more is no item": (
        """<ul aria-label=Results><li>Lamp<li><button>Load more</button></ul>
        <ul aria-label=Actions><li><button>Show more</button><li><button>Load a file</button></ul>""",
        '2 items in the "Results" list',
        '2 items in the "Actions" list',
    ),
    "a label that names its neighbour's field": (
        """<p><label for=b>First name</label> <input id=a></p><p><label for=a>Last name</label> <input id=b value=Ada></p>
        <p><label for=d>Town</label> <input id=c></p><p><input id=d value=Oslo></p>""",
        'the "First name" field to have the value "Ada"',
        'the "Town" field to have the value "Oslo"',
    ),
    "a minus that a style sheet draws": (
        """<style>.owed::before, li::before { content: "−" } li::before { margin-right: 9px }</style>
        <dl><dt>Balance<dd class=owed>$40.00</dl><ul><li id=fee>$5.00</ul>""",
        'the text next to "Balance" to be more than 0',
        "css=#fee to be more than 0",
    ),
    "in the colour of its shape": (
        """<svg height=99><rect width=200 height=90 fill=teal /><text x=9 y=25 fill=teal>Sales</text>
        <rect y=50 width=200 height=40 fill=white /><text x=9 y=75 fill=teal>Target</text></svg>""",
        '"Sales" to be visible',
        '"Target" to be visible',
    ),
    "a figure that its field cuts short": (
        "<label>Boxes <input value=125 style='width:12px; padding:4px 16px'></label><label>Bags <input value=125 size=3></label>",
        'the "Boxes" field to show "125"',
        'the "Bags" field to show "125"',
    ),
    "an option under the border of its list": (
        """<div role=listbox aria-label=Size style='height:44px; overflow:hidden; border:1px solid; line-height:22px'>
        <div role=option>Small</div><div role=option>Medium</div><div role=option>Large</div></div>""",
        '"Size" to offer "Large"',
        '"Size" to offer "Medium"',
    ),
    "white beside its bar": (
        """<svg height=99><rect width=60 height=40 fill=navy /><text x=70 y=25 fill=white>Sales</text>
        <rect y=50 width=99 height=40 fill=navy /><text x=9 y=75 fill=white>Target</text></svg>""",
        '"Sales" to be visible',
        '"Target" to be visible',
    ),
    "under a bar that takes no clicks": (
        """<svg height=99><rect width=200 height=40 fill=teal pointer-events=none /><text y=25>Sales</text>
        <text y=75>Target</text><rect y=50 width=200 height=40 fill=teal pointer-events=none /></svg>""",
        '"Target" to be visible',
        '"Sales" to be visible',
    ),
    "white on a picture that is missing": (
        """<p style="color:#fff; background-image:url(/gone.jpg)">Summer</p>
        <p style="color:#fff; background:#124 url(/gone.jpg)">Winter</p>""",
        '"Summer" to be visible',
        '"Winter" to be visible',
    ),
    "lines that wrap upwards": (
        '<div style="display:flex; flex-wrap:wrap-reverse; width:9px"><p>Gold<p>Silver</div>',
        'the page to show "Gold", "Silver" in that order',
        'the page to show "Silver", "Gold" in that order',
    ),
    "floated to the right": (
        "<div><p style=float:right>Gold<p style=float:right>Silver</div>",
        'the page to show "Gold", "Silver" in that order',
        'the page to show "Silver", "Gold" in that order',
    ),
    "clamped": (f'<p style="{CLAMP}">First words here and then the secret ending</p>', '"secret ending" to be visible', '"First words here and then" to be visible'),
    "a page that stays locked": (f"<body style=overflow:hidden>{LONG}", '"Terms" to be visible', '"Top" to be visible'),
    "a page that a dialog locks": (f"<body style=overflow:hidden>{LONG}<dialog open>Sure?</dialog>", '"Terms" to be gone', '"Terms" to be visible'),
    "a pane in a locked page": (f'<body style=overflow:hidden><div style="height:99px; overflow:auto">{LONG}</div>', '"Terms" to be gone', '"Terms" to be visible'),
    "a frame that does not scroll": (f'<iframe scrolling=no srcdoc="{LONG}"></iframe>', '"Terms" to be visible', '"Top" to be visible'),
    "a note that the list is empty": ("<h2>Basket</h2><ul><li>Your basket is empty.</ul>", "1 item", "0 items"),
    "above where scrolling starts": (f'<div style="{PANE}; height:99px; margin-top:300px; overflow:auto; display:flex; align-items:center"><div>Expired<p style=margin-top:400px>Terms</div></div>', '"Expired" to be visible', '"Terms" to be visible'),
    "a pane that starts at its end": (f'<div style="{PANE}; height:99px; overflow:auto; display:flex; flex-direction:column-reverse"><div>{LONG}</div></div>', '"Top" to be gone', '"Top" to be visible'),
    "under a bar at the end": (f'{LONG}<p style=margin-top:99px>Total<div style="{BAR}; inset:auto 0 0"></div>', '"Total" to be visible', '"Terms" to be visible'),
    "letters cut out of nothing": ("<style>p { color: transparent; background-clip: text }</style><p>Paid<p style='background-image:linear-gradient(red, blue)'>Hero", '"Paid" to be visible', '"Hero" to be visible'),
    "a chart of no figures": ("<svg role=img aria-label=Visits><path d='M0,NaN L9,NaN' /></svg><svg role=img aria-label=Sales><path d='M0,5 L9,5' stroke=red /></svg>", 'the "Visits" image to be visible', 'the "Sales" image to be visible'),
    "a cell that has lost its header": ("<style>[role=row] > * { display: inline-block; width: 99px }</style><div role=grid><div role=row><b role=columnheader aria-colindex=1>Item</b><b role=columnheader aria-colindex=3>Price</b></div><div role=row><i role=gridcell aria-colindex=1>Vase</i><i role=gridcell aria-colindex=2>11</i><i role=gridcell aria-colindex=3>29</i></div></div>", 'the "Price" column of the row containing "Vase" to show "29"', 'the "Item" column of the row containing "29" to show "Vase"'),
    "a message over a list": ("<section aria-label=Queue><p role=status>Cy moved up</p><ol aria-live=polite><li>Ada<li>Cy</ol></section>", 'the "Queue" section to show "Cy", "Ada" in that order', 'the "Queue" section to show "Ada", "Cy" in that order'),
    "a sprite that is missing": ("<svg role=img aria-label=Verified><use href=#lost /></svg><svg role=img aria-label=Star><use href=#star /><defs><rect id=star width=9 height=9 /></defs></svg>", 'the "Verified" icon to be visible', 'the "Star" icon to be visible'),
    "a card that begins another section": ("<main><h2>Billing</h2><p>None</p><div style='border:1px solid'><div style='font:bold 24px serif'>Shipping</div><p>High Street</div></main>", '"High Street" to be visible in the "Billing" section', '"None" to be visible in the "Billing" section'),
    "a picture in an editor": (f"<div contenteditable role=textbox aria-label=Message><img width=40 src={PIXEL}></div><div contenteditable role=textbox aria-label=Note><img width=0 src={PIXEL}><br></div>", "the Message field to be empty", "the Note field to be empty"),
    "a tile beside another": ("<style>.a > * { padding: 9px; margin: 9px; background: #eee }</style><div class=a style=display:flex><div><b>Lamp</b><p>Sold out</div><a><b>Desk</b><p>$40</p><button>Add</button></a></div>", 'the "Add" button in the card containing "Lamp" to be visible', 'the "Add" button in the card containing "Desk" to be visible'),
    "thumbnails with no words": (f'<ul aria-label=Photos><li style="height:9px; background:url({PIXEL})"></ul><ul aria-label=Files style="height:9px; background:url({PIXEL})"></ul>', 'the "Photos" list to be empty', 'the "Files" list to be empty'),
    "a label under a bar": ("<svg><text y=20>Revenue</text><rect width=200 height=40 fill=blue /><text y=80>Costs</text><rect y=60 width=200 height=40 fill-opacity=.2 /></svg>", '"Revenue" to be visible', '"Costs" to be visible'),
    "a sign and a currency set apart": ("<p id=a style=display:flex><span>−</span><span>$</span><span>250.00</span><p id=b>Due - $ 250.00", 'css=#a to show "250.00"', 'css=#b to show "250.00"'),
    "a value in white on white": ("<input aria-label=Coupon value=SAVE style='color:#fff; background:#fff'>", 'the Coupon field to show "SAVE"', 'the Coupon field to have the value "SAVE"'),
    "clamped, in a target": (f'<p id=p style="{CLAMP}">First words here and then the ending</p>', 'css=#p to show "ending"', 'css=#p to show "First"'),
    "cut off, among many": ("<ul>" + "<li>Plain" * 60 + f'<li style="{CLAMP}">First words here and then the ending</ul>', 'the last item to show "ending"', 'the last item to show "First"'),
    "an ellipsis": ('<p style="width:70px; overflow:hidden; white-space:nowrap; text-overflow:ellipsis">Order number seven failed</p>', '"failed" to be visible', '"Order number seven" to be visible'),
    "a link below a fold": (f'<div style="{PANE}"><div>Top</div><p><a href=#>Terms</a></div>', 'the "Terms" link to be visible', 'the "Terms" link not to be visible'),
    "a pane that scrolls": (f'<div style="{PANE}; overflow:auto"><div>Top</div><p>Bottom</div>', '"Bottom" not to be visible', '"Bottom" to be visible'),
    "a pane that a script scrolls": (f'<div id=p style="{PANE}"><div>Top</div><p>Bottom</div><script>p.addEventListener("wheel", () => {{}})</script>', '"Bottom" to be gone', '"Bottom" to be visible'),
    "what floats out of a pane": (f'<div style="{PANE}">Top<p style="position:absolute; top:99px">Menu</div>', '"Menu" to be gone', '"Menu" to be visible'),
    "a drawer off the window": ('<p>Home<div style="position:fixed; inset:0"><div style="transform:translateX(100%)"><p>Basket</div></div>', '"Basket" to be visible', '"Basket" to be gone'),
    "the back of a card": (CARD.format(0), '"Answer" to be visible', '"Question" to be visible'),
    "a card that is turned": (CARD.format(180), '"Question" to be visible', '"Answer" to be visible'),
    "scaled to a line": ('<p>Home<p style="transform:scaleY(0)">Menu', '"Menu" to be visible', '"Home" to be visible'),
    "stacked slides": (f'<div style="position:relative; height:60px"><div style="{LAYER}">Done</div><div style="{LAYER}">Step two</div></div>', '"Done" to be visible', '"Step two" to be visible'),
    "a loading screen": ('<h1>Welcome</h1><div style="position:fixed; inset:0; background:#fff">Wait</div>', '"Welcome" to be visible', '"Wait" to be visible'),
    "under a menu": ('<p>Total</p><p style="margin-top:99px">Below</p><div style="position:absolute; inset:0 0 auto; height:70px; background:#fff"></div>', '"Total" to be visible', '"Below" to be visible'),
    "a toast behind a bar": ('<p style="position:fixed; top:0; margin:0">Saved</p><div style="position:fixed; inset:0 0 auto; height:60px; background:#eee">Shop</div>', '"Saved" to be visible', '"Shop" to be visible'),
    "white on white": ('<p style=color:#fff>Paid</p><div style="position:relative; color:#fff"><i style="position:absolute; inset:0; background:#000; z-index:-1"></i>Hero</div>', '"Paid" to be visible', '"Hero" to be visible'),
    "white on nearly white": ('<p style="color:#fff; background:linear-gradient(#fff, #fcfcfc)">Paid<p style="color:#fff; background:linear-gradient(#fff, #036)">Hero', '"Paid" to be visible', '"Hero" to be visible'),
    "under a bar for good": ('<p>Saved<p style=margin-top:300px>Below<div style=height:2000px></div><div style="position:fixed; inset:0 0 auto; height:90px; background:linear-gradient(#234, #345)"></div><script>scrollTo(0, 0)</script>', '"Saved" to be visible', '"Below" to be visible'),
    "under a bar for now": ('<p style="margin:300px 0 2000px">Terms<div style="position:fixed; inset:0 0 auto; height:90px; background:#234"></div><script>scrollTo(0, 280)</script>', '"Terms" to be gone', '"Terms" to be visible'),
    "blurred": ('<p style="filter:blur(6px)">Salary<p style="filter:blur(.5px); opacity:.3">Name', '"Salary" to be visible', '"Name" to be visible'),
    "a background that did not load": ('<p role=img aria-label=Photo style="height:9px; background:url(/api/photo?status=404)"></p><p role=img aria-label=Flag style="height:9px; background:red"></p>', 'the "Photo" image to be visible', 'the "Flag" image to be visible'),
    "a sign set apart": ('<p id=a style=display:flex><span>−</span><span>$250</span><p id=b>Due - $250', "css=#a to be more than 100", "css=#b to be more than 100"),
    "a blank among labels": ('<div style="display:grid; grid:auto/99px 99px"><b>Discount</b><span></span><b>Post</b><span>$5</span></div>', 'the text next to "Discount" not to be empty', 'the text next to "Post" to show "$5"'),
    "a note that there is nothing": ("<table><caption>Orders</caption><tr><td>No orders found<td></table><ul><li>No Country for Old Men</ul>", 'at least 1 row in the "Orders" table', "1 item in the list"),
    "a price with raised cents": ("<p>Total $10<sup>99</sup>", '"Total $10" to be visible', '"$10.99" to be visible'),
    "a broken image": ("<img alt=Logo src=/missing.png><img alt=Dot src=\"data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><circle r='9'/></svg>\">", 'the "Logo" image to be visible', 'the "Dot" image to be visible'),
    "an amount in brackets": ("<p id=a>($250.00)<p id=b>Inbox (250)", "css=#a to be more than 100", "css=#b to be more than 100"),
    "a number in short": ("<p id=a>1.2M<p id=b>12 MB", "css=#a to be less than 100", "css=#b to be less than 100"),
    "raised cents": ("<p id=a>$19<sup>99</sup><p>20 m<sup>2</sup>", "css=#a to be more than 1000", '"20 m2" to be visible'),
    "the hidden value of an option": ("<select aria-label=Count><option value=1>2<option value=2 selected>3</select>", 'the Count dropdown to have the value "2"', 'the Count dropdown to have the value "3"'),
    "a dimmed page": ('<h1>Welcome</h1><div style="position:fixed; inset:0; background:#0006"></div>', '"Welcome" to be gone', '"Welcome" to be visible'),
    "generated words": ('<style>.bad::after { content: "Card declined" } .tip::after { content: attr(data-tip); opacity: 0 }</style><p class=bad></p><p class=tip data-tip=Hint>Pay', '"Hint" to be visible', '"Card declined" to be visible'),
    "a generated sign": ('<style>b::before { content: "$" }</style><p>Total <b>12</b>', '"€12" to be visible', '"$12" to be visible'),
    "a struck price": ("<dl><dt>Total<dd><del>$80</del> <b>$60</b></dl>", 'the text next to "Total" to show "$80"', 'the text next to "Total" to show exactly "$60"'),
    "a struck task": ("<ul><li><s>Buy 2 eggs</s><li>Buy 3 figs</ul>", 'the first item to show "figs"', 'the first item to show "2 eggs"'),
    "grouped digits": ("<p>1&#8239;250,00 €", '"250,00 €" to be visible', '"1 250,00 €" to be visible'),
    "a number after a year": ("<p>In 2024 250 came", '"24" to be visible', '"250" to be visible'),
    "skeleton rows": ("<table><caption>Bills</caption><tr><td>B-1<tr><td><div style='height:9px'></div></table>", 'at least 1 row in the "Bills" table', '"B-1" to be visible'),
    "rows of pictures": ("<ul><li><img width=9 height=9 alt=''><li><img width=9 height=9 alt=''></ul>", "3 items", "2 items"),
    "undrawn rows": ("<table aria-rowcount=90><tr><td>A<tr><td>B</table>", "2 rows", "at least 2 rows"),
    "a layout table": ("<table role=presentation><tr><td>No orders</table>", "1 row", '"No orders" to be visible'),
    "a message near a table": ("<p>Ticket 5 files edited</p><table><tr><td>Title</table><h2>Notes</h2><table><tr><td>One</table>", 'the "Files" table to be visible', 'the "Notes" table to be visible'),
    "a heading over no table": ("<h2>Files</h2><p>None yet", 'the "Files" table to be visible', 'the "Files" table to be gone'),
    "a column of a list": (LISTED, 'the "Change" column of the row containing "Ana" to show "70.00"', 'the "Change" column of the row containing "Ana" to show "31.00"'),
    "rows in two parts": (PINNED, "4 rows", 'the "State" column of the row containing "A-2" to show "Late"'),
    "a toast under a bar": (f'<header style="{BAR}; z-index:2"></header><p style="{TOAST}; z-index:1">Saved</p><p style="{TOAST}; z-index:3; left:99px">Sent</p>', '"Saved" to be visible', '"Sent" to be visible'),
    "masked out": ('<div style="height:200px; mask-image:linear-gradient(#000 20%, transparent 45%)"><p>Opening<p style=margin-top:99px>Ending</div>', '"Ending" to be visible', '"Opening" to be visible'),
    "a lazy picture that never came": (f'<img alt=Lamp width=50 data-src=/lamp.jpg src="{PIXEL}"><img alt=Swatch width=50 src="{PIXEL}">', 'the "Lamp" image to be visible', 'the "Swatch" image to be visible'),
    "white in another colour space": ('<p style="color:oklch(1 0 0)">Saved<p style="color:oklch(.3 0 0)">Home', '"Saved" to be visible', '"Home" to be visible'),
    "ink that is nearly clear": ('<p style="color:#00000005">Saved<p style="color:#0006">Home', '"Saved" to be visible', '"Home" to be visible'),
    "under a layer of its own box": (f'<style>div {{ position: relative }} div::after {{ content: ""; {LAYER} }} #b::after {{ background: #fff3 }}</style><div><p>Saved</div><div id=b><p>Home</div>', '"Saved" to be visible', '"Home" to be visible'),
    "behind its own box": ('<style>p { position: relative; z-index: -1 }</style><div style=background:#eee><p>Saved</div><div><p>Home</div>', '"Saved" to be visible', '"Home" to be visible'),
    "behind frosted glass": (f'<div style=position:relative><p>Saved</p><i style="{GLASS.format(20)}"></i></div><div style=position:relative><p>Home</p><i style="{GLASS.format(2)}"></i></div>', '"Saved" to be visible', '"Home" to be visible'),
    "clipped to a line": ('<p style="clip-path:polygon(0 0, 0 0, 0 100%)">Saved<p style="clip-path:polygon(0 0, 99% 0, 0 100%)">Home', '"Saved" to be visible', '"Home" to be visible'),
    "outside what is contained": ('<div style="contain:paint; height:30px">Home<p style=margin-top:50px>Saved</div>', '"Saved" to be visible', '"Home" to be visible'),
    "edge-on": ('<p style="transform:rotateX(90deg)">Saved<p style="transform:rotateX(20deg)">Home', '"Saved" to be visible', '"Home" to be visible'),
    "a field under a screen": (f'<input aria-label=Name><div style="{LAYER}"><input aria-label=Town></div>', "the Name field to be visible", "the Town field to be visible"),
    "a frame under a screen": (f'<iframe srcdoc=Saved></iframe><div style="{LAYER}"><iframe srcdoc=Home></iframe></div>', '"Saved" to be visible', '"Home" to be visible'),
    "rows that are cut off": ('<div style="height:30px; overflow:hidden"><table><tr><td style=height:40px>a<tr><td>b</table></div>', "2 rows in the table", "1 row in the table"),
    "a list that is drawn in another order": ('<ul style="display:grid"><li style=order:2>Ada<li>Bo</ul>', 'the first item in the list to show "Ada"', 'the last item in the list to show "Ada"'),
    "under a layer that takes no clicks": (f'<div style=position:relative><p>Saved</p><i style="{LAYER}; pointer-events:none"></i></div><div style=position:relative><p style="position:relative; z-index:1">Home</p><i style="{LAYER}; pointer-events:none"></i></div>', '"Saved" to be visible', '"Home" to be visible'),
    "under a layer far below": (f'<div style="position:relative; margin-top:2000px"><p>Saved</p><i style="{LAYER}"></i></div><div style=position:relative><i style="{LAYER}"></i><p style=position:relative>Home</div>', '"Saved" to be visible', '"Home" to be visible'),
    "under a shimmer that its box draws": (f"<style>p {{ position: relative }} p::after {{ content: ''; {LAYER}; pointer-events: none }} b {{ position: relative; z-index: 1 }}</style><p>Saved<p><b>Home</b>", '"Saved" to be visible', '"Home" to be visible'),
    "a drawn layer that is folded away": (f"<style>p {{ position: relative }} p::after {{ content: ''; {LAYER} }} #a::after {{ width: 0 }} #b::after {{ z-index: -1 }} #c::after {{ scale: 0 1 }}</style><p>Saved<div><p id=a>Ho<p id=b>me<p id=c>now</div>", '"Saved" to be visible', '"Ho me now" to be visible'),
    "under a canvas": ("<style>div { position: relative } canvas { position: absolute; inset: 0; width: 100%; height: 100% }</style><div>Saved<canvas id=full></canvas></div><div>Home<canvas id=part></canvas></div><script>full.getContext('2d').fillRect(0, 0, 300, 150); part.getContext('2d').fillRect(200, 0, 9, 9)</script>", '"Saved" to be visible', '"Home" to be visible'),
    "cents raised by a layout": ('<p>Total: <span style="display:inline-flex; align-items:start"><b style=font-size:28px>$10</b><span style=font-size:14px>99</span></span>', '"Total: $10" to be visible', '"$10.99" to be visible'),
    "a small count beside a price": ('<p style="display:flex; gap:20px"><b style=font-size:28px>$10</b><span style=font-size:14px>99</span>', '"$10.99" to be visible', '"$10" to be visible'),
    "cards in one place": ("<style>li { position: absolute; width: 99px; background: #eef } ol > li + li { top: 99px }</style><ul aria-label=Piled><li>Lamp<li>Desk</ul><ol aria-label=Spread style=margin-left:200px><li>Lamp<li>Desk</ol>", '2 items in the "Piled" list', '2 items in the "Spread" list'),
    "fixed under a bar that takes no clicks": (f'<p style="position:fixed; top:9px">Saved</p><p style="position:fixed; top:9px; left:200px; z-index:1; color:#fff">Home</p><div style="{BAR}; pointer-events:none"></div>', '"Saved" to be visible', '"Home" to be visible'),
    "digits drawn backwards": ("<div dir=rtl><p>020 7946 0958<p dir=ltr>020 7946 0111</div>", '"020 7946 0958" to be visible', '"020 7946 0111" to be visible'),
    "behind a solid backdrop": ("<style>::backdrop { background: #000 }</style><p>Saved</p><dialog id=d>Home</dialog><script>d.showModal()</script>", '"Saved" to be visible', '"Home" to be visible'),
    "drawn as dots": ("<p style=-webkit-text-security:disc>Saved<p>Home", '"Saved" to be visible', '"Home" to be visible'),
    "unfilled letters": ("<svg><text y=20 fill-opacity=0>Saved</text><text y=50 fill-opacity=.5>Home</text></svg>", '"Saved" to be visible', '"Home" to be visible'),
    "a field of dots": ("<input aria-label=Key value=otter style=-webkit-text-security:disc>", 'the Key field to show "otter"', 'the Key field to have the value "otter"'),
    "figures before their labels": ("<div style=display:grid><b>3</b><span>Open</span><b>48</b><span>Closed</span></div>", 'the text next to "Open" to show "48"', 'the text next to "Closed" to show "48"'),
    "figures after their labels": ("<div style=display:grid><span>Open</span><b>3</b><span>Closed</span><b>48</b></div>", 'the text next to "Closed" to show "3"', 'the text next to "Open" to show "3"'),
    "a heading by its looks": ('<div><h2>Done</h2><p>Milk</p><b>Urgent</b><p>Tax</p><div style="font:bold 24px serif">To do</div><p>Report</div>', '"Report" in the "Done" section to be visible', '"Tax" in the "Done" section to be visible'),
    "a list with no room": ("<select aria-label=From style='height:30px; padding:15px 9px'><option>Spain</select><select aria-label=To style='height:30px; padding:5px 9px'><option>Peru</select>", 'the From dropdown to show "Spain"', 'the To dropdown to show "Peru"'),
    "a value under a button": ("".join(f"<p style=position:relative><input aria-label={name} value=13 style='height:30px; padding-left:{room}px'><button style='position:absolute; left:0; width:40px; height:36px'>-</button>" for name, room in (("Pens", 2), ("Inks", 44))), 'the Pens field to show "13"', 'the Inks field to show "13"'),
    "a minus in its own box": ("<div style=display:flex><div>−</div><div>$25.00</div></div><div style=display:flex><button>−</button><div>$30.00</div></div>", '"$25.00" to be visible', '"$30.00" to be visible'),
    "a white canvas": ("<canvas id=a role=img aria-label=Sales></canvas><canvas id=b role=img aria-label=Costs></canvas><script>for (const each of [a, b]) { pen = each.getContext('2d'); pen.fillStyle = '#fff'; pen.fillRect(0, 0, 300, 150) } pen.strokeRect(9, 9, 9, 9)</script>", 'the "Sales" image to be visible', 'the "Costs" image to be visible'),
    "a score that a layout turns": ("".join(f"<p><span style='display:inline-flex; flex-direction:{way}; gap:5px'><b>{goals}</b> <b>-</b> <b>1</b></span>" for way, goals in (("row-reverse", 3), ("row", 4))), '"3 - 1" to be visible', '"4 - 1" to be visible'),
    "a minus that is cut off": ("".join(f"<p style='font:16px monospace; width:{room}ch; overflow:hidden; display:flex; justify-content:flex-end; white-space:nowrap'>{amount}" for room, amount in ((6, "-250.00"), (7, "-300.00"))), '"-250.00" to be visible', '"-300.00" to be visible'),
    "a line beyond its drawing": ("".join(f"<svg role=img aria-label={name} width=200 height=100><path d='M9 {y}l90 40' stroke=blue /></svg>" for name, y in (("Sales", 400), ("Costs", 80))), 'the "Sales" image to be visible', 'the "Costs" image to be visible'),
    "an icon that was refused": ("<style>button { border: 0; background: none } i { display: block; width: 24px; height: 24px; background: #333 }</style><button aria-label=Delete><i style=mask:url(/missing.svg)></i></button><button aria-label=Stop><i></i></button>", 'the "Delete" button to be visible', 'the "Stop" button to be visible'),
    "the end of a list": ("<ul><li>Lamp<li>Desk<li>No more results</ul>", "3 items in the list", "2 items in the list"),
    "a bar that is overfull": ("".join(f"<div role=progressbar aria-label={name} aria-valuenow=25 style='width:300px; height:16px; background:#ddd; overflow:hidden'><div style='width:{fill}%; height:100%; background:blue'></div></div>" for name, fill in (("Sent", 2500), ("Read", 25))), '"Sent" to have the value "25"', '"Read" to have the value "25"'),
    "details with no height": ("<details open><summary>Returns</summary><div style='height:0; overflow:hidden'>30 days</div></details><details open><summary>Post</summary><div>2 days</div></details>", '"Returns" to be expanded', '"Post" to be expanded'),
    "a bound": ("<dl><dt>Stock<dd>&lt; 5<dt>Sold<dd>5</dl>", '"Stock" to be at least 5', '"Sold" to be at least 5'),
}  # fmt: skip


@pytest.mark.parametrize(("page", "false", "true"), CASES.values(), ids=CASES)
def test_the_true_check_holds_and_the_false_one_does_not(run, page, false, true):
    ran = run(f"- Expect {true}\n- Expect {false}", page)
    assert ran.statuses == ["done", "failed"], ran.result.reason


@pytest.mark.parametrize(("travel", "ending"), [("0", "done"), ("150%", "failed")])
def test_a_toast_that_has_gone_counts_only_if_it_came_into_the_window(run, travel, ending):
    page = f"""<button>Save</button><script>
    document.querySelector('button').onclick = async ({{target}}) => {{
      target.textContent = 'Wait'
      document.body.insertAdjacentHTML('beforeend', '<p role=status style="position:fixed; right:0">Saved</p>')
      const toast = document.body.lastElementChild
      await toast.animate({{translate: ['200%', '{travel}', '{travel}']}}, {{duration: 500, fill: 'both'}}).finished
      toast.remove()
      target.textContent = 'Done'
    }}</script>"""
    ran = run('- Click "Save"\n- Expect "Done" to be visible within 5 seconds\n- Expect "Saved" to be visible', page)
    assert ran.statuses == ["done", "done", ending], ran.result.reason


@pytest.mark.parametrize(
    ("region", "tag", "ending"),
    [
        ("<ul id=to aria-live=polite></ul>", "li", "failed"),
        ("<div id=to aria-live=polite><p>Walk dog</p></div>", "p", "failed"),
        ("<div id=to aria-live=polite></div>", "p", "done"),
        ("<section aria-live=polite><ol id=to style='position:fixed; bottom:9px'></ol></section>", "li", "done"),
    ],
)
def test_an_entry_that_was_taken_back_is_no_message(run, region, tag, ending):
    page = f"""<button onclick="add()">Add</button>{region}<script>function add() {{
      const entry = to.appendChild(document.createElement("{tag}"));
      entry.textContent = "Buy milk";
      fetch("/api/add?delay=300", {{method: "POST"}}).then(() => entry.remove());
    }}</script>"""
    assert run('- Click "Add"\n- Expect "Buy milk" to be visible', page).result.steps[-1].status == ending


@pytest.mark.parametrize(("first_cell", "status"), [("<th>Name:", "failed"), ("<td>New", "passed")])
def test_a_form_that_was_typed_into_is_not_the_row_that_it_was_to_make(run, first_cell, status):
    page = f"<table><tr>{first_cell}<td><input placeholder=Who></table>"
    assert run('- Type "bea" into Who\n- Expect the row containing "bea" to be visible', page).result.status == status


@pytest.mark.parametrize(("rule", "status"), [("DENY", "failed"), ("SAMEORIGIN", "passed")])
def test_a_frame_whose_page_is_refused_is_not_visible(run, site, monkeypatch, rule, status):
    site.page("<p>Streets", "/map")
    monkeypatch.setattr(site, "extra_headers", [("X-Frame-Options", rule)])
    ran = run('- Expect the "Map" frame to be visible', "<h1>Shops</h1><iframe title=Map src=/map></iframe>")
    assert ran.result.status == status, ran.reason


def test_a_frame_whose_server_failed_is_not_visible(run):
    page = "<h1>Shops</h1><iframe title=Map src=/api/map?status=500></iframe>"
    assert "is not there" in run('- Expect the "Map" frame to be visible', page).reason


@pytest.mark.parametrize(("call", "status"), [("checkValidity", "failed"), ("reportValidity", "passed")])
def test_a_script_that_only_asks_whether_a_field_is_valid_shows_no_alert(run, call, status):
    page = f"""<form><input aria-label=Age type=email onblur="focus()" onkeyup="if (event.key == 'Tab') form.{call}()"></form>"""
    assert run('- Type "x" into Age\n- Press Tab\n- Expect an alert to be visible', page).result.status == status
