"""What is said around a step, and changes nothing that is done or checked."""

import re

from cuelog.language.grammar.paraphrases.phrases import Rule, compiled, is_action, is_denial, rewritten
from cuelog.language.grammar.word_classes import PURPOSES

# An aside with one of these holds a condition, a choice, a repetition, a time or a check of its own.
_MATTERS = re.compile(
    r"\b(if|unless|only|optional\w*|or|either|skip\w*|todo|don't|do not|never|twice|times|x\d+|\d+x|each|every|until"
    r"|repeat\w*|then|should|must|expect\w*|verif\w+|assert\w*|ensur\w+|check|make sure|wait\w*|seconds?|secs?|minutes?"
    r"|\d+m?s|reload\w*|refresh\w*|hold\w*|shift|ctrl|control|alt|cmd|double|incognito|private|fresh|another|different"
    r"|appears?|shown|displayed|visible|first|third|last|\d+(st|nd|rd|th))\b",
    re.I,
)
# As one of our own endings, misspelt, would be.
_LIKE_AN_ENDING = re.compile(r"[\w ]+[:=] ?\d|\w+ \d+$|(may|might|can|tr[iy]\w*|retr\w+|delay|within|timeout)\b", re.I)
_NO_LABEL = re.compile(r"\b(error|warning|message|alert|toast|text|note|actual|bug|not|no|as|manual\w*)\b", re.I)
_A_PAGE = (
    r"(?:the |an? |any |my |this |that )?(?!(?:next|previous|second|other|same|new) )"
    r"(?:<q> |(?:(?!(?:in|on|of|the|and|to) )[a-z][\w'/&-]* ){0,4})(?:home|web)?(?:page|screen)"
)
_ANY_PAGE = re.compile(r"\w+ (?:the|this|my) (?:web ?)?(?:page|screen)", re.I)
_A_SIDE = (
    r"(?:very |far )?(?:top|bottom|upper|lower|left|right|end(?= of the (?:form|page)))"
    r"(?:[ -](?:left|right|top|bottom|middle|cent(?:er|re)|hand))*"
)
# A name has plainly ended after one of these.
_ENDED = r"(<q>(?: [a-z]+)??|<control>|\b(?:box|input|logo|menu|form|submit)|/\S*)"


def _unless_it_matters(found: re.Match[str]) -> str:
    """Leaves out the group `aside`, and keeps the match's first group."""
    aside = found["aside"]
    return (
        found[0] if _MATTERS.search(aside.replace(" or ", " ") if aside.startswith("without ") else aside) else found[1]
    )


def _unless_it_points(found: re.Match[str]) -> str:
    """A name or a number after a click's target may say whose it is: `Click "Delete" (Bob)`."""
    is_click, is_remark = (
        compiled("<click> ").match(found.string),
        re.match("(?i)this |which |it |currently |without |(opens|goes|leads) ", found["aside"]),
    )
    may_point = is_click and not is_remark and re.search(r"\b[A-Z]|\d", found["aside"])
    return found[0] if may_point else _unless_it_matters(found)


def _without_label(found: re.Match[str]) -> str:
    """One word before an order may be who does it, or its verb, and before a statement it may say where."""
    label, rest = found["aside"], found.string[found.end() :]
    has_subject = compiled(r"(?:i|(?:the )?user) ").match(rest)
    if re.search(r"(?i)\b(page|screen)\b", label) and not is_action(re.sub(r"(?i)^(i|(the )?user) ", "", rest)):
        return found[0]
    is_a_heading = has_subject or "_" in label or (" " in label and is_action(rest) and not is_action(label))
    return _unless_it_matters(found) if is_a_heading and not _NO_LABEL.search(label) else found[0]


def _without_circumstance(found: re.Match[str]) -> str:
    is_about_signing_in = re.search(r"\b(log|sign)(ged|ging|ed|ing)?[ -]?in$", found["aside"])
    is_a_step = re.search(r"\b(click|press|tapp|enter|typ|select)(ing|s)?\b", found["aside"])
    is_harmless = is_about_signing_in or (is_action(found.string[found.end() :]) and not is_a_step)
    return _unless_it_matters(found) if is_harmless else found[0]


def _without_bracket(found: re.Match[str]) -> str:
    aside, before = found["aside"], found.string[: found.end(1)]
    is_part_of_the_step = compiled(r"and |<q>$|(?:row|column|item|line|for|of) |e\.?g\b.*<q>").match(aside)
    if is_part_of_the_step or is_action(aside) or _LIKE_AN_ENDING.match(aside):
        return found[0]
    # After unquoted words it may be theirs, as in "Price (low to high)".
    has_ended = compiled(rf"(?:{_ENDED}|[\d@_]\S*|^(?:<click>|leave) .*)$").search(before)
    return _unless_it_points(found) if has_ended else found[0]


_KEYWORDS = r"^((?:(?:given|when|then|and|but) )?)"
_PREAMBLES: tuple[Rule, ...] = (
    # After step 2: the badge shows "1"
    (r"^after step \d+[:,] ", ""),
    # Sign-up: I click "Join"
    (_KEYWORDS + r"(?P<aside>[a-z][\w'-]*(?: [\w'-]+){0,3}): ", _without_label),
    # Start from a fresh session and open /join. Every run does.
    (r"^start (?:with|from|in) an? (?:fresh|clean) (?:\w+ ){0,2}(?:state|session|context|browser),? (?:and )?", ""),
    # After logging in, click "Join"
    (_KEYWORDS + r"(?P<aside>(?:after|once|upon|without)(?: [a-z'-]+){1,5}), ", _without_circumstance),
    # From any page click "Join"
    (
        _KEYWORDS + rf"(?P<aside>(?:back |while |still )?(?:from|on|in|at) (?:{_A_PAGE}|home|there|here)),? ",
        lambda found: _unless_it_matters(found) if is_action(found.string[found.end() :]) else found[0],
    ),
    # The user is already on /join · The header once again shows "Join"
    (r"\b(?:already|once again|automatically) (?=on |at |<finite>|redirect|<shown>)", ""),
    # The link "Join", is shown
    (r", (?=(?:is|are|should|must) )", " "),
)

_IN_ANY_CLAUSE: tuple[Rule, ...] = (
    # the icon in navbar
    (
        r"\b(in|on|from|inside) (?=(?:navbar|nav|sidebar|header|footer|modal|dialog|popup|toolbar|menu|table)$)",
        r"\1 the ",
    ),
    # the "Join" button/link
    (r"(<q>) (?:button|link|icon|tab)(?:/| or )(?:button|link|icon|tab)\b", r"\1"),
    # The Town field is empty after saving. That a thing lasts is a claim about the saving, so that is kept.
    (
        r"^((?!.*\b(?:still|remains?|stays?)\b).* <finite>\b.*?),? after (?:sav|submitt|send|add|delet)ing$",
        lambda found: found[0] if is_denial(found[1]) else found[1],
    ),
    # The page contains "Join" using OCR
    (r"(<q>) (?:using ocr|with (?:the )?exact phrase)$", r"\1"),
    # Go directly to /join
    (r"^(\w+) (?:directly|straight|manually) (?=to |on )", r"\1 "),
    # from the choices in the Size field
    (r"\bthe (?:available )?(?:choices|options|values|list of options) (?:in|of|for|under) (?=the |<q>)", ""),
)

_IN_AN_ACTION: tuple[Rule, ...] = (
    # Click "Join" (in the footer)
    (r" \(((?:in|inside|under|next to) [^()]*)\)$", r" \1"),
    # Open /join (or any other page)
    (r" \(or [^()]*\)$", lambda found: found[0] if compiled(r"\(or (?:not|skip)|<q>").search(found[0]) else ""),
    # Click "Join" (this opens a form)
    (r"(\S) [*_]?\((?P<aside>[^()]+)\)[*_]?(?=$| (?:in|into|on|to|from|button|link|icon|field)\b)", _without_bracket),
    # Click "Join" in the top right corner of the header
    (
        rf"({_ENDED}| (?-i:[A-Z])\w*),? (?:located |found )?(?:at|in|on|from) (?:the )?{_A_SIDE}(?: "
        rf"(?:corner|side|part|area))?"
        r"(?: of (?:the )?(?:page|screen|window)|(?P<holder> of (?=the (?:\w+bar|header|footer|dialog|modal|form)$)))?"
        r"(?(holder)|$)",
        lambda found: found[1] + (" in " if found["holder"] else ""),
    ),
    # Click "Join" without filling the form
    (
        _ENDED
        + r",? (?P<aside>(?:after (?!<click>|\w+ing )|without (?=\w+ing\b)|in order to |so (?:that|as to) )[a-z' -]+"
        r"|while (?:logged|signed) (?:in|out)|as (?:a )?guest|(?:using|with) (?:the mouse|ai)|once(?: more| again)?"
        r"|directly|immediately|manually|normally|as usual)$",
        _unless_it_points,
    ),
    # Click "Join" with all fields empty
    (
        r"^(<click> .+|submit(?: the form)?) with "
        r"(?:(?:all|both|the) (?:\w+ )?fields (?:left )?(?:empty|blank)|(?:an? |the )?(?:empty|blank) form)$",
        r"\1",
    ),
    # Click Join to finish the form · Click Join without typing a name
    (
        rf"^(<click> (?:on )?(?:the )?(?!add |move |copy |send )(?:<name>(?: in| up)?|logo|login|submit)) "
        rf"(?P<aside>(?:to (?:{'|'.join(sorted(PURPOSES))})\b|without (?:[a-z]+ing |(?:any )?input$))"
        r"(?-i:(?:(?! and )[a-z ])*))$",
        _unless_it_matters,
    ),
    # Click "Join" to become a member
    (
        r"^((?:<click>|hover) .*?(?:<q>|\S (?:button|link|icon|tab)))(?<!the button),? "
        r"(?P<aside>to (?!the |an? |my )(?-i:[a-z]+) (?!(?:cart|basket|list)$)[^,;]+)$",
        lambda found: found[0] if " and " in found["aside"] else _unless_it_matters(found),
    ),
    # Type "ada" in lowercase into the Name field
    (r"^(<type> <q>) in (?:lower|upper) ?case(?= in| into|$)", r"\1"),
    # Select "Peru" by visible text
    (r"^(<choose> .*) (?:by|using) (?:its |the )?(?:visible ?)?(?:text|label)\b(?= from | in |$)", r"\1"),
    # Click "Join" on member detail
    (_ENDED + r" on (?:the )?(?:[a-z]+ ){1,2}(?:details?|view|listing)$", r"\1"),
)

# It says why the check is made, and claims nothing more.
_EXPLAINS = (
    r"(?:(?:confirming|indicating|proving|meaning|because|since|as expected|by design|matches existing)\b"
    r"|(?:this|which|that) (?:confirms|indicates|proves|means)|[a-z]+ check|precondition|baseline|setup\b)"
)


def _without_explanation(found: re.Match[str]) -> str:
    aside = found["aside"] or found["tail"]
    # Of a message whose words are not given, it tells what they say.
    tells_the_words = compiled("<message>").search(found.string) and not compiled("<q>").search(found.string)
    holds_more = is_denial(aside) or compiled(r"\d|<q>|/|\b(?:and|but|if|only)\b").search(aside)
    return found[0] if tells_the_words or holds_more else ""


_IN_A_CHECK: tuple[Rule, ...] = (
    # "Leave" is shown (confirming that I am a member)
    (
        rf" \((?P<aside>{_EXPLAINS}[^()]*)\)$|(?:,| [—–-]) (?P<tail>(?=\w+ing |which ){_EXPLAINS}.*)$",
        _without_explanation,
    ),
    # The members page opens (URL contains /members)
    (r"^(?:verify that )?<the><words> page (?:opens|loads|is <shown>) \((url contains <address>)\)$", r"the \1"),
    (r"(?<=should )immediately (?=change|show|appear|display)", ""),
    (r"((?:is|be) (?:\d+|<q>)) on the screen$", r"\1"),
    # The join button ("Join") is shown
    (r"\b(<control>|<message>) \((<q>)\)(?= <finite>\b)", r"\1 \2"),
    # "Joined" is clearly shown. What is correct is said by the quote.
    (
        r"\b(?:clearly|successfully|also|then|again|now|currently|still) "
        r"(?=<shown>|(?:appear|show|display|contain|see|read|say)s?\b|added to |has the value )",
        "",
    ),
    (
        r"^(.*<q>.*?) (?:(?:correct|proper)ly (<shown>)"
        r"|(<shown>|appears?) (?:(?:correct|proper|successful|clear)ly|as expected))$",
        lambda found: found[0] if is_denial(found[0]) else f"{found[1]} {found[2] or found[3]}",
    ),
)

_WHERE = rf"(.*\S) ((?:on|in|of|from|at) (?!page|screen){_A_PAGE})"


def without_preamble(sentence: str) -> str:
    return rewritten(sentence, _PREAMBLES)


def without_asides(clause: str) -> str:
    clause = rewritten(clause, _IN_ANY_CLAUSE)
    return _without_page(rewritten(clause, _IN_AN_ACTION if is_action(clause) else _IN_A_CHECK))


def _without_page(clause: str) -> str:
    """As in `Click "Join" on the members page`. A check keeps it, or it would pass on the wrong page."""
    found = compiled(_WHERE).fullmatch(clause)
    if not found or _MATTERS.search(found[2]) or not (is_action(clause) or _ANY_PAGE.fullmatch(found[2])):
        return clause
    is_whole = compiled(rf"(?:{_ENDED}|<shown>|appears?|shows up|(?:en|dis)abled|\b(?:in|into) the \w+)$").search(
        found[1]
    )
    is_a_named_click = compiled("<click> ").match(clause) and found[2].startswith("on ")
    return found[1] if is_whole or is_a_named_click else clause
