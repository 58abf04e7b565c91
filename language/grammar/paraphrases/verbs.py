"""Puts the grammar's own verb in place of any other of its class, and supplies one that is left out."""

import re

from cuelog.language.grammar.paraphrases.modifiers import asserts_something
from cuelog.language.grammar.paraphrases.phrases import (
    Rule,
    compiled,
    each_of,
    in_quotes,
    is_action,
    is_denial,
    rewritten,
)
from cuelog.language.grammar.word_classes import LISTED

_STATE = "<shown>|hidden|(?:en|dis)abled|(?:un)?checked|selected|empty|required|focused|read-?only|expanded|collapsed"
_SAYS = (
    "(?:list|indicate|present|state|mention|report|render|hold|feature|reflect|announce|print|give|return|show|display"
    "|contain|include|say|read|ask)"
)
_MODAL = r"(?:(?:should|must|will) (?:not )?(?:now |then |also |still )?|does not )"
_START = r"^(?:<verify> )?"
_THE_SITE = r"(?:it|<the>(?:system|app|application|(?:web ?)?site|shop|store|ui|screen|browser|portal|web ?page))"
_CLICKED = r"(?:the )?(?:[\w-]+ ){0,2}<q>(?: [a-z]+){0,2}|(?:the )?(?:[\w-]+ ){1,4}(?:button|link|icon|tab)"
_CONFIRMING = r"confirm (?:(?:the )?(?:\w+ion|order|dialog) )?by "
_CARTS = "cart|basket|bag|wishlist|queue"
_MOST_REPEATS = 10
_COUNTS = {"twice": 2, "two times": 2, "three times": 3, "four times": 4, "five times": 5}
_ONCE = r"(?!.*\b(?:all|each|every|\d+|not|if|and|or|until)\b)"


def _each_cleared(found: re.Match[str]) -> str:
    names = re.split(r",? and |, ?", found[1])
    return "; ".join(f"clear the {name} field" for name in names) if len(names) > 1 else found[0]


def _repeated(found: re.Match[str]) -> str:
    count = _COUNTS.get(found[2].lower()) or int(found[2].split()[0])
    return "; ".join([found[1]] * count) if 0 < count <= _MOST_REPEATS else found[0]


_DOING: tuple[Rule, ...] = (
    # Click "Next" 3 times
    (
        rf"^((?:click|tap|press|hit) (?:(?! and | least| most| up to| than)[^,;])+) ({'|'.join(_COUNTS)}|\d+ times?)"
        r"(?: in a row| in succession)?$",
        _repeated,
    ),
    # Click the first book (Emma)
    (
        rf"^(<click>)(?: on)? (?:the )?(?:first|second|third|last) (?:{'|'.join(sorted(LISTED))}|item) "
        r"\((<name>)\)(?: to [a-z ]+)?$",
        r'\1 "\2"',
    ),
    # Choose a route from "Leeds" to "York"
    (
        r"^<choose> (?:<the>\w+ ){0,2}(?<!dropdown )from (<q>) (?:to|→|->) (<q>)$",
        r'select \1 from "From"; select \2 from "To"',
    ),
    # Change the town from "Leeds" to "York"
    (r"^((?:change|update|edit) .+) from (?:<q>|<name>|\d+) (?:to|→|->) (?=<q>$|<name>$|\d+$)", r"\1 to "),
    (r"^(?:increase|decrease|reduce|adjust) (?=<the><words> to \d+$)", "set "),
    # Click a genre (e.g., "Poetry")
    (r"^(<click>)(?: on)? (?:an?|any) (?:[a-z]+ ){1,3}\((?:e\.g\.|for example|such as|like),? (<q>)\)$", r"\1 \2"),
    # Leave the Alerts switch off
    (r"^(?:leave|keep) (.*(?:toggle|switch|checkbox)) (?:off|unchecked|unticked)$", r"uncheck \1"),
    # Leave the club by clicking "Leave" · Go to the rules via the "Rules" link
    (
        rf"^{_ONCE}(?!<type>|<see>|<choose>(?!.*<q>)|(?!go |navigate |open ).*(?:<q>| for | row ).* by )"
        rf"\w+ (?:.* )?by (?:clicking|pressing|tapping)(?: on)? ({_CLICKED})$",
        r"click \1",
    ),
    (
        rf"^{_ONCE}(?:go|navigate|open|return|log ?out|sign ?out|close|dismiss|submit|save|proceed|continue|clear) "
        r"(?:.* )?(?:using|via|through|with) ((?:(?!browser).)*\S (?:button|link|icon))$",
        r"click \1",
    ),
    # Go to the Rules page using the navbar
    (
        r"^(?:go to|navigate to|open) <the>(<name>|<q>)(?: page| section)? (?:using|via|through|from) <the>"
        r"((?:\w+ )?(?:navbar|menu|navigation|sidebar|header|footer))(?: bar)?$",
        r"click \1 in the \2",
    ),
    # I am on the home page of the club's site "https://club.test"
    (
        r"^(open|go to|navigate to|visit|launch|access|(?:am|is) (?:on|at))"
        r"(?!.*\b(?:tab|window|and|with|without|as|not|mobile|link|button|menu|folder|file|row)\b)"
        r" (?:[\w'-]+:? ){0,9}\(?(<url>)\)?(?: (?:of|in|on)(?: [\w'-]+){1,4})?$",
        lambda found: f"{found[1]} {found[2]}" if compiled("page|site|url|app").search(found[0]) else found[0],
    ),
    # Navigate to "Club" "Rules"
    (r"^(?:go|navigate) to (<q>) (?:[>→] |-> )?(<q>)$", r"click \1; click \2"),
    # Click the Members module
    (r"^(<click>|open|go to|navigate to)(?: on)? <the>(<name>) (?:module|widget|component|element)$", r'click "\2"'),
    # Scroll list to bottom
    (r"^scroll <the>(.+?) (?:down |up )?to <the>(top|bottom|end)$", r"scroll the \1 to the \2"),
    # Activate the "Join" button
    (
        rf"^{_ONCE}(?:use|activate|trigger|access|visit|launch|invoke|enter) "
        r"((?:(?! in | into | on ).)* (?:button|link))$",
        r"click \1",
    ),
    # The "Join" link is left clicked
    (r"^(.+) (?:is|gets|has been) (?:left[ -])?((?:double|right)[ -])?clicked(?: on)?$", r"\2click \1"),
    # Click the product name Build your own lamp
    (
        r"^click (?:on )?the (?:product|item|article|link|button)(?: name| title| named| called)? "
        r"((?-i:[A-Z])(?:(?! (?:in|on|at|from|under|and|next|to|button|link)\b)[\w '-])+)$",
        r'click "\1"',
    ),
    # Click Borrow on the first book. Of a later one, a card of another kind might upset the count.
    (
        rf"^(<click> (?:on )?(?!on )\S.*) (?:on|in|for|of|near|next to) (?:the )?(first|last) "
        rf"(?:{'|'.join(sorted(LISTED))})"
        r"(?: card| tile)?(?: \((<name>)\))?$",
        lambda found: f"{found[1]} in the {found[2]} card" + (f' containing "{found[3]}"' if found[3] else ""),
    ),
    # Move the focus away from the Town field
    (r"^(?:move (?:the )?focus (?:away from|out of)|tab (?:away from|out of)) (?=.*<box>$)", "press Tab in "),
    # Add Lamp to the cart · Remove "Lamp" from the basket
    (
        rf"^add <the>(?:(?:product|item) )?(<q>|<name>)(?: product| item)? to <the>(?:shopping )?({_CARTS})$",
        lambda found: f'click "Add to {found[2].lower()}" next to {in_quotes(found[1])}',
    ),
    (
        rf"^remove <the>(?:(?:product|item) )?(<q>|<name>) from <the>(?:shopping )?({_CARTS})$",
        lambda found: f'click "Remove" next to {in_quotes(found[1])} in the {found[2]}',
    ),
    # A verb alone is what its button says: Save · The user continues
    (r"^save (?:the |my )?changes$", 'click "Save changes" or "Save"'),
    (r"^(save|continue|finish|cancel)(?: (?:the |my )?(?:form|changes))?$", r"click \1"),
    (r"^add to (cart|basket|bag)$", r'click "Add to \1"'),
    # Click delete "Lamp"
    (r"^(<click>)(?: on)? (edit|delete|remove|view) (<q>)(?= in |$)", r"\1 \2 next to \3"),
    # Submit it
    (r"^submit(?: it)?$", "submit the form"),
    # Leave phone/fax blank
    (r"^leave <the>([a-z]+)/([a-z]+)(?: fields)? (?:blank|empty)$", r"clear \1; clear \2"),
    # Leave Town, Street and Floor empty
    (r"^leave (<name>(?:, <name>)+,? and <name>) (?:empty|blank)$", _each_cleared),
    # Leave the town, street and floor fields empty
    (
        r"^(?:leave|keep) (?:both )?<the>((?!all |other ).+) (?:fields|inputs) (?:\w+ly )?(?:empty|blank)$",
        _each_cleared,
    ),
)

_ARRIVING: tuple[Rule, ...] = (
    # The browser navigates to /join · Redirect to a URL containing /join
    (
        rf"^(?:(?:<verify> )?(?:{_THE_SITE}|<the>page) (?:should |will )?(?:navigate|go|move|redirect|route)e?s?"
        r"|navigates|(?:<verify> )?(?:<the>user |i )?(?:is |am |should be |should )?"
        r"(?:redirect(?:s|ed)?|taken|sent|routed))"
        r"(?: (?:me|the user|back))? to (?=.*<address>)",
        "should be redirected to ",
    ),
    (
        r"^should be redirected to <the>(?:url|page|address) (?:containing|that contains) (<address>)$",
        r"the URL contains \1",
    ),
    # The results page title is "Join"
    (r"(?:\bthe |^(?!<verify>|<see>))(?:(?!of |on |in )[\w-]+ ){1,2}page(?:'s)? (title|url)\b", r"the page \1"),
    # I stay on the join page (URL: /join)
    (r"(?<= )\((?:the )?url(?::| is| stays| remains)?(?: at| on)? (<address>)\)$", r"(\1)"),
)


def _each_state(found: re.Match[str]) -> str:
    return found[0] if is_denial(found.string) else f"{found[1]} " + " and is ".join(each_of(found[2]))


def _in_page_part(found: re.Match[str]) -> str:
    return f"the {'URL' if found[2] else 'page title'} contains {found[1]}"


_SEEING: tuple[Rule, ...] = (
    # Is the "Join" link visible?
    (rf"^(is|are) (.+?)(?: is)? ({_STATE})\?$", r"\2 \1 \3"),
    # A message such as "Welcome" is shown. To ask for those very words is only stricter, unless they must be absent.
    (
        r"(<message>)( (?:is|should be) <shown>| appears)?,? \(?(?:such as|like|e\.?g\.?|i\.?e\.?)[,:]? (<q>)\)?",
        lambda found: found[0] if is_denial(found.string) else f"{found[1]} {found[3]}{found[2] or ''}",
    ),
    # I should be told "Welcome"
    (
        _START + rf"(?:i |<the>user )?({_MODAL})?(?:be|am|is|are|gets?) "
        r"(?:told|informed|notified|warned|alerted|prompted|greeted|welcomed|presented|shown|offered)"
        r"(?: that| with| by| of)?:? (?=.*<q>)",
        r"\1see ",
    ),
    (
        rf"^({_MODAL})?(?:get|receive) "
        rf"(?=<the>(?:[a-z]+ ){{0,2}}(?:(?:error|success|warning|validation|toast|alert).*<q>|<q> <message>))",
        r"\1see ",
    ),
    # The summary indicates "Paid" · The dialog opens with the text "Paid"
    (rf"( {_MODAL}){_SAYS}:? (?=.*<q>)", r"\1show "),
    (
        rf"(?<=\S)(?<!the)(?<!see)(?<! of) {_SAYS}s:? (?=<the>(?:(?!is |are |should |in |on )[a-z]+ ){{0,3}}<q>)",
        " shows ",
    ),
    (
        r" (?:(?:should )?(?:load|open|appear)s?|(?:is|should be) (?:<shown>|loaded|opened)),? "
        r"(?:with|showing|displaying|containing|saying|and (?:shows|displays|contains|says))"
        r"(?: <the>(?:text|message))?:? (?=<the><q>)",
        " shows ",
    ),
    # The header shows the member's name: "Ada". A colon says that the quote is just that.
    (
        r"\b(shows?|see) <the><words>: (<q>)$",
        lambda found: (
            found[0]
            if is_denial(found.string) or asserts_something(found[0].partition(" ")[2])
            else f"{found[1]} {found[2]}"
        ),
    ),
    # The shop says "Paid"
    (_START + rf"{_THE_SITE} ({_MODAL})?shows? (?=.*<q>)", r"\1see "),
    # I see a title that says "Loans" · "Loans" is in the wiki title
    (r"\b(see an?) title (?:that )?(?:shows|says|saying) (<q>)$", r"\1 \2 heading"),
    (r"^(?:<verify> |see )?(<q>) (?:is|should be|appears) in the (?:(?:page|wiki|tab) title|(url))$", _in_page_part),
    # Two "Required" messages are shown
    (
        r"^((?:<verify> |<see> )?(?:exactly )?(?:\d+|two|three|four|five)) (?:(<q>) (?:validation )?messages"
        r"|elements with <the>(?:exact )?text (<q>))",
        r"\1 \2\3 texts",
    ),
    # The summary shows "Tax" as "5"
    (r"^(?:<verify> )?(the .+?) (?:should )?shows? (<q>) as (<figure>)$", r"\2 in \1 shows \3"),
    # Status displayed as "Paid" · The basket icon shows 2 items
    (r"(?<! is)(?<! be)(?<! not) (?:(?:is )?(?:displayed|shown)|shows|appears|is listed) as (<q>)$", r" is \1"),
    (r"\b(icon|badge|counter) (?:should |updates to )?(?:show|display)s? (\d+) items?$", r'\1 shows "\2"'),
    # Verify the heading as "Join" is displayed · The success dialog "Joined" is shown
    (r"\b(heading|header|<message>) as (<q> (?:is|should be) <shown>)$", r"\1 \2"),
    (r"\b(?:success|confirmation) (?:modal|dialog|popup) (<q>) ((?:is|should be) <shown>)$", r"\1 in the dialog \2"),
    # I see "Ada" as the owner
    (r"^(?:should |can )?see (<q>) as <the>(<words>)$", r"the \2 shows \1"),
    # The total "5" is displayed
    (
        _START + r"<the>((?:(?!no |not )[a-z]+ ){0,2}(?:total|price|amount|count|quantity|balance|number))(?: of)? "
        r"(<figure>) (?:is|should be) <shown>$",
        r"the \1 shows \2",
    ),
    # Error: No such member
    (
        r"^(?:<verify> |<see> )?<the>((?:(?:error|success|confirmation|toast|validation|warning) )?"
        r"(?:message|error|toast|alert|banner|notification|warning))(?:(?: <shown>)?:| -(?= (?-i:[A-Z]))) "
        r"((?:(?-i:[A-Z])|(?<=error: )(?!no |none |nothing )(?=\w+ \w+ \w))"
        r"(?:(?!<shown>|appears|<q>|should| <finite> .* and .* <finite>\b)[^()])+)$",
        lambda found: found[0] if is_denial(found.string[: found.start(2)]) else f'see the {found[1]} "{found[2]}"',
    ),
    # Welcome heading visible
    (
        rf"^((?!make |mark |keep |leave |.*\b(?:is|are|be|see|no|not|becomes?|remains?|stays?)\b).*"
        rf"(?:<q>|<control>|\b(?:form|table|modal|dialog|section|toast|menu|sidebar|message)))"
        rf"( not| still| now)? ({_STATE})\b(?= in | on | under | below | next to |:|$)",
        r"\1 is\2 \3",
    ),
    (rf"\b({_STATE}) (?:by default|initially|again)$", r"\1"),
    (r"\bdisabled \(gr[ae]yed out\)$", "disabled"),
    (r"\b(form|dialog|modal|popup|menu|panel|toast|banner) (?:hides|is dismissed)$", r"\1 disappears"),
    # The Town field keeps its value "Leeds"
    (r"\b(<box>) (?:should )?(?:retain|keep)s? (?:(?:the|its) (?:value|text) )?(<q>)$", r"\1 has the value \2"),
    # The box is checked and disabled
    (rf"\b(is|are|be) ((?:{_STATE})(?:<and>(?:{_STATE}))+)$", _each_state),
)


def with_plain_verbs(clause: str) -> str:
    if not compiled("<verify> ").match(clause) or is_action(clause) or compiled(_CONFIRMING).match(clause):
        clause = rewritten(clause, _DOING)
    return clause if is_action(clause) else rewritten(clause, (*_ARRIVING, *_SEEING))
