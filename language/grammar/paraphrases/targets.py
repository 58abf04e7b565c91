"""Phrases that point at a thing."""

import re

from cuelog.language.grammar.paraphrases.phrases import Rule, compiled, is_denial

_NAMING = (
    r"(?:with|having|that has|which has|by) <the>(?:(?:visible|exact|link|label|button|inner|alt|placeholder) )?"
    r"(?:text|label|name|title|caption|wording|placeholder)(?: (?:of|as|is|equal to))?:?"
    r"|(?:named|labell?ed|titled|called) as|whose (?:text|label|name|title) is|namely"
)
_SAYING = (
    r"(?:[:,-]| [—–-]| :| as| of| like| saying| stating| reading| (?:that|which) (?:says|reads|states)"
    r"| with(?: <the>(?:text|message|content))?| containing(?: the)?(?: text)?):?"
)
# The role word of each kind of message. The others are plain text.
_MESSAGES = {"error": "error message", "alert": "alert", "toast": "toast", "notification": "toast"}
_MESSAGES |= {"banner": "banner", "snackbar": "toast", "success": "success message"}


def message(clause: str, words: str, quote: str) -> str:
    """What a message is about adds nothing to its very words. If it must not show, it must not show as anything."""
    if is_denial(clause):
        return f"the {quote} text"
    role = next((role for word, role in _MESSAGES.items() if word in words.lower().split()), "text")
    return f"the {quote} {role}"


def _where(found: re.Match[str]) -> str:
    """In a check, "present" is what is checked."""
    return f"{found[1]} " if compiled("(?:<click>|<type>|<choose>|hover) ").match(found.string) else found[0]


_IN_A_CHECK = r"^((?:<verify> |<see> |wait for |there <be> |.* (?:shows?|displays?|contains?) )?)"

RULES: tuple[Rule, ...] = (
    # Other ways to begin a check: See if "Paid" shows · The system displays "Paid"
    (r"^(verify|check|see|test|validate|confirm|assert) (?:if|whether)(?! .* or not)\b|^test that", "verify that"),
    (
        r"^((?:should|must|can|will) (?:not )?)?"
        r"(?:(?:be |is |am |are )?able to (?:see|view)|(?<=[dtn] )view(?= .*<q>| <name>$)|notice|observe"
        r"|(?:be|am|is|are) (?:shown|presented with|greeted with)(?= ))",
        r"\1see",
    ),
    (r"^((?:should|must|will) (?:not )?)?(?:get|receive) (?=<the>(?:<words> )?(?:<message>)\b.*<q>$)", r"\1see "),
    (
        r"^(?:<verify> )?(?:(?:it|system|the (?:system|app|application|(?:web)?site)) (?:should |must |will )?"
        r"(?:display|show|say)s?|displays|shows|says|(?:should )?display(?= <the>(?:<word> )?<message>)) (?=.*<q>)",
        "see ",
    ),
    (r"^check (?=<the>(?:<words> )?(?:message|error|notification|toast|warning):? <q>$)", "see "),
    # Words that add nothing to a target: Click at the edit icon located in the footer
    (r"^(<click>|hover) (?:on )?(?:to|at|onto|upon|over|on on) (?=the |<q>|(?-i:[A-Z])|.* <control>$)", r"\1 "),
    (
        r"\b(heading|header|button|link|field|box|input|dropdown)(?:'s)? (?:text|value|(?<=button )label)"
        r"(?= (?:is|should|must|to|contains?|says|reads|equals|change[sd])\b|$)",
        r"\1",
    ),
    (
        r"(<q>|<control>) (?:(?:that|which) is )?(?:located|present|available|displayed|shown|found) "
        r"(?=(?:in|on|under|next to|below|inside) )",
        _where,
    ),
    (r" (?:corresponding|belonging|related) to (?=<the>(?:<word> )?<q>)", " next to "),
    (r" (?:somewhere|anywhere) (?=(?:on|in) the page$)", " "),
    (r"\bwith (?:the )?aria-label (?=<q>)", "named "),
    (r"\bin the list of (<word>)$", r"in the \1 list"),
    (r"^(?:find|get) (?=<the>element (?:by|with) )", "see "),
    # Other role words: the web element · the nav item
    (
        r"^(button|dropdown|checkbox|heading|modal|dialog|popup|header|footer|sidebar|table) (?=<finite>\b|[a-z]+s\b)",
        r"the \1 ",
    ),
    (r"\bsearch (?:box|bar) (?=(?:labell?ed|named|called) <q>)", "field "),
    (r"\b(\d+|two|three|four|five) search results\b", r"\1 results"),
    (r"\b(?:html|web|dom|page) element\b", "element"),
    (r"(?<!top )(?<!side )(?<!left )\b(?:sub-?menu|nav|navigation|navbar) (?:item|entry|option)\b", "menu item"),
    (r"\b(first|second|third|last|\d\w\w) search result\b", r"\1 result"),
    (r"\b(error|success|warning) label\b", r"\1 message"),
    (r"\bfilter (?=(?:chip|tag|pill) <q>)", ""),
    (r"\b((?:of|in|on) the (?:first|second|third|last)) line$", r"\1 row"),
    (r"\b(dialog|modal|popup) has closed$", r"\1 is closed"),
    (r"\bthe flash (?=<q>)", "the message "),
    (r"(<q>) singleselect\b", r"\1 dropdown"),
    (r"\b(?:to|on) the left of (?=the |<q>)", "next to "),
    (r"^the (header|footer|sidebar) (<q> link)", r"the \2 in the \1"),
    (r"\bforth\b(?= <control>| item| row)", "fourth"),
    (r"(<q>) menu (?:trigger|toggle)\b", r"\1 button"),
    (r"\b(?:visible|following|expected) (?=(?:text|message|error)\b.*<q>)", ""),
    # Other ways to give a name: the button having the caption "Pay" · the "Pay" span
    (r"(<control>|element|section|dialog|modal) (?:with|having) <the>text (?:that|which) contains ", r"\1 containing "),
    (rf"(<control>|element|section|dialog|modal|item|box|input) (?:{_NAMING}) (?=<q>|(?-i:[A-Z]))", r"\1 named "),
    (r"(<q>) (?:command|span|div|control|widget|module|subcategory|role)\b", r"\1"),
    (r"\b(?:in|inside) an? (h[1-6])(?: (?:tag|element|heading))?$", r"in css=\1"),
    # What a message is about: the payment error message "Declined"
    (
        _IN_A_CHECK + rf"<the>((?:<words> )?<message>(?: <message>)?)(?:{_SAYING})? \(?(<q>)\)?",
        lambda found: found[1] + message(found.string, found[2], found[3]),
    ),
    (
        _IN_A_CHECK + r"<the>(<q>) ((?:<words> )?<message>(?: <message>)?)(?! (?:box|field|input|area|button|link))\b",
        lambda found: found[1] + message(found.string, found[3], found[2]),
    ),
    # "Paid" is shown on the site
    (r" (?:of|on|in) (?:the|this) (?:web ?site|site|application|app|web ?page|current screen)$", " on the page"),
)
