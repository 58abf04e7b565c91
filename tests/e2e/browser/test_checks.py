"""Checks of a page that changes."""

import pytest


def test_what_is_gone_and_back_at_once_is_not_gone(run):
    page = "x<p id=e hidden>Error</p><script>let n = 0; setInterval(() => e.hidden = ++n % 3 > 0, 100)</script>"
    assert run('- Expect "Error" to be gone within 1 second', page).category == "product_defect"


def test_nothing_is_gone_from_an_error_page(run):
    ran = run('- Open "/no-such-page"\n- Expect "Error" to be gone within 1 second', "<p>Home</p>")
    assert ran.statuses == ["done", "failed"]
    assert "did not load" in ran.reason


@pytest.mark.parametrize(
    "later",
    [
        "setTimeout(show, 400)",
        "fetch('/api?delay=700').then(show)",
        "setTimeout(() => fetch('/api?delay=300').then(show), 300)",
    ],
)
def test_a_read_waits_for_the_new_figure(run, later):
    page = f"""<p>Total <b>1</b></p><button onclick="const show = () => $('b').textContent = 2; {later}">Add</button>"""
    assert run('- Click "Add"\n- Read the text next to "Total" into total', page).result.memory == {"total": "2"}


TOAST = """<p role=status></p><button onclick="$('p').textContent = 'Saved as 7'; setTimeout(() => $('p').textContent = '%s', 200)">Go</button>"""


def test_a_brief_message_was_visible_and_can_be_read(run):
    steps = '- Click "Go"\n- Expect "Saved" to be visible\n- Expect the status to match "Saved as {n}"\n- I should not see "Saved"'
    ran = run(steps, TOAST % "")
    assert ran.passed
    assert ran.result.memory == {"n": "7"}


def test_a_message_that_was_taken_back_does_not_count(run):
    ran = run('- Click "Go"\n- Expect "Saved" to be visible within 1 second', TOAST % "It went wrong")
    assert ran.statuses == ["done", "failed"]


def test_a_brief_message_fails_a_check_that_it_is_not_shown(run):
    assert run('- Click "Go"\n- I should not see "Saved" within 1 second', TOAST % "").statuses == ["done", "failed"]


def test_a_row_that_was_added_and_taken_back_was_no_message(run):
    page = """<ul><li>Tea</ul><button onclick="const li = $('ul').appendChild(document.createElement('li'));
    li.textContent = 'Milk'; setTimeout(() => li.remove(), 200)">Add</button>"""
    assert run('- Click "Add"\n- Expect "Milk" to be visible within 1 second', page).statuses == ["done", "failed"]


def test_a_check_of_a_long_text_keeps_the_log_small(run):
    rows = "".join(
        f"<tr><td>Part {number}<td>{number}.50<td><button onclick=say({number})>Order</button>"
        for number in range(2000)
    )
    steps = """
    - Expect the table to show "Part 1999"
    - Expect the table not to show "Part 2000"
    - Expect 2000 rows in the table
    - Click "Order" in the row containing "Part 1234"
    """
    ran = run(steps, f"<table>{rows}</table>")
    assert ran.passed
    assert sum(len(record.stored) for record in ran.records) < 16_000
