"""The outline of a scenario file: its front matter, title, and list items by section. Prose is left out."""

import codecs
import re
import unicodedata
from dataclasses import dataclass, field
from enum import Enum

from cuelog.schemas import limits
from cuelog.schemas.errors import ScenarioError

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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


def decode(data: bytes, *, composed: bool = True) -> str:
    """The text of a file, however an editor saved it."""
    encoding = next((name for bom, name in _BOMS if data.startswith(bom)), "utf-8")
    if encoding == "utf-8" and data[:200].count(0) > len(data[:200]) // 4:
        encoding = "utf-16-be" if data[:200:2].count(0) > data[1:200:2].count(0) else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        # A file with no valid UTF-8 letter in it was saved as Windows "ANSI". One with some is damaged.
        if encoding != "utf-8" or not data.decode(errors="ignore").isascii():
            line = data[: error.start].count(b"\n") + 1
            raise ScenarioError("This is not text in any one encoding. Save the file as UTF-8.", line) from None
        text = data.decode("cp1252", errors="replace")
    text = re.sub(r"\r+\n|\r", "\n", text.replace("\ufeff", "").rstrip("\x1a\0"))
    if found := re.search(r"[\0-\x08\x0e-\x1f\x7f]", text):
        line = text.count("\n", 0, found.start()) + 1
        raise ScenarioError(f"This is not a text file: it holds the control character U+{ord(found[0]):04X}.", line)
    return unicodedata.normalize("NFC", text) if composed else text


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
