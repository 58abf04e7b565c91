"""Finds what was meant as a step and would not run: in a group's label, and in prose.

Much honest English is also a step, such as the label "Check the basket". So a text that the grammar reads is a fault
only if it is plainly a step. A label or an item's own paragraph that merely could be one gets a warning.
"""

import re
from collections.abc import Callable, Iterator

from cuelog.language.faults import Faults
from cuelog.language.free_form import GOAL, JUDGE
from cuelog.language.grammar.steps import instructions_in
from cuelog.language.markdown import Item, Prose
from cuelog.schemas import limits
from cuelog.schemas.errors import ScenarioError
from cuelog.schemas.steps import commands as c
from cuelog.schemas.steps.conditions import Visible
from cuelog.schemas.steps.scenario import LineWarning
from cuelog.schemas.steps.targets import Role

IsDefined = Callable[[str], bool]
"""Whether a sentence is a step or a check that the grammar does not know, such as a named step."""

_LEAD_IN = r"(?:(?:given|when|then|and|but|please|now|next|finally|also|i)[,:]? )*"
# Nobody begins a summary with these.
_ONLY_IN_STEPS = re.compile(
    rf"{_LEAD_IN}(?:expect|assert|(?:double-|right-)?click|tap|hover|(?:un)?tick|uncheck)\b", re.I
)
_EXPECTS = re.compile(rf"{_LEAD_IN}(?:expect|assert) ", re.I)
_REFERENCE = re.compile(r"see ", re.I)
_LITERAL = re.compile(r"""(?:^|\s)(?:["“„«`‘']|\*\*|\{\{|css=|testid=|/|https?://)""")
_PREDICATE = re.compile(r"\b(?:is|are|be|should|must|appears?)\b", re.I)
_CONTROLS = (Role.BUTTON, Role.LINK, Role.FIELD, Role.CHECKBOX, Role.RADIO, Role.DROPDOWN)
# Such as `Press Enter` and `Go back to the previous page`.
_NAMELESS = c.Press | c.Navigate | c.SwitchTab | c.CloseTab
_NAMELESS_WORDS = 7
_MOST_LINES = 5_000
"""Of prose, where a table's cell counts as a line. Each may have to be parsed."""
# Such as `> 2.`, `(3)`, `Step 4:`, `b)`, `iv.`, `☐` and `<li>`.
_MARKER = re.compile(
    r"""(?: </?\w+> | \[x\]
          | \*\*(?:step\ )?\d+[.:)]?\*\* | step\ ?\d+ | \d+[a-z]?\b | (?:[a-z]|[ivx]+)[.)]\s
          | (?!\*\*)[^\w"“„«`‘'{]
        )*""",
    re.I | re.X,
)
_CONTROL_FLOW = re.compile(
    r"""^\W*(?:if|unless|else|otherwise|only\ (?:if|when|on|for)|in\ case|whenever|optional(?:ly|\W*:|\W*$)
               |for\ (?:each|every|all)|foreach|repeat|loop|until|while\ .*\b(?:is|are)|do\ not|don['’]t)(?![\w-])
      | (?<!check)(?<!verify)(?<!see)(?<!test)(?<!even)(?<!\ as)[\ (](?:if|unless)\ (?!needed|necessary)
      | \b(?:twice|(?:\d+|two|three|four|five|ten|several)\ times)\W*$
      | ^(?!wait).*\ until\ """,
    re.I | re.X,
)
_SCOPE = re.compile(r"(?:in|inside|within) ", re.I)
_QUOTED = re.compile(r'"[^"]*"|“[^“”]*”|`[^`]*`')

_NO_CONTROL_FLOW = (
    "This reads as a condition or a loop, but the steps under it would run once, whatever happens. "
    "End a step with `if visible`, use `examples`, or write the steps out; or else reword this."
)
_LABEL_IS_A_STEP = (
    "This reads as a step, but with an item indented under it, it is a group's label and would not run. "
    "Unindent that item, or reword the label."
)
_LABEL_MAY_BE_A_STEP = (
    "This is a group's label, so it is not run. "
    "If it is a step, unindent the item under it. If not, end it with a colon."
)
_NOT_AN_ITEM = (
    "This reads as a step, but it is not a list item of its own, so it would not run. "
    "Start it with `- `, or if it is a note, put it between <!-- and -->."
)


def check_labels(items: list[Item], is_defined: IsDefined, faults: Faults) -> list[LineWarning]:
    warnings = []
    for group in _groups(items):
        label = group.text.rstrip(": ")
        if len(label) > limits.STEP_CHARACTERS:
            faults.add(f"A label may have at most {limits.STEP_CHARACTERS:,} characters.", group.line)
        elif _is_control_flow(label):
            faults.add(_NO_CONTROL_FLOW, group.line)
        elif _is_step(label, is_defined):
            faults.add(_LABEL_IS_A_STEP, group.line)
        elif _SCOPE.match(label) and _LITERAL.search(label) and instructions_in(f'Click "x" {label}'):
            faults.add("A label does not narrow the steps under it. Say where in each step.", group.line)
        elif lost := [number for number, text in group.wrapped if _is_step(text, is_defined)]:
            faults.add(_NOT_AN_ITEM if lost[0] > group.line else _LABEL_IS_A_STEP, lost[0])
        elif label == group.text and instructions_in(label):
            warnings.append(LineWarning(group.line, _LABEL_MAY_BE_A_STEP))
    return warnings


def check_prose(paragraphs: list[Prose], is_defined: IsDefined, faults: Faults) -> list[LineWarning]:
    _check_length(paragraphs)
    warnings = []
    for paragraph in (each for each in paragraphs if each.lines):
        first, last = paragraph.lines[0], paragraph.lines[-1]
        if lost := _steps_in(paragraph, is_defined):
            for number in lost:
                faults.add(_NOT_AN_ITEM, number)
        elif paragraph.inside and _completes(paragraph.inside.text, first[1].strip()):
            faults.add(
                "This reads as the rest of the step above, but it would be dropped. Join the two lines.", first[0]
            )
        elif paragraph.before_item and last[1].endswith(":") and _CONTROL_FLOW.match(last[1]):
            faults.add(_NO_CONTROL_FLOW, last[0])
        elif paragraph.inside and instructions_in(first[1].strip()):
            warnings.append(
                LineWarning(first[0], "This is a note, so it is not run. If it is a step, start it with `- `.")
            )
    return warnings


def _check_length(paragraphs: list[Prose]) -> None:
    count = 0
    for number, line in (each for paragraph in paragraphs for each in paragraph.lines):
        count += len(_cells(line))
        if count > _MOST_LINES:
            message = f"A file may have at most {_MOST_LINES:,} lines of prose. Put the rest between <!-- and -->."
            raise ScenarioError(message, number)


def _cells(line: str) -> list[str]:
    return line.strip().strip("|").split("|") if line.lstrip().startswith("|") else [line]


def _groups(items: list[Item]) -> Iterator[Item]:
    for item in items:
        if item.children:
            yield item
            yield from _groups(item.children)


def _is_control_flow(label: str) -> bool:
    return bool(_CONTROL_FLOW.search(_QUOTED.sub("…", label)))


def _steps_in(paragraph: Prose, is_defined: IsDefined) -> list[int]:
    """The lines on which a step begins. One that is marked or indented as an item would be is judged as a label is."""
    lost = []
    whole = (paragraph.lines[0][0], " ".join(line.strip(" >") for _, line in paragraph.lines))
    short = [each for each in dict.fromkeys([*paragraph.lines, whole]) if len(each[1]) <= limits.STEP_CHARACTERS]
    for number, line in short:
        for cell in _cells(line):
            marker = _MARKER.match(cell)
            assert marker
            text = re.sub(r"</\w+>$", "", cell[marker.end() :].strip())
            is_set_off = paragraph.inside or marker[0].strip(" >")
            if _is_step(text, is_defined) if is_set_off else _is_order(text, is_defined):
                lost.append(number)
    return lost


def _is_order(text: str, is_defined: IsDefined) -> bool:
    """Plainly a step, even in running prose. `The "Save" button is disabled` and `See "Setup"` are not."""
    is_literal = bool(_LITERAL.search(text))
    if is_literal and (_EXPECTS.match(text) or is_defined(text)):
        return True
    is_plain = is_literal or bool(_ONLY_IN_STEPS.match(text))
    if not is_plain and len(text.split()) > _NAMELESS_WORDS:  # Most prose ends here, and is never parsed.
        return False
    instructions = instructions_in(text)
    if not instructions or _REFERENCE.match(text) or _is_statement(text):
        return False
    return is_plain or isinstance(instructions[0], _NAMELESS)


def _is_step(text: str, is_defined: IsDefined) -> bool:
    """Plainly a step, where one could stand."""
    if _is_order(text, is_defined) or GOAL.match(text) or JUDGE.match(text):
        return True
    instructions = instructions_in(text)
    if not instructions or _REFERENCE.match(text):
        return False
    if _LITERAL.search(text) or any(
        (target := c.target_of(each)) and target.role in _CONTROLS for each in instructions
    ):
        return True
    checks = [each for each in instructions if isinstance(each, c.Expect)]
    if _is_statement(text):
        return bool(re.search(r"\b(?:should|must)\b", text, re.I))
    return any(check.condition != Visible() or check.negated or _PREDICATE.search(text) for check in checks)


def _is_statement(text: str) -> bool:
    """Such as "The basket is empty", which is a check and also an ordinary remark."""
    return bool(instructions_in(f"Verify that {text}"))


def _completes(step: str, rest: str) -> bool:
    """Such as `within 20 seconds`. Almost any words could lengthen an unquoted name, so a new sentence never counts."""
    if rest[:1].isupper() or (rest.startswith(">") and "css=" not in step):
        return False
    return bool(instructions_in(f"{step} {rest}"))
