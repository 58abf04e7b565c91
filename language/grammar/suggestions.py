"""The form that a step that was not understood comes nearest to."""

import difflib

from cuelog.language.grammar.tokens import Kind, Token

FORMS = (
    'Open "/path"',
    "Go back",
    "Reload the page",
    "Switch to the new tab",
    "Close the tab",
    'Click "Name"',
    'Double-click "Name"',
    'Right-click "Name"',
    'Hover over "Name"',
    'Drag "Name" to "Name"',
    'Scroll to "Name"',
    'Type "text" into the "Name" field',
    'Enter "text" into the "Name" field',
    'Fill the "Name" field with "text"',
    'Append "text" to the "Name" field',
    'Clear the "Name" field',
    "Press Enter",
    'Select "option" from the "Name" dropdown',
    'Check "Name"',
    'Uncheck "Name"',
    'Set the "Name" field to "value"',
    'Upload "file" to "Name"',
    'Log in as "user" with password "{{ secrets.PASSWORD }}"',
    'Search for "text"',
    "Close the dialog",
    "Accept cookies",
    'Read "Name" into name',
    'Expect "Name" to be visible',
    'Expect "Name" to be gone',
    'Expect "Name" to show "text"',
    'Expect the "Name" field to have the value "text"',
    'Expect 3 rows in the "Name" table',
    'Expect the URL to contain "text"',
    'Verify that "Name" is visible',
    'Wait for "Name"',
    'Wait for "Name" to be gone',
)


def nearest_form(tokens: list[Token]) -> str:
    words = ['"name"' if token.kind is Kind.QUOTED else token.word for token in tokens] or [""]
    if words[0] in ("wait", "sleep", "pause") and any(word[:1].isdigit() for word in words[1:3]):
        return "Steps wait by themselves. To pause all the same, end the next step with (delay: 2)."

    def likeness(form: str) -> float:
        form = form.lower()
        verbs = difflib.SequenceMatcher(None, words[0], form.split()[0]).ratio()
        return verbs + difflib.SequenceMatcher(None, " ".join(words), form).ratio()

    return f"The nearest form is: {max(FORMS, key=likeness)}"
