"""Cuts a sentence into clauses, and each into who does it and an order."""

import re
from typing import NamedTuple

from cuelog.language.grammar.paraphrases.phrases import Rule, compiled, is_action, rewritten
from cuelog.language.grammar.paraphrases.subjects import KEYWORDS, PERSON, with_known_subject

_VERBS = """click tap press hit enter type input fill write insert provide put give specify supply complete
    select choose pick check uncheck tick untick verify validate assert ensure confirm expect see view
    notice observe get receive open go navigate visit launch hover move scroll search set change update
    clear leave upload attach submit close dismiss switch wait send drag refresh reload log login sign
    use find locate turn land end perform keep mark accept delete do add start edit remove erase replace
    sort filter return""".split()  # noqa: SIM905
_ALSO_IN_NAMES = ("continue", "save", "request", "make", "access")
"""As in "Accept and continue", so no clause is cut before one."""
_STEMS = {
    form: verb
    for verb in (*_VERBS, *_ALSO_IN_NAMES)
    for form in (verb, f"{verb}s", f"{verb}es", f"{verb}ed", f"{verb}d", f"{verb}{verb[-1]}ed")
    if form not in ("seed", "does")
}
_STEMS |= {"went": "go", "chose": "choose", "wrote": "write", "sent": "send", "verifies": "verify"}
_STEMS |= {"verified": "verify", "specifies": "specify"}
_ONLY_PEOPLE_DO = (
    "continues|clicks|clicked|taps|enters|types|fills|selects|chooses|presses|hovers|verifie[sd]|validates|sees"
)
_FILLER = (
    r"(?:(?:just|simply|directly|then|now|also|again|manually|successfully|immediately|quickly|finally"
    r"|force(?= click)|have|has|will|(?:try|tries|attempts?|wants?"
    r"|needs?|proceeds?) to|(?:should|can|must)(?: be)?(?: able to)?(?= (?:click|enter|type|select|fill|tap|press))) )*"
)
_NEXT_CLAUSE = rf"(?:(?:<q>|{PERSON}) (?:is|should)\b|(?:{PERSON} )?(?:{'|'.join(_VERBS)})(?:s|es)? (?!<control>\b))"

_ENDINGS = r"(?: within [\d.]+ ?\w+| if (?:visible|shown|present)| \((?:tries|delay|may fail)[^)]*\))*$"
_TIME = r"(?:for )?(?:up to |at most )?(\d+ (?:seconds?|secs?))"


def _is_in_a_message(found: re.Match[str]) -> bool:
    return bool(compiled(r": (?!<q>)").search(found.string[: found.end()]))


_MARKUP: tuple[Rule, ...] = (
    (r"\s+", " "),
    (r"^((?:given |when |then |and )?)\[(?:web|ui|browser)\] ", r"\1"),
    (r"[<](https?://[^\s>]+)>", r"\1"),
    (r"^given that ", "given "),
    (r"\b(to|on) : ", r"\1 "),
    # After "Then", where one is is a claim.
    (rf"^then (?:i am|i'm|{PERSON} (?:is|are)) (?=(?:on|at) (?:the )?<url>(?: page)?$)", "then I should be "),
    (r"^(?:the )?test (?:should|must) ", ""),
    (r"^(?:step )?\d+[.:)] ", ""),
    (r"^(?:expect(?:ed)?(?: results?| outcome)?|assert(?:ion)?|verif(?:y|ication)|validate) ?: ", "verify that "),
    (r"^(click|tap|type|hover|select|press|open|go to|navigate to|visit): ", r"\1 "),
    (r"\b(?:open|launch|start) <the>(?:(?:google )?chrome|browser)(?: browser)?,? and ", ""),
    (r"\[(https?://[^\s\]]+)\]\(\1\)", r"\1"),
    (r"^((?:open|go to|navigate to|visit) (?:the \w+:? )?)\[[^\]]*\]\((https?://[^\s)]+)\)$", r"\1\2"),
    (r"(?<= )\[([a-z][\w ]*)\](?:\(https?://[^\s)]+\))?(?= |$)", r'"\1"'),
    (r"(<q>)\. (?=text\b)", r"\1 "),
    # Several sentences. After a colon, unquoted, they may all be one message.
    (
        rf"(<q>|[a-z]{{3}}|\d|\))[.!] (?=(?-i:[A-Z])|<q>)(?=(?P<plainly>{_NEXT_CLAUSE}|the |an? )|[^.]* <finite>\b)",
        lambda found: f"{found[1]}; " if found["plainly"] or not _is_in_a_message(found) else found[0],
    ),
    (r" (?-i:And|AND|Then) (?=(?-i:[a-z]))(?=<click>|<type>|<choose>|(?:un)?check)", "; "),
    (r" (?:->|→|=>|-) (?=verify|expect|check that|assert)", "; "),
    # Click "Join" — the browser lands on /home
    (
        r"^((?:<click>|open|navigate|go) .*(?:<q>|<address>)) [—–] (?=(?:the|an?) .*(?:<q>|<address>| <finite>\b))",
        r"\1; ",
    ),
    (r"\bwait for and click (?:on )?", "click "),
    (r"^(?:attempt|try) to (?=<q>$)", "click "),
    (r"\bwould like to see\b", "should see"),
    (rf"\bwaits? {_TIME} (for|until) (.*)$", r"wait \2 \3 within \1"),
    (
        r"\b(?:find|locate|look for|search for(?= .* (?:button|link) and)) "
        r"(?:and click |([^,;]+?),? (?:and|then|and then) click(?: on)? it$)",
        r"click \1",
    ),
    (
        r"\b(scroll (?:down |up )?to|hover (?:over|on)|wait for) ((?:(?! to | and )[^,;])+?),? "
        r"(?:and|then|and then) click(?: on)? it$",
        r"\1 \2; click \2",
    ),
    (r"\buse (the (?:<label> )?<box>) and (?:type|enter) (<q>)$", r"type \2 into \1"),
    (r"\b(?:clear and (?=type |enter )|(?:find|locate) and (?=<type>|<choose>|hover|(?:un)?check))", ""),
    (r"\bdrag (?:and drop )?(.+?) (?:and drop (?:it )?(?:on|onto|to|in|into)|on(?= <the><q>)) ", r"drag \1 to "),
    # Type "/join" into the address bar and press Enter
    (
        r"\b(?:type|enter|paste)s? (?:the url )?(<url>) (?:in|into) <the>(?:browser(?:'s)? )?(?:address|url) bar"
        r"(?:,? (?:and|then) (?:press|hit)(?:es|s)? enter)?",
        r"open \1",
    ),
    (r"^(?:clear|click|in) <the>(?:address|url) bar,? (?:and )?(?:type|enter) (<url>)$", r"open \1"),
    # Redirected to /join with the message "Welcome"
    (r"^(.*redirect\w* to <address>),? (?:with|showing|and (?:shows|displays)) (?=[a-z ]*<q>[a-z ]*$)", r"\1; see "),
    # Click "Lend", then "Confirm"
    (
        r"^((?:\w+ ){0,2}click (?:on )?(?:<q>|<name>)),? (?:and )?then (?=(?:<q>|(?!<click>|<choose>)<name>)$)",
        r"\1; click ",
    ),
    # Clear the Town field and type Leeds
    (r"\bclear (the (?:<label> |<q> )?<box>),? (?:and|then) (?:type|enter) (<q>|<name>)$", r"type \2 into \1"),
    # Enter Town: "Leeds"; Street: "Kirkgate"
    (r"^<type>:? <label>[:=] ?<q>(?:; <label>[:=] ?<q>)+$", lambda found: found[0].replace(";", ",")),
    (r"\bre-?(?=(?:enter|type)s? .*<q>)", ""),
    # Click "Find" or press Enter. Either way will do, so the first is taken.
    (r"^((?:\w+ ){0,3}?click .*?),? (?:or|/) (?:press|hit|navigate to|go to) (?:(?! and | then )[^,;])+$", r"\1"),
    (r"\b((?:press|hit) (?:enter|<q>)) (?:or|/) click (?:(?! and | then )[^,;])+$", r"\1"),
    (r"\bgoto\b", "go to"),
    (r"\b(?:is|am) navigating to\b", "go to"),
    (r"\bleft[ -](?=click)", ""),
    (r" if (?:prompted|asked)$", " if visible"),
    (r"\bfill-in\b", "fill in"),
    # If the cookie banner appears, click "Accept"
    (
        r"^if <the>(?:[a-z]+ ){0,3}(?:dialog|banner|pop-?up|modal|prompt|notice)(?: \(?<q>\)?)? "
        r"(?:appears|shows up|is <shown>),? (?:then )?(click (?:on )?<the>(?:<q>|<name>)(?: button)?)$",
        r"\1 if visible",
    ),
    # Click "Next" twice, then "Back" once
    (r"^(click .*(?:twice|times)),? (?:and )?then (?=<q>)", r"\1; click "),
    # Press Tab, then Enter
    (r"^((?:press|hit) [\w ]+),? (?:and )?then (?=(?:enter|tab|escape|space)$)", r"\1; press "),
    (r"\bshould'nt\b|\bshouldnt\b", "should not"),
)


def without_markup(sentence: str) -> str:
    return rewritten(sentence, _MARKUP)


class Clause(NamedTuple):
    joint: str
    lead: str
    """The words before its verb."""
    body: str


def split_clauses(sentence: str) -> tuple[list[Clause], str]:
    """Its clauses, and its endings."""
    # Inside a sentence, a verb with a capital more likely belongs to a name, as in "Save and Close".
    joint = compiled(rf"(; |(?:,? and then|,? then|,? and|,) (?=(?-i:[^A-Z]|I )){'(?=' + _NEXT_CLAUSE + ')'})")
    ending = compiled(_ENDINGS).search(sentence)
    assert ending
    pieces = ["", *joint.split(sentence[: ending.start()])]
    pairs = zip(pieces[::2], pieces[1::2], strict=True)
    return [Clause(before, *_lead_and_body(clause)) for before, clause in pairs], ending[0]


def split_statements(sentence: str) -> tuple[list[Clause], str]:
    """Also cuts between whole statements, as in `the total reads "5" and the tax reads "1"`, and before a last verb."""
    sentence = compiled(r",? (?:and|then|and then) (?=submit(?: it)?$)").sub("; ", sentence)
    place = compiled(rf"(?:{KEYWORDS}(?:in|inside|within|under|on|from) [^,]+, )?").match(sentence)
    assert place
    clauses, ending = split_clauses(sentence[place.end() :])
    clauses[0] = clauses[0]._replace(lead=place[0] + clauses[0].lead)
    parts = []
    for joint, lead, body in clauses:
        while found := compiled(
            r"(.*? <finite>\b.*?|.*(?:<q>|<address>|<shown>|abled))(?:<and>)((?:(?!<and>).)+ <finite>\b.*)"
        ).fullmatch(body):
            is_whole = compiled(r" <finite>\b|^redirect").search(found[1]) or is_action(found[1])
            if not is_whole or compiled(r"\b(?:if|when|unless|or)\b|error: \w").search(found[1]):
                break
            parts.append(Clause(joint, lead, found[1]))
            joint, lead, body = "; ", *_lead_and_body(found[2])
        parts.append(Clause(joint, lead, body))
    return parts, ending


def _lead_and_body(clause: str) -> tuple[str, str]:
    clause = with_known_subject(clause, _STEMS)
    found = compiled(rf"({KEYWORDS})({PERSON} )?({_FILLER})(\S*)(.*)").fullmatch(clause)
    assert found
    keywords, person, _, verb, rest = found.groups()
    # With no one to do it, "Selected items" begins a statement, and "Navigates to /home" tells what must happen.
    is_an_order = person or verb.lower() in _VERBS or compiled(_ONLY_PEOPLE_DO).fullmatch(verb)
    if is_an_order and verb.lower() in _STEMS:
        return keywords + ("I " if person else ""), _STEMS[verb.lower()] + rest
    if person and verb.lower() in ("should", "must", "can", "cannot", "do", "does", "don't", "am", "is", "are", "on"):
        return keywords + "I ", verb + rest
    return keywords, clause[len(keywords) :]
