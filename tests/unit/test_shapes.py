"""Steps that are read by their shape, whatever their words, each kind with steps that must not be read so."""

import pytest

from cuelog.language.grammar.steps import read_step
from cuelog.schemas.errors import ScenarioError

ASIDES = {
    'Click "Lend" (this opens a form)': 'Click "Lend"',
    'Click "Lend" (in the footer)': 'Click "Lend" in the footer',
    'Loans desk: I click "Lend"': 'Click "Lend"',
    'From any staff page click "Lend"': 'Click "Lend"',
    'Once signed in, click "Lend"': 'Click "Lend"',
    'Click "Lend" without choosing a book': 'Click "Lend"',
    'Click "Lend" in the top right corner of the header': 'Click "Lend" in the header',
    'Click the "Lend" button to borrow the book': 'Click the "Lend" button',
    "Click Loans link of home page": 'Click the "Loans" link',
    'The link "Loans", is shown': 'Expect the "Loans" link to be visible',
    "expect: The due badge shows '1'": 'Expect the "due" text to show "1"',
}
MODIFIERS = {
    'Click the shiny teal "Lend" button': 'Click the "Lend" button',
    'Click the "Poetry" genre button': 'Click the "Poetry" button',
    'Click the footer link "Help"': 'Click the "Help" link in the footer',
    'Borrower "Ada" is visible': 'Expect "Ada" to be visible',
    'The footer displays the company name "Acme"': 'Expect the footer to show "Acme"',
    'A Toastify toast containing "Lent" is visible': 'Expect the "Lent" status to be visible',
    'The quantity "2" is displayed': 'Expect "quantity" to show "2"',
}
SLOTS = {
    'Type in field "Town" the value "Leeds"': 'Type "Leeds" into the "Town" field',
    'Enter town in town field "Leeds"': 'Type "Leeds" into the "town" field',
    "Fill: Town = Leeds, Floor = 2": 'Type "Leeds" into "Town"; Type "2" into "Floor"',
    'Enter a password breaking the rules: "a"': 'Type "a" into "password"',
    'Select "Mon" and "Fri" as open days': 'Select "Mon" from "open days"; Select "Fri" from "open days"',
    "Leave phone/fax blank": 'Clear "phone"; Clear "fax"',
}
VERBS = {
    'I should be told "Lent"': 'Expect "Lent" to be visible',
    'I should not be told "Lent"': 'Expect "Lent" not to be visible',
    'The alert indicates "Late"': 'Expect the alert to show "Late"',
    'The table lists "A" and "B"': 'Expect the table to show "A"; Expect the table to show "B"',
    '"News" should be checked and disabled': 'Expect "News" to be checked; Expect "News" to be disabled',
    'Verify "A" and "B" are disabled': 'Expect "A" to be disabled; Expect "B" to be disabled',
    "Good morning heading visible": 'Expect the "Good morning" heading to be visible',
    "Navigates to /loans": 'Expect the URL to end with "/loans"',
    "The basket icon shows 2 items": 'Expect the "basket" icon to show "2"',
    'Return the book by clicking "Return"': 'Click "Return"',
}
NAMES = {
    'The Town field has a placeholder text "Leeds"': (
        'Expect the "Town" field to have the attribute "placeholder" equal to "Leeds"'
    ),
    'The selected shelf should be "A"': 'Expect the "shelf" dropdown to have the value "A"',
    "'Help' link href resolves to '/help'": 'Expect the "Help" link to lead to "/help"',
    'I should see the page title containing "Loans"': 'Expect the title to contain "Loans"',
    "I should get exactly 7 results": "Expect exactly 7 items",
    "At least one footer link is present": "Expect at least 1 links in the footer",
    'I should see a validation message for the "Town" field': 'Expect the alert next to the "Town" field to be visible',
    'I left click on "Lend"': 'Click "Lend"',
    'The user is navigating to "/loans"': 'Open "/loans"',
    'I access "/loans" via URL': 'Open "/loans"',
    "Accept cookies on the site if prompted": "Accept cookies",
    "Click on Ada Byron's name": 'Click "Ada Byron"',
    "Select Lender: Dr. Ada Byron": 'Select "Dr. Ada Byron" from "Lender"',
    "Leave Town, Street and Floor empty": 'Clear the "Town" field; Clear the "Street" field; Clear the "Floor" field',
    "Click Lend with an empty form": 'Click "Lend"',
    'Type "ada" in lowercase into the Name field': 'Type "ada" into the "Name" field',
    "Lend and Renew buttons not visible": (
        'Expect the "Lend" button not to be visible; Expect the "Renew" button not to be visible'
    ),
    'Open the "Lend" dialog': 'Click "Lend"',
    "Open the new loan form": 'Click "new loan"',
    'Go to "Loans > Overdue"': 'Click "Loans"; Click the "Overdue" menu item',
    'Click "Loans > Overdue"': 'Click "Loans > Overdue"',
    "Change the floor field from 1 to 3": 'Set the "floor" field to "3"',
    'Switch the Shelf dropdown from "A" to "B"': 'Set the "Shelf" dropdown to "B"',
    "I wait for the modal box to disappear": "Expect the dialog to be gone",
    "The Pay on Return radio button is selected": 'Expect the "Pay on Return" radio to be selected',
    "The Due Date column header is visible": 'Expect "Due Date" to be visible',
    'Footer shows "Acme"': 'Expect the footer to show "Acme"',
    "The **Lend** button is **disabled**": 'Expect the "Lend" button to be disabled',
    "Click the [Lend] button": 'Click the "Lend" button',
    "URL changes to contain 'loans'": 'Expect the URL to contain "loans"',
    "Error shown: Title is required": 'Expect the "Title is required" alert to be visible',
    'If the cookie banner appears, click "Allow"': 'Click "Allow"',
    'Click "On" twice, then "Back" once': 'Click "On"; Click "On"; Click "Back"',
    "Press the Down arrow, then Enter": "Press ArrowDown; Press Enter",
    "I request /loans": 'Open "/loans"',
    'I visit the "/loans" path': 'Open "/loans"',
    "Go to the start page (`/`)": 'Open "/"',
    'I make a quick search with query "otter"': 'Search for "otter"',
    'Select "Post" if it is not already selected': 'Select "Post" from the page',
    "Scroll back to the top": "Scroll to the top",
    "Add Desk Lamp to the basket": 'Click "Add to basket" next to "Desk Lamp"',
    'Remove "Lamp" from the cart': 'Click "Remove" next to "Lamp" in "cart"',
    "The user continues": 'Click "continue"',
    'Click edit "Emma"': 'Click "edit" next to "Emma"',
    'Click "Lend" with all fields empty': 'Click "Lend"',
    'I should be on a page not showing "Late"': 'Expect "Late" not to be visible',
    "No errors in the browser console": "Expect no console errors",
    'Field "Title" has inline error "too short"': 'Expect "too short" next to the "Title" field to be visible',
    'There is a required field "Title"': 'Expect the "Title" field to be required',
    "Table renders 25 rows": "Expect exactly 25 rows in the table",
    'The footer contains links with text: "Help", "Jobs"': (
        'Expect the "Help" link in the footer to be visible; Expect the "Jobs" link in the footer to be visible'
    ),
    'I should see "Due" within "h2"': 'Expect "Due" in css=h2 to be visible',
    'The "main h2" element should contain "Due"': 'Expect css=main h2 to show "Due"',
    'Click "Loans" in the top navbar': 'Click "Loans" in the menu',
    'Click "Loans" in the Top menu': 'Click "Loans" in the "Top" menu',
    "The logo should be visible": 'Expect "logo" to be visible',
    "Verify no Lend button is visible": 'Expect the "Lend" button not to be visible',
    'Type "x" into Date of birth': 'Type "x" into "Date of birth"',
    "Click Sign in with Google": 'Click "Sign in with Google"',
    "Click Back to login page": 'Click "Back to login page"',
    "Click [2]": 'Click "[2]"',
}
REFUSED = [
    'Click "Lend" (trys: 3)',
    'Click "Lend" (twice)',
    'Click "Lend" (second row)',
    'Click "Lend" (a toast appears)',
    'Bea: Click "Lend"',
    'Optional step: click "Lend"',
    'After reloading, "Due" is visible',
    'In a fresh browser state, click "Lend"',
    'Click "Lend" to verify that it works',
    'I should not see "Due" on the loans page',
    'I should see "Due" on the loans page',
    'Loans page: I should see "Due"',
    'The loans page shows "Due"',
    'Click "Delete" (Emma)',
    'Click "Delete" after Emma',
    "Go to the sign in page",
    'Click the "Emma" trash icon',
    'I should see the shiny "Lend" button',
    'The overdue book "Emma" is visible',
    'The "Emma" price is displayed',
    'Verify the results omit "Emma"',
    'Make "Emma" visible',
    'Enter more than "5" in the Age field',
    'Type "a" into the Town field 3 times',
    'Select anything but "A" from the Size dropdown',
    'Select the due date as "2" days from now',
    "Select 2 by index",
    'Remove all books by clicking "Remove"',
    '"News" is not checked and disabled',
    'I should not see "A" and "B" in the list',
    "Expect the Renew button to show in place of the Lend button",
    "The logo should not be visible",
    "The message should be displayed",
    "No thanks button is visible",
    "Open new Tab",
    'I should see "Emma" in the rhs',
    "I should not see the lend button for row 1",
    "Add a product to the cart",
    'If the total is wrong, click "Cancel"',
]


@pytest.mark.parametrize(("text", "reading"), (ASIDES | MODIFIERS | SLOTS | VERBS | NAMES).items())
def test_a_step_is_read_by_its_shape(text, reading):
    assert "; ".join(map(str, read_step(text, 1).instructions)) == reading


@pytest.mark.parametrize("text", REFUSED)
def test_words_that_matter_are_not_left_out(text):
    with pytest.raises(ScenarioError):
        read_step(text, 1)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Click the green lend button", ["lend"]),
        ("Click the Mastodon social media icon", ["Mastodon social media icon", "Mastodon"]),
        ("Click Delete category", []),
        ("Click the left button", []),
        ("Expect the green lend button to be visible", []),
    ],
)
def test_only_an_action_tries_a_shorter_name(text, names):
    (instruction,) = read_step(text, 1).instructions
    assert [each.name for each in instruction.target.otherwise] == names


def test_the_logo_is_not_any_image():
    (check,) = read_step("Expect the logo to be visible", 1).instructions
    assert not check.target.otherwise


def test_a_value_keeps_its_exclamation_mark():
    assert str(read_step("Enter code: Otter12!", 1).instructions[0]) == 'Type "Otter12!" into "code"'
    assert str(read_step("Click Lend!", 1).instructions[0]) == 'Click "Lend"'


def test_an_xpath_is_never_taken_for_words():
    assert read_step('I verify element "//h5" does not exist', 1).instructions[0].target.css == "h5"
    with pytest.raises(ScenarioError):
        read_step("I verify element \"//h5[text()='Due']\" does not exist", 1)
