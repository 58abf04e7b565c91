"""Whether unquoted words have the shape of a label, or hold words of the sentence around it.

Each word becomes one letter, and a label is one of a few patterns of letters. Whatever fits none is doubted, so a
phrase that no one foresaw is refused rather than taken for a name.

    N  has a capital, a figure or a sign   w  any other word     r  a role word        &  "and", or a mark between names
    v  a first word that gives an order    p  a preposition      o  "of"               t  "to"
    u  ends a verb, as in "sign up"        a  "the", "my", "all" b  a preposition that may end a label
    x  belongs to a sentence, and to no label
"""

import re

from cuelog.language.grammar.word_classes import COMMANDS, PURPOSES, words
from cuelog.schemas.steps.targets import ORDINALS
from cuelog.schemas.steps.template import PLACEHOLDER

_LETTERS = {
    "r": """button link icon field checkbox radio dropdown tab page screen textbox input box menu option form section
        heading header element buttons links icons fields checkboxes tabs""",
    "&": "and & / + - – ,",
    "b": "at from by",
    "p": "for with as via into inside under near about over per",
    "o": "of",
    "t": "to",
    "u": "in on up out off again instead",
    "a": "a an the my your our this all any",
    "x": """i he she we they his her their its these those there who what how why whether than such so also just once
        already currently immediately correctly properly fully quickly directly automatically manually completely using
        having located given following below above beneath behind between through during upon against regardless
        according based followed along well both either multiple several expected displayed shown visible present
        appear appears exist exists shows indicating stating informing etc e.g. i.e. successfully
        observe verify ensure inspect press click hit — -> → =>""",
}
_LETTER_OF = {word: letter for letter, listing in _LETTERS.items() for word in listing.split()}
_VERBS = words(
    "back next pay buy book order join try use learn read find drag check forgot about click subscribe write"
)
_VERBS |= COMMANDS | PURPOSES
_NOTATION = re.compile(
    r"\$\{|^<\w+>|^\[\w+(\] | )|\]\(|\w=\w|https?:|[a-z] #\d| by (visible ?text|text|value|index|id)$"  # Other tools'
    r"|^\[[A-Z][\w ]*\]$"  # A button, as some test plans write it
    r"|[a-z],[a-z]|\|\||[a-z]{3}\. [A-Z][a-z]|[a-z]{3}s\.$"  # A list, or a second sentence
    r"|\([^)]*$"  # It ends inside a bracket
    r"|^[a-z][\w ]*: |: (I|[a-z]+|The|An?) "
    r"| \([a-z][^A-Z]*(?<! high)(?<! low)(?<!optional)\)"  # An aside
    r"| with (all |both |an )?(empty|blank|(in)?valid|wrong)\b"
    r"| (correctly|properly|immediately|fully|as expected|once more|\d+ position)$"
)
_MOST_PLAIN_WORDS = 4

_LABEL = re.compile(
    r"""a?[vNwr]+ ((?<!r)[&o](w|N+))?     # my order summary · terms and conditions · Date of birth
      | [vN][Nw]* ([pbtoua&]+ N[Nw]*)+    # Sign in with Google · Terms of Use
      | [vNw]?[but] | vu[Nwr]+            # from · Reply to · check in date""",
    re.X,
)
_ORDER = re.compile(
    r"""v (r|[Nw]*) u? a? [Nw]* r?          # Copy link · Add a note
        ( (?<!..r)[pbt] (a|a?[Nw]+r?|a?r)   # … to my list
        | (?<!r)& [Nw]u?[Nw]? )?            # … and add another""",
    re.X,
)
_IN_TWO_PARTS = re.compile(r"[^rx]+[pbou][^x]+")


def is_label(text: str) -> bool:
    letters = _letters(text)
    return letters.count("w") <= _MOST_PLAIN_WORDS and bool(_LABEL.fullmatch(letters))


def is_order(text: str) -> bool:
    """As the label of what is clicked may be. With a capital, any word may be its verb."""
    letters = _letters(text)
    if text[0].isupper():
        return bool(_ORDER.fullmatch(re.sub("^N", "v", letters)))
    return not re.search(r" the | and \w+ ", text) and bool(_ORDER.fullmatch(letters))


def is_prose(text: str) -> bool:
    """As a page's own sentence is, such as "Thanks for your order". It speaks of no control."""
    return not {"r", "x"}.intersection(_letters(text.removesuffix(" successfully")))


def may_hold_a_scope(text: str) -> bool:
    return bool(_IN_TWO_PARTS.fullmatch(_letters(text)))


def is_a_list(text: str) -> bool:
    """Of three names or more, as "Home, About and Help" is."""
    return bool(re.search(r", [A-Z][^,]*(, |,? and )[A-Z]", text))


def has_notation(text: str) -> bool:
    return bool(_NOTATION.search(text))


def _letters(text: str) -> str:
    if has_notation(text):
        return "x"
    letters = ""
    for word in re.findall(r"[^\s(),]+|,", PLACEHOLDER.sub("N", text)):
        if not letters and word.lower() in _VERBS:
            letters += "v"
        elif word in ORDINALS and letters and not letters.endswith("va") and f"{word} name" not in text:
            letters += "x"  # It points at one of several, as it does not in "Add a second address".
        else:
            letters += _LETTER_OF.get(word) or ("w" if word.islower() and not re.search(r"[\d_@.]", word) else "N")
    return letters or "N"
