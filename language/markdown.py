"""The outline of a scenario file: its front matter, title, list items by section, and the prose between them.

It follows CommonMark where people do, and also takes the lists that they write by mistake, such as `1.Click`. Where a
line could be meant in two ways, and one of them would drop a step, it is a fault.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum

from cuelog.language.faults import Faults
from cuelog.schemas import limits
from cuelog.schemas.errors import ScenarioError
from cuelog.schemas.steps.scenario import FrontMatter

# An editor may have escaped the marker, as in `2\.` and `\-`.
_NUMBER = r"\d{1,9}\\?[.)]"
_ITEM = re.compile(
    rf"(?P<indent> *)(?:(?:\\?[-*+]|[•◦▪–·]|{_NUMBER})(?: +|$)|(?:[-•]|{_NUMBER})(?=[^\W\d_])|(?<= )[a-z][.)] +)"
    r"(?:\[[ xX]?\] +)?(?P<text>.*)"
)
_HEADING = re.compile(r" {0,3}(?P<level>#{1,6})(?:(?P<gap> +)|(?=[^\W\d]))(?P<text>.*)")
_UNDERLINE = re.compile(r" {0,3}(?:=+|-{2,})")
_RULE = re.compile(r" {0,3}(?:(?:- *){3,}|(?:\* *){3,}|(?:_ *){3,}|=+)")
_FENCE = re.compile(r" *(?P<marks>`{3,}|~{3,})(?P<language>[^`]*)")
_MERGE_MARKER = re.compile(r"^(?:<{7}|>{7}|\|{7})(?: |$)", re.M)
# A comment's opener, or a quoted text, in which it opens nothing.
_COMMENT_OR_QUOTED = re.compile(r"""(?<!\S)<!--|"[^"]*"|“[^“”]*”|`[^`]*`|(?<!\S)'[^']*'|‘[^‘’]*’""")
# Word processors end a line with these.
_BREAK_BEFORE_AN_ITEM = re.compile(rf"[\v\f\x85\u2028\u2029](?= *(?:[-*+•]|{_NUMBER})\s)")
_CODE_INDENT = 4
_SUB_LIST_INDENT = 2
"""One space more is a right-aligned number."""
_LABEL_LEVEL = 6
"""That of a section named by a plain line, such as `**Finally:**`, which any heading ends."""


class Section(Enum):
    STEPS = "steps"
    DONE_WHEN = "done when"
    FINALLY = "finally"


@dataclass
class Item:
    text: str
    line: int
    indent: int
    children: list["Item"] = field(default_factory=list)
    wrapped: list[tuple[int, str]] = field(default_factory=list)
    """If `text` was written over several lines, each of them."""


@dataclass
class Prose:
    """A paragraph, which is not run."""

    lines: list[tuple[int, str]]
    inside: Item | None = None
    """The item that it is indented under."""
    before_item: bool = False


@dataclass
class Outline:
    front_matter: str = ""
    front_matter_line: int = 0
    title: str = ""
    items: dict[Section, list[Item]] = field(default_factory=lambda: {section: [] for section in Section})
    headings: dict[Section, int] = field(default_factory=dict)
    """The line on which each special section opens."""
    prose: list[Prose] = field(default_factory=list)

    def line_of(self, key: str) -> int:
        """Of a key in the front matter."""
        lines = self.front_matter.lower().split("\n")
        return self.front_matter_line + next((at for at, line in enumerate(lines) if line.lstrip().startswith(key)), 0)


def outline(text: str, faults: Faults) -> Outline:
    """It raises for a fault that hides the rest of the file, and adds any other to `faults`."""
    refuse_merge_markers(text)
    lines = [_spaced(line) for line in text.replace("\u00a0", " ").split("\n")]
    reader = _Reader(faults)
    for number, line in _content(lines, _take_front_matter(lines, reader.found), faults):
        reader.read(number, line)
    reader.refuse_code_that_would_run()
    return reader.found


def refuse_merge_markers(text: str) -> None:
    if marker := _MERGE_MARKER.search(text):
        line = text.count("\n", 0, marker.start()) + 1
        raise ScenarioError("This is the marker of a merge conflict. Keep one side, and delete the markers.", line)


class _Reader:
    def __init__(self, faults: Faults) -> None:
        self.found = Outline()
        self._faults = faults
        self._section, self._section_level = Section.STEPS, 0
        self._ancestors: list[Item] = []
        """The last item, and the items that it stands in."""
        self._open: Item | Prose | None = None
        """What the line before belongs to, if the next may go on with it."""
        self._line_before = ""
        self._outermost: list[Item] = []

    def read(self, number: int, line: str) -> None:
        before, self._line_before = self._line_before, line
        if before == "---" and ":" in line and line.partition(":")[0].lower() in FrontMatter.__struct_fields__:
            self._faults.add("Front matter must be the first thing in the file. Here it would be ignored.", number)
        if isinstance(self._open, Prose) and not self._open.inside and _UNDERLINE.fullmatch(line):
            self._underline(self._open, _level_of(line))
        elif self._open is None and _UNDERLINE.fullmatch(line) and _section_named(before) and "#" not in before:
            self._section_level = _level_of(line)
        elif not line or _RULE.fullmatch(line):
            self._open = None
        elif listed := _ITEM.fullmatch(line):
            self._item(Item(listed["text"], number, len(listed["indent"])))
        elif isinstance(self._open, Item) and _continues(self._open, line):
            self._wrap(self._open, number, line.strip())
        elif heading := _HEADING.fullmatch(line):
            self._heading(heading["text"].rstrip("# "), len(heading["level"]), number)
        elif _section_named(line):
            self._heading(line, _LABEL_LEVEL, number)
        else:
            self._prose(number, line)

    def _heading(self, words: str, level: int, number: int) -> None:
        named = _section_named(words)
        if named or level <= self._section_level:
            self._section, self._section_level = named or Section.STEPS, level
            self.found.headings.setdefault(self._section, number)
        if not named and not self.found.title:
            self.found.title = words
        self._ancestors, self._open = [], None

    def _underline(self, paragraph: Prose, level: int) -> None:
        number, words = paragraph.lines[-1]
        # A later one stays in the prose too, for it may be a step that lost its marker, above a rule.
        if not self.found.title and not self._outermost:
            paragraph.lines.pop()
        self._heading(words.strip(), level, number)

    def _item(self, item: Item) -> None:
        prose, ancestors = self.found.prose, self._ancestors
        if prose and prose[-1].lines and not ancestors:
            prose[-1].before_item = True
        while ancestors and item.indent < ancestors[-1].indent + _SUB_LIST_INDENT:
            ancestors.pop()
        if len(ancestors) >= limits.NESTING:
            raise ScenarioError(f"Lists may nest at most {limits.NESTING} deep.", item.line)
        (ancestors[-1].children if ancestors else self.found.items[self._section]).append(item)
        if not ancestors:
            self._outermost.append(item)
        ancestors.append(item)
        self._open = item

    def _wrap(self, item: Item, number: int, words: str) -> None:
        item.wrapped = item.wrapped or [(item.line, item.text)]
        item.wrapped.append((number, words))
        if len(item.text) <= limits.STEP_CHARACTERS:  # A longer one is refused, and need not be built.
            item.text = f"{item.text} {words}".strip()

    def _prose(self, number: int, line: str) -> None:
        if not line.startswith((" ", ">")):
            self._ancestors = []
        if not isinstance(self._open, Prose):
            is_inside = self._ancestors and _indent(line) > self._ancestors[0].indent
            self._open = Prose([], self._ancestors[-1] if is_inside else None)
            self.found.prose.append(self._open)
        self._open.lines.append((number, line))

    def refuse_code_that_would_run(self) -> None:
        """A file that is indented throughout, as a word processor pastes it, has no code."""
        margin = min((item.indent for item in self._outermost), default=0)
        for item in self._outermost:
            if item.indent >= margin + _CODE_INDENT:
                message = (
                    "Indented this far, an item is shown as code. Unindent it to run it, or put it between ``` lines."
                )
                self._faults.add(message, item.line)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _level_of(underline: str) -> int:
    return 1 if "=" in underline else 2


def _continues(item: Item, line: str) -> bool:
    """Whether the line straight after an item is the rest of it, though it starts as `#email` or is just `steps`."""
    heading = _HEADING.fullmatch(line)
    if line.lstrip().startswith(">"):
        return False
    if _section_named(line):
        return _indent(line) > item.indent and line.lstrip()[0].islower()
    return not (heading and heading["gap"]) or _indent(line) > item.indent


def _spaced(line: str) -> str:
    """Indentation and the gap after a list marker as plain spaces. The text is left alone."""
    lead = re.match(r"[\s\u200b]*(?:\S{1,10}?(?<=[-*+•◦▪–·.):#])\s+)?", line)
    assert lead
    return (re.sub(r"\s", " ", lead[0].replace("\u200b", "").expandtabs(4)) + line[lead.end() :]).rstrip()


def _take_front_matter(lines: list[str], found: Outline) -> int:
    first = next((index for index, line in enumerate(lines) if line), 0)
    if lines[first].strip() != "---":
        return 0
    for index in range(first + 1, len(lines)):
        # One that is indented further is part of a value.
        if lines[index].strip() in ("---", "...") and _indent(lines[index]) < _indent(lines[first]) + _SUB_LIST_INDENT:
            found.front_matter, found.front_matter_line = "\n".join(lines[first + 1 : index]), first + 2
            return index + 1
    raise ScenarioError("The front matter that opens here is never closed with ---.", first + 1)


def _content(lines: list[str], start: int, faults: Faults) -> Iterator[tuple[int, str]]:
    """The numbered lines, with fenced code and HTML comments blanked."""
    numbered = enumerate(lines[start:], start + 1)
    for number, line in numbered:
        if fence := _FENCE.fullmatch(line):
            _skip_code(numbered, fence["marks"], number, faults)
            yield number, ""
            continue
        while line.lstrip().startswith("<!--") and "-->" not in line:
            yield number, ""
            number, line = _after_comment(numbered, number)
        for part in _BREAK_BEFORE_AN_ITEM.split(_without_comments(line, number)):
            yield number, part


def _skip_code(numbered: Iterator[tuple[int, str]], marks: str, opened: int, faults: Faults) -> None:
    for number, line in numbered:
        if (fence := _FENCE.fullmatch(line)) and fence["marks"].startswith(marks):
            if not fence["language"]:
                return
            faults.add(f"This opens a block inside the one that line {opened} opened and did not close.", number)
    raise _never_closed(f"a line that is just {marks}", opened)


def _after_comment(numbered: Iterator[tuple[int, str]], opened: int) -> tuple[int, str]:
    """What is left of the line that closes it."""
    for number, line in numbered:
        if "-->" in line:
            return number, line.partition("-->")[2].lstrip()
    raise _never_closed("-->", opened)


def _never_closed(closer: str, line: int) -> ScenarioError:
    return ScenarioError(
        f"The block that opens here is never closed with {closer}, so it hides every later step.", line
    )


def _without_comments(line: str, number: int) -> str:
    if "<!--" not in line:
        return line
    kept, start, position = [], 0, 0
    while found := _COMMENT_OR_QUOTED.search(line, position):
        position = found.end()
        if found[0] != "<!--":
            continue
        kept.append(line[start : found.start()])
        if (end := line.find("-->", found.start())) < 0:
            raise ScenarioError("A comment of several lines must start on a line of its own.", number)
        start = position = end + len("-->")
    pieces = (piece.strip() for piece in (*kept, line[start:]))
    return (" " * _indent(line) + " ".join(filter(None, pieces))).rstrip()


def _section_named(words: str) -> Section | None:
    name = " ".join(words.strip("#*_:. ").replace("-", " ").lower().split())
    return next((section for section in Section if section.value == name), None)
