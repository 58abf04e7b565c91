"""Steps that are read only in plainer words, or by their markup, and steps like them that must not be."""

import pytest

from cuelog.language.grammar.steps import read_step
from cuelog.schemas.errors import NotUnderstood

READINGS = {
    'Given I am at the "https://shop.test" website': 'Open "https://shop.test"',
    'Given I open up "https://shop.test"': 'Open "https://shop.test"',
    'Given that I am on "/login"': 'Open "/login"',
    'When I enter "ada" into input field having id "user"': 'Type "ada" into css=#user',
    'When I click on element having id "go"': "Click css=#go",
    'When I click on element having css ".btn"': "Click css=.btn",
    'When I click on the element "#go"': "Click css=#go",
    'When I click on the button "#go"': "Click css=#go",
    'When I click "button[type=submit]"': "Click css=button[type=submit]",
    'When I type "ada" into "#user"': 'Type "ada" into css=#user',
    'When I fill "#user" with "ada"': 'Type "ada" into css=#user',
    'When I set "ada" to the inputfield "#user"': 'Type "ada" into css=#user',
    'When I add "x" to the inputfield "#user"': 'Append "x" to css=#user',
    'When I select the option with the text "Peru" for element "#country"': 'Select "Peru" from css=#country',
    'When I select the 2nd option for element "#country"': "Click the second option next to css=#country",
    'When I select "Peru" option by text from dropdown having id "country"': 'Select "Peru" from css=#country',
    'When I move to element "#menu"': "Hover over css=#menu",
    'When I scroll to element "#foot"': "Scroll to css=#foot",
    'When I drag element "#a" to element "#b"': "Drag css=#a to css=#b",
    'When I doubleclick on the element "#a"': "Double-click css=#a",
    'Then I expect that element "#a" is displayed': "Expect css=#a to be visible",
    'Then I expect that element "#a" does exist': "Expect css=#a to be visible",
    'Then I expect that element "#a" does not exist': "Expect css=#a not to be visible",
    'Then I expect that element "#a" matches the text "Hi"': 'Expect css=#a to show exactly "Hi"',
    'Then I expect that element "#a" not contains the text "Hi"': 'Expect css=#a not to show "Hi"',
    'Then I expect that the path is "/a"': 'Expect the URL to end with "/a"',
    'Then I expect that checkbox "#a" is checked': "Expect css=#a to be checked",
    'Then I wait on element "#a" to be displayed': "Expect css=#a to be visible",
    'Then element having id "a" should be present': "Expect css=#a to be visible",
    'Then element having id "a" should have text as "Hi"': 'Expect css=#a to show exactly "Hi"',
    'Then I should see "Hi" in the "h1" element': 'Expect "Hi" in css=h1 to be visible',
    'Then the "h1" element should contain "Hi"': 'Expect css=h1 to show "Hi"',
    'Then I should see 3 "li" elements': "Expect exactly 3 css=li elements",
    "Then I should get a 403 HTTP response": "Expect the page's status to be 403",
    'When I log in with valid credentials "ada" and "pw"': 'Log in as "ada" with password "pw"',
    'When I enter "ada" username': 'Type "ada" into "username"',
    'When I enter "ada" as my username': 'Type "ada" into "username"',
    'When I fill up the "Email" field with "a@b.c"': 'Type "a@b.c" into the "Email" field',
    'When I enter in the password field "pw"': 'Type "pw" into the "password" field',
    'When I search product with name "otter"': 'Search for "otter"',
    'When I select "Peru" country': 'Select "Peru" from "country"',
    'When I select from "Country" the option "Peru"': 'Select "Peru" from "Country"',
    "When I accept the terms and conditions checkbox": 'Check the "terms and conditions" checkbox',
    'When I check on the "Terms" checkbox': 'Check the "Terms" checkbox',
    'When I hover mouse over "Account"': 'Hover over "Account"',
    'When I do a right click on "File"': 'Right-click "File"',
    'When I click the "Help" text link': 'Click the "Help" link',
    'When I click on the "Orders" sidebar link': 'Click the "Orders" link in the sidebar',
    'When I upload a file "a.png"': 'Upload "a.png" to the field',
    "When I scroll down the page": "Scroll down",
    "When I scroll to bottom of page": "Scroll to the bottom",
    "When I navigate back to previous page": "Go back",
    'Then I should be shown the message "Hi"': 'Expect the "Hi" text to be visible',
    'Then I should receive a message "Hi"': 'Expect the "Hi" text to be visible',
    'Then error message is displayed as "Bad"': 'Expect the "Bad" alert to be visible',
    'Then a message "Hi" is shown to the user': 'Expect the "Hi" text to be visible',
    'Then the system displays "Hi"': 'Expect "Hi" to be visible',
    'Then the page should have content "Hi"': 'Expect "Hi" to be visible',
    'Then the page header should be "Hi"': 'Expect the heading to show exactly "Hi"',
    'Then the header text should be "Hi"': 'Expect the header to show exactly "Hi"',
    'Then I verify the page title as "Shop"': 'Expect the title to be "Shop"',
    'Then I validate "Hi" message': 'Expect the "Hi" text to be visible',
    'Then I should see "Hi" displayed': 'Expect "Hi" to be visible',
    'Then I should see "Hi" as the heading': 'Expect the heading to show exactly "Hi"',
    'Then I should see the "Save" button disabled': 'Expect the "Save" button to be disabled',
    'Then I should see that the "Save" button is disabled': 'Expect the "Save" button to be disabled',
    'Then the "Save" button should be clickable': (
        'Expect the "Save" button to be visible; Expect the "Save" button to be enabled'
    ),
    'Then the "Save" button is available': 'Expect the "Save" button to be visible',
    'Then I should be redirected to the dashboard at "/a"': 'Expect the URL to end with "/a"',
    'Then user should be navigated to "/a"': 'Expect the URL to end with "/a"',
    "Then the number of rows should be 3": "Expect exactly 3 rows",
    'Then the table should contain a row with "Ada"': 'Expect the row containing "Ada" in the table to be visible',
    'Then the selected value should be "Peru"': 'Expect the dropdown to have the value "Peru"',
    'Verify the presence of the "Login" button': 'Expect the "Login" button to be visible',
    "Verify that the Login button is present and enabled": (
        'Expect the "Login" button to be visible; Expect the "Login" button to be enabled'
    ),
    "Verify the Username and Password fields are visible": (
        'Expect the "Username" field to be visible; Expect the "Password" field to be visible'
    ),
    'Assert: "Hi" is visible': 'Expect "Hi" to be visible',
    'Check whether the "Save" button is enabled': 'Expect the "Save" button to be enabled',
    "Ensure you are on /home": 'Expect the URL to end with "/home"',
    'Toast message: "Saved"': 'Expect the "Saved" status to be visible',
    'Error message "Bad" displayed': 'Expect the "Bad" alert to be visible',
    'Modal opens with title "Edit"': 'Expect "Edit" in the dialog to be visible',
    "Click on the edit (pencil) icon": 'Click the "edit" icon',
    "Tap on the Login button on the home screen": 'Click the "Login" button',
    "Enter email ada@shop.test and password Secret123": (
        'Type "ada@shop.test" into "email"; Type "Secret123" into "password"'
    ),
    "Enter Secret123 for the password": 'Type "Secret123" into "password"',
    'In the search box, type in "otter"': 'Type "otter" into the "search" field',
    'Mark the "Terms" checkbox as checked': 'Check the "Terms" checkbox',
    'click exactly "Edit"': 'Click "Edit"',
    'click if exists "Accept"': 'Click "Accept"',
    "type enter": "Press Enter",
    'scroll down until page contains "Prices"': 'Scroll to "Prices"',
    'grab value from "Total" and save it as "total"': 'Read "Total" into total',
    'Given the browser is open at "https://a.test"': 'Open "https://a.test"',
    "Open the browser and enter the URL https://a.test": 'Open "https://a.test"',
    "Open https://a.test in a browser": 'Open "https://a.test"',
    "Go to <https://a.test>": 'Open "https://a.test"',
    'When user types the message "hi" in the chat box': 'Type "hi" into the "chat" field',
    'When I edit the title to "x"': 'Set "title" to "x"',
    'When I clear and type "x" in the "Name" field': 'Type "x" into the "Name" field',
    'When I type "x" in "Search" and submit': 'Type "x" into "Search"; Click the form\'s submit button',
    "When I submit the login form": 'Click the form\'s submit button in the "login" form',
    'When I click on the button with class "btn go"': "Click css=.btn.go",
    'When I click the link with href "/go"': 'Click css=[href="/go"]',
    'When I click the button with aria-label "Close"': 'Click the "Close" button',
    'When I click the image with alt text "Logo"': 'Click the "Logo" image',
    'When I click on the "Lamp" product link': 'Click the "Lamp" link',
    'When I click "Remove" corresponding to "Lamp"': 'Click "Remove" next to "Lamp"',
    "When I select the option Large from the Size dropdown": 'Select "Large" from the "Size" dropdown',
    "When I switch to the Orders tab": 'Click the "Orders" tab',
    'When I drag "A" and drop on "B"': 'Drag "A" to "B"',
    'When I upload "a.png" file': 'Upload "a.png" to the field',
    'When I choose the file "a.png" for "Photo"': 'Upload "a.png" to "Photo"',
    'When I press key "Enter"': "Press Enter",
    'When I wait for "Hi" to show': 'Expect "Hi" to be visible',
    'When I wait 5 seconds for "Hi" to appear': 'Expect "Hi" to be visible',
    'Then I should see "Hi" somewhere on the page': 'Expect "Hi" in the page to be visible',
    'Then I should see the words "Hi"': 'Expect "Hi" to be visible',
    'Then I should see the following text: "Hi"': 'Expect the "Hi" text to be visible',
    'Then I should see the page heading "Hi"': 'Expect the "Hi" heading to be visible',
    'Then I should see "Lamp" in the list of products': 'Expect "Lamp" in the "products" list to be visible',
    'Then I should see "Lamp" listed': 'Expect "Lamp" to be visible',
    'Then I should see the total "$5"': 'Expect "total" to show "$5"',
    'Then I should find "Hi"': 'Expect "Hi" to be visible',
    'Then "Hi" gets displayed': 'Expect "Hi" to be visible',
    'Then "Lamp" is added to the cart': 'Expect "Lamp" in "cart" to be visible',
    'Then the url must have "cart"': 'Expect the URL to contain "cart"',
    'Then the "Save" button should be inactive': 'Expect the "Save" button to be disabled',
    'Then the "Orders" tab should be active': 'Expect the "Orders" tab to be selected',
    'Then the dropdown should contain the option "A"': 'Expect the dropdown to offer "A"',
    "Then 3 items are displayed": "Expect exactly 3 items",
    'Check for the text "Hi"': 'Expect the "Hi" text to be visible',
    'Error shown: "Bad"': 'Expect the "Bad" alert to be visible',
    "The Login button is visible and clickable": (
        'Expect the "Login" button to be visible; Expect the "Login" button to be enabled'
    ),
    'Click Save -> verify "Saved" appears': 'Click "Save"; Expect "Saved" to be visible',
    'Click the "Save" button located in the footer': 'Click the "Save" button in the footer',
    'Locate and click the "Save" button': 'Click the "Save" button',
    'Scroll to the "Save" button and click on it': 'Scroll to the "Save" button; Click the "Save" button',
    "Enter a username: ada": 'Type "ada" into "username"',
    'Enter "ada" (username)': 'Type "ada" into "username"',
    "Enter the OTP 123456": 'Type "123456" into "OTP"',
    'Search with "otter"': 'Search for "otter"',
    "Select quantity 2": 'Select "2" from "quantity"',
    'Sort by "Price"': 'Select "Price" from "Sort"',
    'And I select the "Size" as "M"': 'Select "M" from "Size"',
    'And I provide "ada" as username': 'Type "ada" into "username"',
    'Click the "Edit" button next to the user "Ada".': 'Click the "Edit" button next to "Ada"',
    "Navigate back to the homepage": 'Open ""',
    'Close the modal by clicking "X"': 'Click "X"',
    'Click **Save**. A toast "Saved" appears.': 'Click "Save"; Expect the "Saved" status to be visible',
    'Cart badge updates to "1"': 'Expect "Cart badge" to show exactly "1"',
    'Enter first name "Ada" last name "Lo" and zip "1"': (
        'Type "Ada" into "first name"; Type "Lo" into "last name"; Type "1" into "zip"'
    ),
    "Click the Lend button on loans page": 'Click the "Lend" button',
    "Click Help link": 'Click the "Help" link',
    'Enter "Name" as "Ada"': 'Type "Ada" into "Name"',
    'I should not see the login error message "Bad"': 'Expect the "Bad" text not to be visible',
    'I should not see "x" in the "Name" field': 'Expect the "Name" field not to show "x"',
    'I should see "Loans" in the title': 'Expect the title to contain "Loans"',
    "Click the element with xpath \"//ul/li[@id='a']\"": 'Click css=ul > li[id="a"]',
    'Click the link with id "a.b"': 'Click css=[id="a.b"]',
    'Click the "Lend" or "Borrow" button in the dialog': 'Click the "Lend" button in the dialog',
    'Type "ada" into the Login or Card number field': 'Type "ada" into the "Login" field',
    'Click "Borrow" on the first book': 'Click "Borrow" in the first card',
    "Click Borrow on the last book card (Emma)": 'Click "Borrow" in the last card containing "Emma"',
    'Click "Lend" (opens the Loans page)': 'Click "Lend"',
    "Click the Lend button without typing anything in the Reader field": 'Click the "Lend" button',
    "The Reader field is empty after saving": 'Expect the "Reader" field to be empty',
    'Check for the presence of the "Lend" link': 'Expect the "Lend" link to be visible',
    "Launch the browser and open [https://a.test/b](https://a.test/b)": 'Open "https://a.test/b"',
    "Error: Town is required": 'Expect the "Town is required" alert to be visible',
    "Validation error: that card has expired": 'Expect the "that card has expired" alert to be visible',
    "The title contains the word Loans": 'Expect the title to contain "Loans"',
    'I should see an h1 saying "Loans"': 'Expect "Loans" in css=h1 to be visible',
    'I should see a page with URL "/loans"': 'Expect the URL to be "/loans"',
    'I should see "Emma" as a link': 'Expect the "Emma" link to be visible',
    'I choose the "Desk Lamp" product': 'Click "Desk Lamp"',
    'I press on "Escape"': "Press Escape",
    "Tab out of the Town field": 'Press Tab in the "Town" field',
    "Choose colour Red and quantity 2": 'Select "Red" from "colour"; Select "2" from "quantity"',
    "Enter an address (e.g., ada@a.test) in the Email field": 'Type "ada@a.test" into the "Email" field',
    'Choose "Rename" from the context menu': 'Click the "Rename" menu item',
    'Click "Yes" in the confirmation dialog': 'Click "Yes" in the dialog',
    'Click Like on the post containing "Hello"': 'Click "Like" in the item containing "Hello"',
    'Expect the first post to show "Hello"': 'Expect the first card to show "Hello"',
    'Expect the number under "Loans" to be 7': 'Expect the text under "Loans" to be exactly 7',
    'Expect the dialog to mention "Ada"': 'Expect the dialog to show "Ada"',
    '"Bo" is listed after "Ada"': 'Expect the page to show "Ada", "Bo" in that order',
    'Expect "Ada" to appear before "Bo"': 'Expect the page to show "Ada", "Bo" in that order',
    'Expect the dialog to show "A" and "B"': 'Expect the dialog to show "A"; Expect the dialog to show "B"',
    'Click the + next to "Tags"': 'Click "+" next to "Tags"',
    "Click the 4th star": 'Click the fourth "star" icon',
    'Tick "Neon" and "Argon"': 'Check "Neon"; Check "Argon"',
    "Close the Help panel": 'Click "Close" in the "Help" section',
}
KEPT = {
    "Click the second Post": 'Click the second "Post"',
    'Expect the Number next to "Card" to be empty': 'Expect "Number" next to "Card" to be empty',
    'Select the "Lamps" category': 'Select "Lamps" from the page',
    'Click the h3 titled "Loans"': 'Click "Loans"',
    "Press on Home": 'Click "Home"',
    "I should see Error: Bad card": 'Expect "Error: Bad card" to be visible',
    "Click Copy link": 'Click "Copy link"',
    'Type "x" into Video link': 'Type "x" into "Video link"',
    'Select "x" from Product category': 'Select "x" from "Product category"',
    'Type "x" into Reply to': 'Type "x" into "Reply to"',
    "Check Email updates": 'Check "Email updates"',
    "Click Use password instead": 'Click "Use password instead"',
    "Click Share via email": 'Click "Share via email"',
    "Click Add a second email address": 'Click "Add a second email address"',
    'Type "x" into my notes': 'Type "x" into "my notes"',
    "Expect Notifications enabled to be visible": 'Expect "Notifications enabled" to be visible',
    "Select iPhone Pro": 'Select "iPhone Pro" from the page',
    'Click "#general"': 'Click "#general"',
    'Click the "#general" link': 'Click the "#general" link',
    'Type "the the span" into "Note"': 'Type "the the span" into "Note"',
}
REFUSED = [
    '"Saved" appears after "Save"',
    'Expect the dialog not to show "A" and "B"',
    'I should see "Hi" not displayed',
    "Verify that the user is not redirected to /home",
    'I should see a red error message "Bad"',
    'I should see the disabled button "Save"',
    'I should see only the message "Hi"',
    'Click the "Lamp" remove button',
    "Enter password again",
    "Enter username field",
    'Show "Details"',
    'View "Details"',
    'I confirm "Delete"',
    'Note: "by hand"',
    'The button should not change to "Remove"',
    'The "Save" button should not be clickable',
    '"Lamp" is not added to the cart',
    'Start "Firefox" browser and open /home',
    "Verify that the page URL is correct",
    "Click Keep instead of Discard",
    'Search for "otter" and check results show',
    'Click the element with xpath "//a[2]"',
    'Click the link with id `a"b`',
    'Click the link with id "{{ id }}"',
    'The "Lend" or "Borrow" button is visible',
    'Click the "Accept" or "Decline" button',
    "Click the Save or Cancel button",
    "Click the Edit or Delete button",
    "Click the Lend button or Borrow link",
    'I should see an h3 titled "Loans"',
    "Click any book or Details link",
    'Click "Borrow" on the second book',
    'I should not see "Late" in the first book',
    "The note is still visible after saving",
    "The Reader field is empty after reloading",
    '"Late" is not shown after saving',
    "Error: no message at all",
    "Error: Town is required and the form remains open",
    'I should see an h2 with the text "Loans"',
    'I should see an h1 with the text "Loans" in the dialog',
    'Click the lower "Lend" link',
    "Click Lend with blank input",
    "Click Loans, Shelves, Readers",
    "Click the Lend button (Emma)",
]


@pytest.mark.parametrize(("text", "reading"), [*READINGS.items(), *KEPT.items()])
def test_a_step_is_read_as_it_is_meant(text, reading):
    step = read_step(text, 1)
    assert "; ".join(map(str, step.instructions)) == reading
    assert step.text == text


@pytest.mark.parametrize("text", REFUSED)
def test_words_that_say_something_are_never_dropped(text):
    with pytest.raises(NotUnderstood) as raised:
        read_step(text, 1)
    assert text in raised.value.message


def test_a_paraphrase_keeps_the_endings():
    step = read_step('I should see the order message "Hi" within 5 seconds (delay: 2)', 1)
    assert step.within == 5
    assert step.delay == 2


@pytest.mark.parametrize(("text", "name"), [("Click Magic link", "Magic link"), ('Type "a" into "#due"', "#due")])
def test_the_whole_name_is_still_tried(text, name):
    (action,) = read_step(text, 1).instructions
    assert name in [each.name for each in action.target.otherwise]


@pytest.mark.parametrize(
    ("text", "others"),
    [
        ('Click the "Lend", "Loan" or "Borrow" link', ['the "Loan" link', 'the "Borrow" link']),
        ("Click the Lend or Borrow button", ['the "Borrow" button', 'the "Lend or Borrow" button']),
        ('Click "Lend button"', ['the "Lend" button']),
        ("Open the Desk Lamp product page", ['the "Desk Lamp" link']),
        ('Click "Copy link"', []),
        ('Expect "Lend button" to be visible', []),
    ],
)
def test_an_action_tries_its_other_names(text, others):
    (instruction,) = read_step(text, 1).instructions
    assert list(map(str, instruction.target.otherwise)) == others


@pytest.mark.parametrize(
    ("text", "advice"),
    [("I switch to iframe 2", "Frames are searched"), ("When I accept the alert", "and accept the dialog")],
)
def test_another_tools_step_is_told_what_to_write(text, advice):
    with pytest.raises(NotUnderstood, match=advice):
        read_step(text, 1)
