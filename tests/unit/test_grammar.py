import pytest
from hypothesis import given, strategies as st

from cuelog.language.grammar.engine import ENGLISH, Grammar, Parse
from cuelog.language.grammar.steps import read_step
from cuelog.language.grammar.tokens import tokenize
from cuelog.schemas.errors import ScenarioError
from cuelog.schemas.steps import commands as c
from cuelog.schemas.steps.targets import Target

# How a step is read, then ways of writing it.
READINGS = {
    'Open "/cart"': ["Go to /cart", 'Navigate to the "/cart" page', "Given I am on '/cart'", 'visit "/cart".'],
    "Go back": ["navigate back"],
    "Reload the page": ["Refresh", "I refresh the page"],
    "Switch to the new tab": ["Switch to the new window"],
    'Switch to the tab "Lease"': ['Switch back to the "Lease" window', 'Switch to the "Lease" browser tab'],
    'Switch to the "Lease" tab': ['Switch back to the "Lease" tab'],
    "Close the tab": ["close this window"],
    'Click "Save"': ["Click on Save", "TAP “Save”", "When I press `Save`", "Please hit **Save**.", 'Click **"Save"**'],
    'Click "Sign in"': ["Click Sign in"],
    'Click "Add to basket"': ["Click Add to basket"],
    'Click the "Sign in" button': ["Click the Sign in button", 'Click the button labelled "Sign in"'],
    'Click the second "Edit" link': ['Click the 2nd "Edit" link', "Click the second Edit link"],
    'Click "Edit" in the row containing "Ada"': [
        'In the row containing "Ada", click "Edit"',
        'Click "Edit" in the row for "Ada"',
        "Click Edit on the row with Ada",
    ],
    'Click the "Billing" tab': ['Select the "Billing" tab', 'Open the "Billing" tab', "Go to the Billing tab"],
    'Click "Delete" and accept the dialog': ['Click "Delete" and confirm the alert'],
    'Click "Delete" and dismiss the dialog': ['Click "Delete", then cancel the confirmation'],
    'Click "Rename" and answer the dialog with "Bo"': [],
    'Double-click "Row"': ['Double click on "Row"'],
    'Right-click "Row"': [],
    'Hover over "Menu"': ['Mouse over "Menu"'],
    'Drag "A" to the "Done" list': ['Drag "A" and drop it on the "Done" list'],
    'Scroll to "End"': ['Scroll "End" into view'],
    'Type "Ada" into the "Name" field': [
        "Enter Ada in the Name field",
        'Fill in the Name field with "Ada"',
        'In the Name field, type "Ada"',
        "Type 'Ada' into the \"Name\" text box",
    ],
    'Type "a and b" into "Name"; Press Enter': ['Type "a and b" into "Name" and press Enter'],
    'Type "say "hi"" into "Name"': ['Type `say "hi"` into "Name"', r'Type "say \"hi\"" into "Name"'],
    'Type "Ada" into the "First name" field': ['Type "Ada" into the First name field'],
    'Type "{{ who }}" into "Name"': ["Type {{ who }} into Name"],
    'Append "!" to "Name"': [],
    'Clear the "Name" field': ["Empty the Name field"],
    'Press Control+a in "Name"': ['Press Ctrl+A in "Name"', 'Press ctrl + a in "Name"'],
    "Press Escape": ["Hit the Esc key", "Press `Escape`"],
    "Press ArrowDown": ["Press the down arrow key"],
    'Select "Lamp" from the "Product" dropdown': [
        "Choose Lamp from the Product dropdown",
        'Pick "Lamp" in the "Product" select',
    ],
    'Select "A" from "Tags"; Select "B" from "Tags"': ['Select "A" and "B" from "Tags"'],
    'Check "Terms"': ['Tick "Terms"', 'Turn on "Terms"', 'Switch "Terms" on'],
    'Uncheck "Terms"': ["Untick Terms", 'Turn "Terms" off'],
    'Set the "Heat" slider to "16"': ["Set the Heat slider to 16"],
    'Upload "a.png" to "Photo"': ['Attach the file "a.png" to "Photo"'],
    'Log in as "ada" with password "pw"': [
        'Sign in with username "ada" and password "pw"',
        "Log in as ada with password pw",
    ],
    'Search for "otter"': ["search for otter"],
    "Close the dialog": ["Dismiss the modal"],
    "Accept cookies": ["Accept all cookies"],
    'Read the text next to "Total" into total': [
        'Store the text beside "Total" as total',
        'Save the value next to "Total" as {{ total }}',
    ],
    'Expect "Done" to be visible': [
        'I should see "Done"',
        'Verify that "Done" is displayed',
        'Wait for "Done"',
        'The page should contain "Done"',
    ],
    'Expect "Done" not to be visible': [
        'I should not see "Done"',
        'I don\'t see "Done"',
        '"Done" is not shown',
        'Expect "Done" to not be visible',
        'The page should not contain "Done"',
    ],
    'Expect "Done" to be gone': [
        'Wait for "Done" to disappear',
        '"Done" should no longer be visible',
        'Wait until "Done" is hidden',
    ],
    'Expect "Ada" in the "Team" list to be visible': [
        '"Ada" should appear in the "Team" list',
        'Check that "Ada" is in the "Team" list',
    ],
    'Expect the alert to show "a" or "b"': ['The alert should say "a" or "b"'],
    'Expect the heading to show exactly "Hi"': ['The heading is "Hi"', 'Expect the heading to show "Hi" exactly'],
    'Expect the "Name" field to have the value "Ada"': ['The Name field has value "Ada"'],
    'Expect the "Name" field not to be empty': ["The Name field shouldn't be empty"],
    'Expect "Stock" to be more than 5': ['"Stock" should be greater than 5'],
    'Expect "Terms" not to be checked': ['Make sure "Terms" isn\'t ticked'],
    'Expect the "More" button to be expanded': [
        'The "More" button should be expanded',
        "Wait for the More button to expand",
    ],
    'Expect "Details" to be collapsed': ['Verify that "Details" is collapsed', '"Details" collapses'],
    'Expect the "Name" field to be required': [
        "The Name field is mandatory",
        "The Name field should be marked as required",
    ],
    'Expect the "Name" field not to be read-only': [
        "The Name field should not be readonly",
        "The Name field isn't read only",
    ],
    'Expect the "Notes" section to be open': ['The "Notes" section opens'],
    "Expect the dialog to be closed": ["Wait for the dialog to close", "The dialog is no longer open"],
    "Expect no console errors": [
        "Expect no errors in the console",
        "There should be no console errors",
        "Verify that there are no errors in the browser console",
        "Check that there aren't any JavaScript errors",
        "I should not see any console errors",
        "I should see no JS errors",
        "The console should have no errors",
        "Expect the console not to show any errors",
        "The page should have no console errors",
        "No console errors should be logged",
    ],
    'Expect "console errors" not to be visible': ['Expect no "console errors"'],
    'Expect the status to match "Order {id} placed"': [],
    'Expect exactly 3 rows in the "Orders" table': [
        'Expect 3 rows in the "Orders" table',
        'The "Orders" table should have three rows',
    ],
    "Expect exactly 0 items in the list": ["Expect no items in the list", "There should be 0 items in the list"],
    'Expect at least 2 "Edit" links': [],
    'Expect the URL to contain "/cart"': ['The current URL should include "/cart"'],
    'Expect the URL not to contain "login"': ['Verify the URL does not contain "login"'],
    'Expect the title to be "Shop"': ['The page title is "Shop"'],
    'Expect a download named "a.csv" containing "x"': [],
    "Click css=div > a[title='x y']": ["Click `css=div > a[title='x y']`"],
}
NOT_AS_PRINTED = (";", '""')


def reading_of(text):
    return "; ".join(map(str, read_step(text, 1).instructions))


@pytest.mark.parametrize(
    ("reading", "text"),
    [
        (reading, text)
        for reading, texts in READINGS.items()
        for text in (texts if any(sign in reading for sign in NOT_AS_PRINTED) else [reading, *texts])
    ],
)
def test_how_a_step_is_read(reading, text):
    assert reading_of(text) == reading


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("Expect no validation errors", 'Expect "validation errors" not to be visible'),
        ("Expect no accessibility violations", '"accessibility violations"'),
        ("Expect no console warnings", '"console warnings"'),
        ("Expect no broken links", '"broken links"'),
        ("Expect no errors in the form", '"errors"'),
        ("Expect no errors on page", '"errors'),
        ("There should be no problems", '"problems"'),
        ("I should not see any errors", '"errors"'),
        ("I should not see SQL errors", '"SQL errors"'),
        ("Expect no Errors", '"Errors"'),
        ("Errors should not be visible", '"Errors"'),
        ("EXPECT ERRORS TO BE GONE", '"ERRORS"'),
        ("Wait for the overlay to disappear", '"overlay"'),
        ("Expect the validation message to be gone", '"validation'),
        ("The page should not contain typos", '"typos"'),
        ("Expect the form not to show validation errors", '"validation errors"'),
        ("Expect 0 broken elements", '"broken"'),
        ('Click "Save" and expect no complaints', '"complaints"'),
        ('I should not see a ".warning"', "css=.warning"),
        ('Expect "#error" to be gone', "css=#error"),
        ('Expect no "div.alert > .text"', "css=div.alert > .text"),
        ('Expect "[role=alert]" not to be visible', "css=[role=alert]"),
        ('The page should not contain ".error"', "css=.error"),
        ('Expect "//div[@id=1]" to be gone', "css="),
        ("Expect at least 0 rows", "at least 0"),
        ('Expect the alert to show ""', "to be empty"),
        ('Expect "Saved" to be visible if visible', "if visible"),
    ],
)
def test_a_check_that_could_not_fail_is_refused(text, offered):
    with pytest.raises(ScenarioError, match="could not fail") as raised:
        read_step(text, 1)
    assert offered in raised.value.message


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("Expect Saving to be gone", 'Expect "Saving" to be gone'),
        ("I should not see Order 1042", 'Expect "Order 1042" not to be visible'),
        ("Expect {{ name }} to be gone", 'Expect "{{ name }}" to be gone'),
        ("Wait for the spinner to be gone", 'Expect "spinner" to be gone'),
        ("Wait for the loading indicator to disappear", 'Expect "loading indicator" to be gone'),
        ("Expect the delete button to be gone", 'Expect the "delete" button to be gone'),
        ("Expect no alerts", "Expect exactly 0 alerts"),
        ("Expect no error messages", "Expect exactly 0 alerts"),
        ("I should not see an error", "Expect the alert not to be visible"),
        ("Expect the status not to show Overdue", 'Expect the status not to show "Overdue"'),
        ('Expect "validation errors" to be gone', 'Expect "validation errors" to be gone'),
        ("Expect validation errors to be visible", 'Expect "validation errors" to be visible'),
        ("Expect css=.warning to be gone", "Expect css=.warning to be gone"),
        ('Expect the text ".env" to be gone', 'Expect the ".env" text to be gone'),
        ('Expect the "#general" link to be gone', 'Expect the "#general" link to be gone'),
        ('Expect ".warning" to be visible', 'Expect ".warning" to be visible'),
        *(
            (f'Expect "{name}" to be gone',) * 2
            for name in (".NET", "#1042", "report.pdf", "[Draft]", "p.m.", "...", "#1 seller", "ada@shop.test")
        ),
        ('Expect the alert to show "Saved" if visible', 'Expect the alert to show "Saved"'),
    ],
)
def test_a_check_that_can_fail_is_kept(text, reading):
    assert reading_of(text) == reading


def test_endings():
    step = read_step('Click "Go" if visible within 1.5 seconds (tries: 4) (delay: 2) (may fail).', 7)
    assert (step.optional, step.within, step.tries, step.delay, step.may_fail, step.line) == (True, 1.5, 4, 2, True, 7)


@pytest.mark.parametrize(
    "text",
    [
        'Click "Save" unless it is disabled',
        "Click Save unless it is disabled",
        'Do not click "Delete"',
        "Never click Delete",
        'Click "Save" many times',
        'Click "Save" "Now"',
        'Click "Save" or "Cancel"',
        'If the basket is empty, click "Shop"',
        'Expect "Done" to be visible after saving',
        'Expect "Done" to be green',
        'Type a valid address into "Email"',
        "Check that the order was placed",
        "Make the page look nice",
        "Wait a while",
        'Click "Save',
        'Click ""',
        'Open "/a" if visible',
        'Click "Go" (tries: 0)',
        'Click "Go" (tries: many)',
        'Click "Go" within 0 seconds',
        'Click "Go" within 1 second within 2 seconds',
        "Click " + "a in " * 60,
        "Click " + "x in " * 39 + "y",
    ],
)
def test_a_step_is_understood_whole_or_not_at_all(text):
    with pytest.raises(ScenarioError) as raised:
        read_step(text, 7)
    assert raised.value.line == 7


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ('Clcik "Save"', 'Did you mean: Click "Save"'),
        ('Rihgt-click "Save"', 'Did you mean: Right-click "Save"'),
        ('Tpye "a" into the "B" field', 'Did you mean: Type "a" into the "B" field'),
        ('Expect "Save" to be visable', 'Did you mean: Expect "Save" to be visible'),
        ("Click Do not track", 'Did you mean: Click "Do not track"'),
        ('Click "Save" if the form is valid', 'as far as: Click "Save"'),
        ('Click "Edit" across from "Rent"', 'as far as: Click "Edit"'),
        ('Drag "Card"', 'nearest form is: Drag "Name" to "Other"'),
        ("Frobnicate the widget", "Read or Expect."),
    ],
)
def test_the_writers_own_sentence_is_mended(text, form):
    with pytest.raises(ScenarioError, match=f"{form}$"):
        read_step(text, 1)


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("User menu should be visible", 'Expect "User menu" to be visible'),
        ("Next button should be disabled", 'Expect the "Next" button to be disabled'),
        ("First name should be empty", 'Expect "First name" to be empty'),
        ("Next, the dialog should be gone", "Expect the dialog to be gone"),
        ("Now the dialog should be gone", "Expect the dialog to be gone"),
        ('I should see "Hi" within "#top"', 'Expect "Hi" in css=#top to be visible'),
        ('I should see a ".warning" element', "Expect css=.warning to be visible"),
        ('Click "#general"', 'Click "#general"'),
        ('Click the "Save" element', 'Click "Save"'),
        ("Press Escape to close the list", "Press Escape"),
        ('Click "Edit" to open it and press Enter', 'Click "Edit"; Press Enter'),
        ("Click Drag to move", 'Click "Drag to move"'),
        ('Upload "a.png" to Add avatar', 'Upload "a.png" to "Add avatar"'),
        ("Click Save again", 'Click "Save"'),
        ("Click Try again", 'Click "Try again"'),
        ("Hit the _Buy_ button", 'Click the "Buy" button'),
        ("Type _draft_ into Name", 'Type "_draft_" into "Name"'),
        ('Click "Edit" on the right of "Rent"', 'Click "Edit" next to "Rent"'),
        ("Click link Home", 'Click the "Home" link'),
        ("Verify the basket count rises to 3", 'Expect "basket count" to be exactly 3'),
        ('The browser\'s URL should contain "/a"', 'Expect the URL to contain "/a"'),
        ('Click "File" > "Export" > "PDF"', 'Click "File"; Click the "Export" menu item; Click the "PDF" menu item'),
        ("Click Next >", 'Click "Next >"'),
        ("Click the Enter key", "Press Enter"),
        ('I should see a link to "Help"', 'Expect the "Help" link to be visible'),
        ('Enter "Leeds" as town', 'Type "Leeds" into "town"'),
        ("Store the value of Total in total", 'Read "Total" into total'),
        ('When the user hovers over "Menu" and clicks "Help"', 'Hover over "Menu"; Click "Help"'),
        ('Given I have entered "a" into "Name"', 'Type "a" into "Name"'),
        ('After that, mark checkbox "Urgent"', 'Check the "Urgent" checkbox'),
    ],
)
def test_no_word_is_dropped_from_a_name_or_swallowed_into_one(text, reading):
    assert reading_of(text) == reading


def test_a_name_that_ends_in_again_is_still_tried():
    (click,) = read_step("Click Scan again", 1).instructions
    assert [each.name for each in click.target.otherwise] == ["Scan again"]


@pytest.mark.parametrize(
    "text",
    [
        "Verify the order total gets recalculated",
        "I should be on the dashboard",
        "Scroll to the left of the page",
        'Click "Save" to see if it works',
        'I should see a link to "/help"',
    ],
)
def test_a_claim_a_place_or_a_condition_is_not_taken_for_a_name(text):
    with pytest.raises(ScenarioError, match="Cannot understand"):
        read_step(text, 1)


@pytest.mark.parametrize("symbol", ["action", "check", "statement", "fact", "adjective", "verb"])
def test_each_rule_for_a_command_or_a_condition_has_an_example(symbol):
    assert [rule.pattern for rule in ENGLISH.rules[symbol] if not rule.example] == []


@pytest.mark.parametrize("example", ENGLISH.examples, ids=lambda example: example.step)
def test_an_example_is_read_as_its_rule_says_and_by_that_rule(example):
    assert reading_of(example.step) == example.reading

    without = Grammar()
    without.terminals = ENGLISH.terminals
    without.rules = {name: [rule for rule in rules if rule.example != example] for name, rules in ENGLISH.rules.items()}
    assert cheapest(without, example.step) != cheapest(ENGLISH, example.step)


def cheapest(grammar, text):
    tokens = tokenize(text)
    return next((each for each in Parse(grammar, text, tokens).read("step", 0) if each.end == len(tokens)), None)


WORDS = 'click type into the "a" in row containing not to be visible and , ( ) if'
WORDS += " expect 3 rows within seconds {{x}} css= '"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=25).map(" ".join) | st.text(max_size=40))
def test_any_sentence_gives_a_step_or_an_error_and_keeps_its_not(text):
    try:
        step = read_step(text, 1)
    except ScenarioError:
        return
    assert ("not" in text.split()) <= ("not" in " ".join(map(str, step.instructions)))


@given(st.text())
def test_a_value_is_filled_in_once_and_as_it_is(value):
    command = c.Type(Target("{{ a }}"), "{{ a }}|{{ secrets.KEY }}")
    assert c.fill(command, {"a": value}, lambda name: "hush") == c.Type(Target(value), f"{value}|hush")


def test_a_value_stays_data_in_an_address_and_a_selector():
    assert c.fill(c.Open("/find/{{ a }}?b={{ a }}"), {"a": "../x&y"}).address == "/find/..%2Fx%26y?b=..%2Fx%26y"
    assert c.fill(c.Open("{{ a }}/x"), {"a": "http://shop.test"}).address == "http://shop.test/x"
    assert c.fill(c.Click(Target(css='[id="{{ a }}"]')), {"a": '"],*'}).target.css == r'[id="\22 \5d \2c \2a "]'
