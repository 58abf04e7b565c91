"""No line is lost: each is read as its writer meant, or refused with its number."""

import pytest

from cuelog.language.scenario_file import parse_scenario
from cuelog.schemas.errors import ScenarioError

GO, SEE = 'Click "Go"', 'Expect "Done" to be visible'
FILES = {
    "common": "- Add a user called {name}\n  - Click {{ name }}",
    "slip": f"- Finish\n  - {SEE}\n    - {GO}",
    "stray": f"- Finish\n  - {GO}\n\n    {SEE}",
}


def parse(text):
    return parse_scenario(text.encode(), "a.cue.md", read=lambda path: FILES[path].encode())


def faults_in(text):
    with pytest.raises(ScenarioError) as raised:
        parse(text)
    return raised.value.faults


def commands(text):
    return [str(each) for step in parse(text).steps for each in step.instructions]


BOTH_STEPS = {
    "an escaped number": f"1. {GO}\n\n2\\. {SEE}",
    "an escaped dash": f"\\- {GO}\n\\- {SEE}",
    "backticks in a line of code": f'- {GO}\n```\nsay ``` here\n- Click "No"\n```\n- {SEE}',
    "a shorter fence inside a longer": f'- {GO}\n````md\n```\n- Click "No"\n```\n````\n- {SEE}',
    "tildes inside backticks": f'- {GO}\n```\n~~~\n- Click "No"\n```\n- {SEE}',
    "a step after a comment": f"- {GO}\n<!-- why -->- {SEE}",
    "a step after a long comment": f'- {GO}\n<!--\n- Click "No"\n--> - {SEE}',
    "comments inside a step": f'- Click <!-- a --> "Go" <!-- b -->\n- {SEE}',
    "a word processor's line break": f"Notes\v- {GO}\u2028- {SEE}",
    "indented throughout": f"# Title\n\n\t1. {GO}\n\t2. {SEE}",
    "a rule between items": f"- {GO}\n---\n- {SEE}",
    "a note under an item": f"- {GO}\n\n  This takes a while.\n\n- {SEE}",
    "a quoted note": f"- {GO}\n  > slow on Mondays\n\n> - Ask Bea first\n\n- {SEE}",
    "a table of notes": f"| owner | since |\n| - | - |\n| Bea | 2031 |\n\n- {GO}\n- {SEE}",
    **{
        prose: f"{prose}\n\n- {GO}\n- {SEE}"
        for prose in (
            'The "Go" button is disabled.',
            'See "Setup".',
            "Check the basket.",
            "Search results",
            "Verify that the basket is empty.",
            "Expect this to take a minute or two.",
            "If this fails, ask Bea.",
            'It fails when you click "Go" twice.',
        )
    },
}


@pytest.mark.parametrize("text", BOTH_STEPS.values(), ids=BOTH_STEPS)
def test_the_steps_run_and_nothing_else(text):
    assert commands(text) == [GO, SEE]
    assert parse(text).warnings == ()


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ('- Click "The\n#email"', 'Click "The #email"'),
        ("- Click css=form\n  #email", "Click css=form #email"),
        ('- Click "Total\n  # of items"', 'Click "Total # of items"'),
        ("- Click Next\n  steps", 'Click "Next steps"'),
        ('- Type "a <!-- b -->" into Code', 'Type "a <!-- b -->" into "Code"'),
    ],
)
def test_a_step_keeps_all_its_words(text, command):
    assert commands(text) == [command]
    assert parse(text).goal == "a"


@pytest.mark.parametrize(
    ("text", "cleanups"),
    [
        (f"- {GO}\n## Finally\n- {GO}\n\nMore\n----\n- {SEE}", [False, False, True]),
        (f"- {GO}\n\nFinally\n-------\n- {GO}\n\nMore\n====\n- {SEE}", [False, False, True]),
        (f"- {GO}\n\nFinally\n-------\n- {GO}\n### Part\n- {SEE}", [False, True, True]),
        (f"- {GO}\n#Finally\n- {GO}", [False, True]),
        (f"    - {GO}\n    ## Finally\n    - {GO}", [False, True]),
    ],
)
def test_where_finally_begins_and_ends(text, cleanups):
    assert [step.cleanup for step in parse(text).steps] == cleanups


@pytest.mark.parametrize("title", ['Search for "lamp"\n=====', '#Search for "lamp"', '# Search for "lamp" #'])
def test_the_title(title):
    assert parse(f"{title}\n\n- {GO}").goal == 'Search for "lamp"'


REFUSED = {
    "a second paragraph": (f"- {GO}\n\n  {SEE}", 3, "not a list item"),
    "a wrapped second paragraph": (f'- {GO}\n\n  Verify that "Done"\n  is visible', 3, "not a list item"),
    "a statement as a second paragraph": (f'- {GO}\n\n  "Done" is visible', 3, "not a list item"),
    "a misspelt check in prose": (f'- {GO}\n\nExpect "Done" to be visable', 3, "not a list item"),
    "an ending after a blank line": (f"- {GO}\n\n  within 20 seconds", 3, "rest of the step"),
    "a selector wrapped at >": ("- Click css=main\n  > button", 2, "rest of the step"),
    "a step wrapped into a label": (f"- Place the order\n  {SEE}\n  - {GO}", 2, "not a list item"),
    "a step above a rule": (f"- {GO}\n\n{SEE}\n---", 3, "not a list item"),
    "a file check with no marker": (f'- {GO}\n## Done when\n- {SEE}\n\nFile "a" exists', 5, "not a list item"),
    **{
        f"after {marker}": (f"1. {GO}\n\n{marker}{SEE}", 3, "not a list item")
        for marker in ("", "> ", "> 2. ", "> > - ", "(2) ", "2: ", "2.1 ", "Step 2: ", "b. ", "ii) ", "☐ ", "**2.** ")
    },
    "a quote straight after an item": (f"1. {GO}\n> 2. {SEE}", 2, "not a list item"),
    "no marker and no quotes": (f"- {GO}\n\nPress Enter", 3, "not a list item"),
    "a table of steps": (f"- {GO}\n\n| 2 | {SEE} |", 3, "not a list item"),
    "an HTML list": (f"- {GO}\n\n<li>{SEE}</li>", 3, "not a list item"),
    "indented code": (f'For example:\n\n    1. Click "No"\n\n1. {GO}', 3, "shown as code"),
    "a fence that was not closed": (f"```\ncode\n- {SEE}\n```sh\ncode\n```\n- {GO}", 4, "did not close"),
    "a comment from the middle of a line": (f'Old: <!--\n- Click "No"\n-->\n- {GO}', 1, "line of its own"),
    "a merge conflict": (f"- {GO}\n<<<<<<< HEAD\n- {SEE}\n=======\n- {GO}\n>>>>>>> main", 2, "merge conflict"),
    "late front matter": (f"# Title\n\n---\nseal: data\n---\n- {GO}", 4, "first thing in the file"),
    "a scope as a label": (f'- In the "Billing" section:\n  - {GO}', 1, "does not narrow"),
    "a loop in prose": (f"Repeat 3 times:\n\n- {GO}", 1, "condition or a loop"),
    "a named step as a label": (f'---\ninclude: common\n---\n- Add a user called "A"\n  - {GO}', 4, "would not run"),
    "a slip in an included file": ("---\ninclude: slip\n---\n- Finish", 2, "would not run"),
    "a stray line in an included file": ("---\ninclude: stray\n---\n- Finish", 4, "not a list item"),
    "a slip under Done when": (f'- {GO}\n## Done when\n- File "a" exists\n  - {SEE}', 3, "would not run"),
    "a slip inside a group": (f"- Place the order\n  - {SEE}\n    - {GO}", 2, "would not run"),
}


@pytest.mark.parametrize(("text", "line", "said"), REFUSED.values(), ids=REFUSED)
def test_a_line_that_would_be_lost_is_refused(text, line, said):
    (fault,) = faults_in(text)
    assert fault.line == line
    assert said in fault.message


@pytest.mark.parametrize(
    "label",
    [
        SEE,
        f"{GO}:",
        "click save",
        "Press Enter",
        "Reload the page",
        "Open /cart",
        "Type Ada into the Name field",
        "Verify that the total is 10",
        "The basket should be empty",
        "Expect no console errors",
        'Expect "Done" to be visable',
        "Goal: buy a lamp",
    ],
)
def test_a_label_that_is_plainly_a_step_is_refused(label):
    (fault,) = faults_in(f"- {label}\n  - {GO}")
    assert "label and would not run" in fault.message


@pytest.mark.parametrize(
    "label",
    [
        "If the banner shows",
        "**Unless** signed in:",
        "Otherwise",
        "For each row",
        "Repeat for Bea",
        "Optionally, add a note",
        "While there are rows",
        "Close the banner if it shows",
        "Add a lamp 3 times",
        "Delete rows until none is left",
    ],
)
def test_a_label_that_is_a_condition_or_a_loop_is_refused(label):
    (fault,) = faults_in(f"- {label}\n  - {GO}")
    assert "condition or a loop" in fault.message


@pytest.mark.parametrize(
    "label",
    [
        "Fill and submit the order form",
        'Create the user "If only"',
        "When the order is placed",
        "Check if the order was saved",
        "Wait until the export has finished",
        "Optional fields",
        "Iframes",
        "Click through the wizard that opens",
        "In the admin area",
        "Check the basket:",
    ],
)
def test_an_honest_label(label):
    scenario = parse(f"- {label}\n  - {GO}")
    assert scenario.steps[0].group.prompt == label
    assert scenario.warnings == ()


@pytest.mark.parametrize(
    ("text", "line"),
    [(f"- Check the basket\n  - {GO}", 1), (f"- Open settings\n  - {GO}", 1), (f"- {GO}\n\n  The dialog opens.", 3)],
)
def test_what_only_could_be_a_step_gets_a_warning(text, line):
    (warning,) = parse(text).warnings
    assert warning.line == line


def test_every_bad_line_is_reported():
    text = f'- Clcik "A"\n- {GO}\n- Click "{{{{ who }}}}"\n\n{SEE}\n## Done when\n- {GO}\n## Finally\n- Click "B'
    assert [fault.line for fault in faults_in(text)] == [1, 3, 5, 7, 9]


def test_so_is_every_bad_key_of_the_front_matter():
    text = "---\ntimeuot: 3\nviewport: big\nvars:\n  a: [b]\n---\n- Frobnicate it"
    assert [fault.line for fault in faults_in(text)] == [2, 3, 5, 7]


@pytest.mark.parametrize(
    "text",
    [
        '- Raed "Total" into total\n- Click "{{ total }}"',
        '---\nvasr: {a: b}\n---\n- Click "{{ a }}"',
        '---\ninclude: common\ntimeout: soon\n---\n- Add a user called "A"',
    ],
)
def test_a_fault_that_follows_from_another_is_left_out(text):
    assert len(faults_in(text)) == 1


def test_the_search_for_faults_ends():
    *faults, last = faults_in("- Frobnicate it\n" * 1000)
    assert len(faults) == 100
    assert "may be more" in last.message


def test_prose_has_a_limit():
    (fault,) = faults_in(f"- {GO}\n\n" + "A note.\n" * 5001)
    assert fault.line == 5003
