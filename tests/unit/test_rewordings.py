"""Steps as other people write them: read as they are meant, or refused."""

import pytest

from cuelog.language.grammar.steps import read_step
from cuelog.schemas.errors import NotUnderstood


def reading_of(text):
    return "; ".join(map(str, read_step(text, 1).instructions))


def refusal_of(text):
    with pytest.raises(NotUnderstood) as raised:
        read_step(text, 1)
    return raised.value.message


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ('Wait for "The book “Emma” was saved."', 'Expect "The book “Emma” was saved." to be visible'),
        ('Type "ada” into "Name”', 'Type "ada" into "Name"'),
        ("Launch the browser and go to /shelves", 'Open "/shelves"'),
        ('Given I\'m on "/shelves"', 'Open "/shelves"'),
        ('I should not be on the "/shelves" page', 'Expect the URL not to end with "/shelves"'),
        ('I should not see "draft" in the URL', 'Expect the URL not to contain "draft"'),
        ('Page should not contain "Overdue"', 'Expect "Overdue" not to be visible'),
        ('Expect Page to show "2"', 'Expect "Page" to show "2"'),
        ('I expect that element "#due" contains the text "May"', 'Expect css=#due to show "May"'),
        ('Click the button with id "lend"', "Click css=#lend"),
        ('Click the button with the text "Lend"', 'Click the "Lend" button'),
        ('I click project "Atlas"', 'Click "Atlas"'),
        ("Click Lend on this page", 'Click "Lend"'),
        ("User verifies the Lend button is disabled", 'Expect the "Lend" button to be disabled'),
        ('Enter a wrong password: "otter"', 'Type "otter" into "password"'),
        ('Enter the Correct answer code "7"', 'Type "7" into "Correct answer code"'),
        ('User enters valid "ada" username', 'Type "ada" into "username"'),
        ('Enter an invalid phone number "x" into the Mobile field', 'Type "x" into the "Mobile" field'),
        ('Insert "ada" into Name', 'Type "ada" into "Name"'),
        ('Search for the article "Otters"', 'Search for "Otters"'),
        ('Click "Agree" to accept the terms', 'Click "Agree"'),
        ('Click "Agree" if prompted', 'Click "Agree"'),
        ("Enter phone as 0113 in the Phone field", 'Type "0113" into the "Phone" field'),
        ('Click "Lend" on the loans page', 'Click "Lend"'),
        ('I select branch as "Leeds"', 'Select "Leeds" from "branch"'),
        ('I select "Leeds" as branch', 'Select "Leeds" from "branch"'),
        ('Select "Leeds" as "Branch"', 'Select "Leeds" from "Branch"'),
        ("Enter the card number (e.g., 4021)", 'Type "4021" into "card number"'),
        ("Enter name : ada and Enter email : a@b.test", 'Type "ada" into "name"; Type "a@b.test" into "email"'),
        ('The dialog should not have a button "Lend"', 'Expect the "Lend" button in the dialog not to be visible'),
        ("Find label 'Code' and type 'A1'", 'Type "A1" into the "Code" field'),
        ('Click "Lend" and type "A1"', 'Click "Lend"; Type "A1" into the field'),
        ('I see a shelf named "Poems"', 'Expect "Poems" to be visible'),
        ('Click "Loans" in the top navigation bar', 'Click "Loans" in the header'),
        ("Enter Postal code as LS1", 'Type "LS1" into "Postal code"'),
    ],
)
def test_a_rewording_is_read_as_it_is_meant(text, reading):
    assert reading_of(text) == reading


# For each kind: what the refusal says, steps that are refused, and steps like them that keep their reading.
KINDS = {
    "known by its address": (
        [
            "Go to the loans page",
            "Open loans page",
            'I navigate to the "loans" page',
            'Expect the "Loans" page to be gone',
            "I should see the Loans page",
            'I should not see "Lend" on the loans page',
            'Click "Lend" on the Second page',
            "User opens Library HomePage",
        ],
        {
            "Click Edit page": 'Click "Edit page"',
            "Go to the next page": 'Click the "next" page',
            "Expect Edit page to be visible": 'Expect "Edit page" to be visible',
            'Go to the "loans.html" page': 'Open "loans.html"',
            "Go to Loans": 'Click "Loans"',
        },
    ),
    "give its address": (["Open the Library website", "Open library.org"], {"Open notes.pdf": 'Click "notes.pdf"'}),
    "may be a check": (['Then I am on "loans"'], {'Then I open "/loans"': 'Open "/loans"'}),
    "Press Enter": (
        ["Click Enter"],
        {'Click "Enter"': 'Click "Enter"', "Click the Enter button": 'Click the "Enter" button'},
    ),
    "describes a thing": (
        [
            "I should see a lending error",
            "Then I should see my loans",
            "The borrowed book should be displayed",
            "Books are displayed",
            "I should see 4 books",
            "Click a book",
            "Click the first free slot",
            "Click the second matching result",
            "Click the same link",
            'Type "x" into all open fields',
            "Check the loan count",
            "Clear the cookies",
            'Click "Renew" next to the second loan',
            'Click "Renew" for customer Ada',
            "Click the specified book",
            "Check the checkboxes for fiction",
            'Expect "Late" to be visible in a red ribbon',
        ],
        {
            "I should see Your loans": 'Expect "Your loans" to be visible',
            "I should see the loan form": 'Expect the "loan" form to be visible',
            "Verify that the spinner is visible": 'Expect "spinner" to be visible',
            "Expect the loan summary to be visible": 'Expect "loan summary" to be visible',
            "Click Same as billing": 'Click "Same as billing"',
            "click my loans": 'Click "my loans"',
            "Click the second Renew": 'Click the second "Renew"',
            'Type "x" into the current password field': 'Type "x" into the "current password" field',
            'Click "Edit" next to user settings': 'Click "Edit" next to "user settings"',
            "Check the terms": 'Check "terms"',
        },
    ),
    "describes a value": (
        [
            "Fill in the form with made-up data",
            "Enter valid surname in the Surname field",
            "Enter town in the Town field",
            "Type email into the first field",
            "Log in with username and password",
            "Select a branch",
            "Search finds nothing new",
            "The banner should show friendly advice",
        ],
        {
            "Type hello there into Note": 'Type "hello there" into "Note"',
            "Type note to self into Note": 'Type "note to self" into "Note"',
            "Select date from Sort by": 'Select "date" from "Sort by"',
            "Search for sea otters": 'Search for "sea otters"',
            "Log in as ada with password password": 'Log in as "ada" with password "password"',
            "Expect the status to show on loan": 'Expect the status to show "on loan"',
        },
    ),
    "more than a": (
        [
            "Click Lend button quickly now",
            "Click Lend and observe",
            "Error message indicating Name is required",
            "Click Lend — nothing happens",
            "Open the menu by clicking Books",
            '"Emma" is removed from the shelf immediately',
            "Copies should be set to 1 by default",
        ],
        {
            "Click Copy link to clipboard": 'Click "Copy link to clipboard"',
            "Click Save and continue": 'Click "Save and continue"',
            "Click Sort by rating": 'Click "Sort by rating"',
            "I should see Saved successfully": 'Expect "Saved successfully" to be visible',
        },
    ),
    "where a thing is drawn": (
        ["Click the bell at the top right", 'I should see "Help" in the left top corner'],
        {"Click the left arrow": 'Click "left arrow"', "Click Back to top": 'Click "Back to top"'},
    ),
    "no role word": (
        ["Click the loans module", "Click Lend and Renew buttons"],
        {"Click Add widget": 'Click "Add widget"'},
    ),
    "something in the page": (
        ["Verify the URL", "Click outside", "Nothing is displayed"],
        {"Click Outside": 'Click "Outside"', "Clear the URL field": 'Clear the "URL" field'},
    ),
    "not its words": (
        ["I should see a list of books"],
        {"Click the row for ada": 'Click the row containing "ada"'},
    ),
    "ticks a box": (["Check the error message"], {"Check the Gift message": 'Check the "Gift" text'}),
    "A selector is written": (['Click "//a[1]"'], {'Click "text=1"': 'Click "text=1"'}),
    "Only the page opens a tab": (
        ["Open a new tab", "A new tab should open", "Open new window"],
        {"Open the New tab": 'Click the "New" tab', "click the new tab": 'Click the "new" tab'},
    ),
    "above the page": (['Click "Help" under the page'], {'Click "Help" under "Page"': 'Click "Help" under "Page"'}),
    "wait by themselves": (["Wait for a moment", "Wait for a few seconds"], {}),
}


@pytest.mark.parametrize(("said", "text"), [(said, text) for said, (texts, _) in KINDS.items() for text in texts])
def test_words_that_describe_are_not_taken_as_the_pages_own(said, text):
    assert said in refusal_of(text)


@pytest.mark.parametrize(("text", "reading"), [pair for _, kept in KINDS.values() for pair in kept.items()])
def test_a_name_that_is_like_a_description_is_kept(text, reading):
    assert reading_of(text) == reading


def test_a_refusal_offers_the_step_with_those_words_in_quotes():
    offered = refusal_of("I should see a late fee in the dialog").rpartition(": ")[2]
    assert reading_of(offered) == 'Expect "late fee" in the dialog to be visible'


@pytest.mark.parametrize(
    "text",
    [
        "Given the user is in the library",
        "And I should remain in the dialog",
        "Leave name and town empty",
        "Click the button to accept the terms",
        "Enter Email as password",
    ],
)
def test_a_person_or_a_second_field_is_not_part_of_a_name(text):
    assert "Cannot understand" in refusal_of(text)


def test_a_word_of_another_meaning_is_not_offered_as_a_spelling():
    assert "with saving" not in refusal_of("Click Leave without saving")
