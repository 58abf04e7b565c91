"""The outline of a scenario file: its front matter, title, and list items by section. Prose is left out."""

import re
from dataclasses import dataclass, field
from enum import Enum

from cuelog.schemas import limits
from cuelog.schemas.errors import ScenarioError

_ITEM = re.compile(
    r"(?P<indent> *)(?:(?:[-*+•◦▪–·]|\d{1,9}[.)])(?: +|$)|(?:[-•]|\d{1,9}[.)])(?=[^\W\d_])|(?<= )[a-z][.)] +)"
    r"(?:\[[ xX]?\] +)?(?P<text>.*)"
)
_HEADING = re.compile(r" {0,3}(?P<level>#{1,6})(?: +|(?=[^\W\d]))(?P<text>.*)")
_RULE = re.compile(r" {0,3}(?:(?:- *){3,}|(?:\* *){3,}|(?:_ *){3,}|=+)")
_FENCE = re.compile(r" *(`{3,}|~{3,})[^`]*")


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


@dataclass
class Outline:
    front_matter: str = ""
    front_matter_line: int = 0
    title: str = ""
    items: dict[Section, list[Item]] = field(default_factory=lambda: {section: [] for section in Section})
    headings: dict[Section, int] = field(default_factory=dict)
    """The line on which each special section opens."""

    def line_of(self, key: str) -> int:
        """Of a key in the front matter."""
        lines = self.front_matter.lower().split("\n")
        return self.front_matter_line + next((at for at, line in enumerate(lines) if line.startswith(key)), 0)


def outline(text: str) -> Outline:
    lines = [_spaced(line) for line in text.replace("\u00a0", " ").split("\n")]
    found = Outline()
    start = _take_front_matter(lines, found)
    section, section_level = Section.STEPS, 0
    ancestors: list[Item] = []
    wrapping = False
    for number, line in _content(lines, start):
        heading = _HEADING.fullmatch(line)
        words = heading["text"].rstrip("# ") if heading else line
        listed = None if _RULE.fullmatch(line) else _ITEM.fullmatch(line)
        named = None if listed else _section_named(words)
        if heading or named:
            level = len(heading["level"]) if heading else 6
            if named or level <= section_level:
                section, section_level = named or Section.STEPS, level
                found.headings.setdefault(section, number)
            if heading and not named and not found.title:
                found.title = words
            ancestors, wrapping = [], False
        elif listed:
            _place(Item(listed["text"], number, len(listed["indent"])), ancestors, found.items[section])
            wrapping = True
        elif not line or _RULE.fullmatch(line) or line.lstrip().startswith(">"):
            wrapping = False
        elif wrapping and len(ancestors[-1].text) <= limits.STEP_CHARACTERS:
            ancestors[-1].text = f"{ancestors[-1].text} {line.strip()}".strip()
        elif not line.startswith(" "):
            ancestors = []
    return found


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
        if lines[index].strip() in ("---", "..."):
            found.front_matter, found.front_matter_line = "\n".join(lines[first + 1 : index]), first + 2
            return index + 1
    raise ScenarioError("The front matter that opens here is never closed with ---.", first + 1)


def _content(lines: list[str], start: int) -> list[tuple[int, str]]:
    """The numbered lines, with code blocks and HTML comments blanked."""
    content = []
    closer, opened = "", 0
    for number, line in enumerate(lines[start:], start + 1):
        if closer:
            closer, line = ("" if closer in line else closer), ""
        elif fence := _FENCE.fullmatch(line):
            closer, opened, line = fence[1], number, ""
        elif line.lstrip().startswith("<!--"):
            closer, opened, line = ("" if "-->" in line else "-->"), number, ""
        elif line.endswith("-->") and " <!--" in line:
            line = line.rpartition(" <!--")[0].rstrip()
        content.append((number, line))
    if closer:
        raise ScenarioError(
            f"The block that opens here is never closed with {closer}, so it hides every later step.", opened
        )
    return content


def _section_named(words: str) -> Section | None:
    name = " ".join(words.strip("*_:. ").replace("-", " ").lower().split())
    return next((section for section in Section if section.value == name), None)


def _place(item: Item, ancestors: list[Item], top: list[Item]) -> None:
    # One space more is a right-aligned number, not a sub-list.
    while ancestors and item.indent < ancestors[-1].indent + 2:
        ancestors.pop()
    if len(ancestors) >= limits.NESTING:
        raise ScenarioError(f"Lists may nest at most {limits.NESTING} deep.", item.line)
    (ancestors[-1].children if ancestors else top).append(item)
    ancestors.append(item)
