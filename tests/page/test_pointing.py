"""Where the pointer goes, and what a click or a drag must show."""

import pytest


def routed(address):
    return f"<a href='{address}'>Inbox</a><script>document.onclick = (event) => event.preventDefault()</script>"


@pytest.mark.parametrize("address", ["/", "#/"])
def test_a_link_to_where_one_is_needs_no_effect(run, address):
    assert run('- Click "Inbox"', routed(address)).passed


@pytest.mark.parametrize("address", ["/inbox", "/?page=2", "#", ""])
def test_a_dead_link_to_anywhere_else_fails(run, address):
    assert "did nothing" in run('- Click "Inbox"', routed(address)).reason


def test_a_click_on_a_row_misses_the_button_in_its_middle(run, site):
    button = "<button onclick=\"did('button')\">Delete</button>"
    page = f"<table><tr onclick=\"did('row')\"><td width=90>Ada<td>{button}<td width=90>Oslo</table>"
    assert run('- Click the row containing "Ada"', page).passed
    assert site.did == ["row"]


def board(script):
    card = "<p id=card style=user-select:none>Card</p><p style=height:99px>"
    return f"{card}<div id=zone style=height:80px><h2>Done</h2></div><script>let over; {script}</script>"


DROP = "onpointerup = () => over && zone.append(card)"
ZONES = {
    "it is moved over": f"zone.onpointermove = (event) => (over = event.buttons); {DROP}",
    "it is stayed over": f"zone.onpointerenter = () => setTimeout(() => (over = true), 200); {DROP}",
    "it sorts on the way": "zone.onpointermove = (event) => event.buttons && zone.append(card)",
}


@pytest.mark.parametrize("script", ZONES.values(), ids=ZONES)
def test_a_zone_that_listens_to_the_pointer_takes_a_drop(run, script):
    assert run('- Drag "Card" to "Done"', board(script)).passed


def test_a_zone_that_only_lights_up_has_taken_nothing(run):
    script = "zone.onpointermove = () => { zone.className = 'lit'; zone.append('Drop here') }"
    assert "did nothing" in run('- Drag "Card" to "Done"', board(script)).reason


@pytest.mark.parametrize(("top", "did"), [(0, []), (300, ["it"])])
def test_a_checkbox_in_a_frame_is_not_clicked_through_a_menu_of_the_page(run, site, top, did):
    site.page("<label><input type=checkbox onclick=did('it')>Delete the files</label>", "/inner")
    menu = f"<div style='position:fixed; top:{top}px; width:60px; height:90px; background:grey' onclick=did('no')>Limit</div>"
    run('- Check "Delete the files"', f"<iframe src=/inner></iframe>{menu}")
    assert site.did == did


MENU = """<style>ul {{ display: none; position: absolute; top: calc(100% + {}px); margin: 0 }} nav:hover ul {{ display: block }} {}</style>
<nav style=position:relative;width:99px>Account<ul><li><a href=# onclick="did('orders')">Orders</a></ul></nav>"""
BRIDGE = "ul::before { content: ''; position: absolute; inset: -30px 0 100% }"


@pytest.mark.parametrize(("gap", "style", "did"), [(30, "", []), (30, BRIDGE, ["orders"]), (4, "", ["orders"])])
def test_a_menu_is_out_of_reach_if_it_closes_as_the_pointer_comes(run, site, gap, style, did):
    ran = run('- Hover over "Account"\n- Click "Orders"', MENU.format(gap, style))
    assert (site.did, "crosses the gap" in (ran.result.reason or "")) == (did, not did)
