"""Phrases that expect something."""

from cuelog.language.grammar.paraphrases.phrases import Rule, is_denial
from cuelog.language.grammar.paraphrases.targets import message
from cuelog.language.grammar.word_classes import LISTED

_PAGE = r"(?:<the>(?:[\w-]+ ){0,3}(?:page|url|screen|dashboard|homepage|route|path)(?: with (?:the )?url| at)?:? )?"
_WHO = r"(?:(?:i|we|you|it|<the>(?:user|page|browser|app|application|system|site)) )?"
_STANDS = r"(?:(?:to|should|must) )?(?:comes?|(?:is|be) listed)"
# Plainly a thing on the page, of which "listed" or "loaded" says only that it shows.
_SUBJECT = (
    r"^((?:<verify> |wait (?:until|for) )?(?:.*<q>(?: [a-z]+){0,2}?"
    r"|.* (?:<control>|dialog|modal|form|table|section|logo)|<the>(?:error|success) message))"
)
_SUM = "total|subtotal|tax|discount|price|amount|quantity|balance"
_SO_MANY = r"(?:exactly |at least |at most )?(?:\d+|two|three|four|five)"
_THINGS = r"(?!(?:column|cell|link|button|header|heading|field|image|icon|option|page|error|message|time)s\b)[a-z]+s"


def _members_of(holder: str) -> str:
    return "items" if holder.lower() == "list" else "rows"


_ADDRESSES: tuple[Rule, ...] = (
    # The user is taken to the members page (/members)
    (
        rf"^(?:<verify> )?{_WHO}(?:(?:should|must|will) )?(?:(?:is|am|are|be|gets?|was) )?(?:an? )?"
        r"(?:(?:successful|automatic)(?:ly|ally)? )?"
        r"(?:redirect(?:s|ed|ion)?(?: back)? to|(?:taken|directed|brought) to|end up (?:on|at)|land(?:s|ed)? (?:on|at)"
        rf"|returns to|(?:stays?|remains?|still) (?:on|at)) {_PAGE}\(?(<address>)\)?(?: page| path)?$",
        r"should be on \1",
    ),
    (
        rf"^<verify> {_WHO}(?:(?:is|am|are) (?:on|at)|(?:is |has )?navigat(?:es|ed|ion) to) {_PAGE}\(?(<address>)\)?$",
        r"should be on \1",
    ),
    (rf"^(?:<verify> )?{_WHO}(?:is|am|are|should be) navigated to {_PAGE}(<address>)(?: page)?$", r"should be on \1"),
    (r"^(?:<verify> )?the (?:current |url )?path (?:is|should be) (<address>)$", r"should be on \1"),
    (r"^(?:should |can )?see <the>(?:<name> |<q> )?page with <the>url (<address>)$", r"verify that the URL is \1"),
    # Other words for the address and the title: the URL of the page · the window title
    (r"^(?:should |can )?see <the>(<q>) as <the>(page title|title|heading|url)$", r"verify that the \2 is \1"),
    (r"\bpage header(?= (?:is|should be|to be) <q>$)", "heading"),
    (r"\bpage header\b", "header"),
    (
        r"\burl of the (?:current )?page\b|\b(?:website|site|web page|current page) url\b|\baddress bar(?= (?:sh|con))",
        "URL",
    ),
    (
        r"\btitle of (?:the )?(?:current |web )?page\b|\b"
        r"(?:website|site|window|document|web ?page|current page) title\b",
        "page title",
    ),
    (
        r"\b(url|page title) (?:((?:should|must)(?: not)?|to) have|has) (?:the text )?(\S+)(?: in it)?$",
        r"\1 \2 contain \3",
    ),
    (r"\burl (?:changes|updates) to (?:contain|include) ", "URL contains "),
    (r"\burl (?:has changed|changes|changed|updates|is changed|is updated) to ", "URL should change to "),
    (
        r"^(?:<verify>|(?:should |can )?see) <the>(?:current )?(page title|url)(?: as|:| to be)? (<q>)"
        r"(?: is <shown>)?$",
        r"verify that the \1 is \2",
    ),
    (
        r"^(?:should be|am|is) (?:on|(?:redirected|taken|navigated) to) <the>(?:next |new )?page "
        r"(?:titled|with <the>title) (<q>)$",
        r"the page title is \1",
    ),
    # I should be on a page showing "Paid"
    (r"^should be on a page (not )?(?:showing|containing|saying|with the text) (<q>)$", r"should \1see \2"),
    (
        r"^(?:<verify> )?(?:there are )?no errors (?:are <shown> )?in <the>(?:browser )?console$",
        "expect no console errors",
    ),
    (r"\b(url (?:is|should be)) exactly:? (?=<address>$)", r"\1 "),
    (r"\burl (?:starts|should start|begins) with (?=<url>$)", "URL contains "),
    (r"^(?:should |can )?see the (page title|url) containing (<q>)$", r"verify that the \1 contains \2"),
    # I get a 404 response
    (
        r"^(?:should )?get an? (<q>|\d{3}) (?:http )?(?:response|status)(?: code)?$",
        r"verify that the page status is \1",
    ),
)

_PRESENCE: tuple[Rule, ...] = (
    # Other ways to ask: Verify that you cannot see "Paid" · Verify the presence of "Paid" · Look for "Paid"
    (
        r"^(?:(?:should|must|can|will) )?see (?:that )?(?=.* (?:is|are|contains|has|shows|should|equals|appears?) )",
        "verify that ",
    ),
    (r"^<verify> (?:i|we|you|<the>user) (?:cannot|can't|(?:can|should|do|does) not|don't) see ", "should not see "),
    (r"^<verify> (?:for )?<the>(?:presence|visibility|existence|display) of (.+)$", r"verify that \1 is visible"),
    (r"^(?:check|look) for (?=.*<q>)", "wait for "),
    (r"^(?:validate|ensure) (?=<the><q>(?: success| <message>| <control>)*$)", "verify "),
    (r"^(<see> .*(?:<message>)) (?:beginning|starting) with (?=<q>$)", r"\1 containing "),
    (r"\bthe following (<control>) ((?:is|should be) <shown>):? (<q>)$", r"the \3 \1 \2"),
    (r"^there is an? (required|disabled) (field|button) (<q>)$", r"the \3 \2 is \1"),
    (r"\b(table|list|grid) renders (?=\d)", r"\1 has "),
    (r"^(should )?get (?=(?:exactly |at least |at most )?\d+ results$)", r"\1see "),
    (
        r"^(?:<verify> )?at least one (header|footer|sidebar|menu) (link|button|image) (?:is|should be) <shown>$",
        r"expect at least 1 \2 in the \1",
    ),
    (r"^(?:should |can )?see <the>validation (?:message|error) for (?=.*<box>$)", "see an alert next to "),
    # What a thing holds: The number of rows is 3 · The dialog opens with the title "Pay"
    (
        r"^(?:<verify> )?the (?:number|count) of (rows|items|links|buttons|cards|options)( in .*)? "
        r"(?:is|should be|equals) (\d+)$",
        r"expect \3 \1\2",
    ),
    (
        r"^(?:<verify> )?(the .*(?:table|list)) (?:should )?(?:contains?|has|have|shows?) an? "
        r"((?:row|item) (?:with|containing|for) <q>)$",
        r"see the \2 in \1",
    ),
    (
        r"^(?:<verify> )?<the>(?:modal|dialog|popup) (?:opens|appears|is <shown>) with (?:the )?"
        r"(?:title|heading|text|message) (<q>)$",
        r"see \1 in the dialog",
    ),
    (
        r"^(?:<verify> |see )?<the>(header|footer|sidebar|menu|dialog|form) (?:has|contains|should have) "
        r"<the>((?:link|button) named <q>)$",
        r"see the \2 in the \1",
    ),
    # Whatever a table or a list is said to hold, it holds as rows or items.
    (
        rf"^((?:<verify> |(?:should |can )?see )?{_SO_MANY}) {_THINGS} (in <the>(?:<words> |<q> )?(table|grid|list))$",
        lambda found: f"{found[1]} {_members_of(found[3])} {found[2]}",
    ),
    (
        rf"\b(table|grid|list)( (?:should )?(?:contains?|has|have|shows?) {_SO_MANY}) {_THINGS}$",
        lambda found: f"{found[1]}{found[2]} {_members_of(found[1])}",
    ),
    (r"^there (?:is|are|should be) no (?:records|rows|entries) in <the>(table|grid)$", r"expect 0 rows in the \1"),
    # I see an H2 with the title "Loans" · The heading "Loans" (level 2) is shown
    (
        r"^(?:expect to |should |can )?see <the>(h[1-6]) (?:with the (?:title|text) |saying )?(<q>)$",
        r"see \2 in css=\1",
    ),
    (r"^<the>heading (<q>) (?:\(level ([1-6])\) is <shown>|is <shown> with level ([1-6]))$", r"see \1 in css=h\2\3"),
    # What the quote is: I see the words "Paid" · I see the total "5"
    (r"^(<see>) <the>page heading (?=<q>)", r"\1 the heading "),
    (r"^(<see>) <the>(?:<word> )?(?:words?|string|name|username|email|title)(?<!page title) (?=<q>)", r"\1 "),
    (
        rf"^(?:should |can )?see <the>((?:<word> )?(?:{_SUM}|count|status))"
        r"(?: as| of|:)? (<q>)$",
        r"verify that the \1 shows \2",
    ),
    (r"\b(?!page|tab|window|browser|site|document)<word> (?:title|name) (?=<q> (?:is|should be) <shown>)", ""),
    # Other words for showing: I should find "Paid" · "Lamp" is added to the cart
    (r"^(should (?:not )?)find (?=<q>)", r"\1see "),
    (r"^(<see>) (<q>) as an? (<control>|item)\b", r"\1 the \2 \3"),
    (r"^(<see>) (<q>) as <the>((?:<word> )?<message>)$", r"\1 the \3 \2"),
    (r"^(?:<verify> )?(<q>) appears as an? (?:new )?(item|row) (?=in the )", r"see the \1 \2 "),
    (r"^(<see>) the text ((?-i:[A-Z][A-Z ]+))$", r'\1 "\2"'),
    (r"^(<q>|<name>) disappears from (the .+)$", r"wait for \1 in \2 to be gone"),
    # I see "No loans" with a "Borrow" button
    (r"^((?:should |can )?see) (<q>) with an? (<q> (?:button|link))$", r"\1 \2; \1 the \3"),
    (r"^(<see> .*<q>) listed\b", r"\1"),
    (r"^(wait for .*) to (?:show|display)$", r"\1 to appear"),
    (
        r"^(<q>|the .*<q>.*) (?:is|should be|has been|gets) added to (the (?:shopping )?(?:cart|basket))$",
        r"verify that \1 is in \2",
    ),
    (r"^(\d+ (?:rows|items|results|cards|links|buttons) (?:are|should be) <shown>)", r"verify that \1"),
    (r"^(error|alert|toast|message) <shown>: (?=<q>)", r"see the \1 "),
    # The "Help" tab is active
    (r"^(<verify> )?(.* tab) (<be>) active$", r"\1\2 \3 selected"),
    (r"^(<verify> )?(.* button(?: <q>)?) (?:is|should be) inactive$", r"\1\2 is disabled"),
    # The Town field shows the error "Required" · I see a warning dialog titled "Pay"
    (
        r"^(?:<verify> )?(the .*field|<the>field <q>) (?:should )?(?:shows?|displays?|ha(?:s|ve)) "
        r"<the>(?:(?:validation |inline )?error(?: message)? (<q>)|(<q>) error message)$",
        r"see \2\3 next to \1",
    ),
    (r"^(<see>) <the><words> (?:modal|dialog|popup) named (<q>)$", r"\1 \2 in the dialog"),
    (r"^(?:<verify> )?the page (?:should have|has) an? (footer|header|sidebar) containing (<q>)$", r"see \2 in the \1"),
    # "Paid" is shown again · "Paid" gets displayed · the "Pay" dialog pops up
    (r"^wait on (?=<the>element )", "wait for "),
    (r"^find (?:an? )?(?=(?:<control> named )?<q>$)", "see "),
    (r"(<q>.* (?:<shown>|appears?)) (?:again|to (?:the )?user|to me)$", r"\1"),
    (r"\b(?:gets?|got|has been|have been|was) (?=<shown>|(?:en|dis)abled|selected|checked)", "is "),
    (
        _SUBJECT
        + r" (<be>) (?:seen|rendered|listed|found|presented|existing|appeared|appearing|display|displaying|available"
        r"|loaded)\b(?= on | in | under |$)",
        r"\1 \2 visible",
    ),
    (
        _SUBJECT
        + r" (?:has appeared|appeared|pops up|comes up|displays|shows|should (?:display|show|pop up))(?= on | in |$)",
        r"\1 is visible",
    ),
    # A state that takes two checks: clickable
    (r"\b(<be>) clickable$", lambda found: found[0] if is_denial(found[1]) else f"{found[1]} visible and is enabled"),
    (r"\b(exists|appears) and (?=(?:en|dis)abled$)", r"\1 and is "),
    (r"\b(is|are|should be) (<shown>) and clickable$", r"\1 \2 and is enabled"),
    # The verb is missing, or said twice: I see "Paid" displayed · "Paid" displayed
    (r"^(<see> .*?)(?: is| being)? <shown>(?= on | in |$)", r"\1"),
    (
        r"^(?:should |can )?see (.*<q>.*?) (?:as )?(selected|checked|unchecked|disabled|enabled)$",
        r"verify that \1 is \2",
    ),
    (
        r"^((?:<verify> )?<the>(?:<q>(?: [a-z]+){0,2}?|(?:<name> <control>|<name> section)))(?<! is)(?<! be)(?<! not)"
        r"(?<! are) (not )?(<shown>)(?= on | in |$)",
        r"\1 is \2\3",
    ),
    # An error message appears: "Declined"
    (
        r"^(?:<verify> )?<the>((?:<words> )?<message>)"
        r" (?:(?:is|should be|must be|will be) <shown>|(?:should )?appears?|(?:should )?displays?|pops up)"
        r"(?:[:,]| -| as| saying| stating| reading| that says| with(?: <the>(?:text|message))?)?:? \(?(<q>)\)?$",
        lambda found: f"see {message(found[0], found[1], found[2])}",
    ),
    (r"^(the <q> (?:text|error message|success message|toast|alert|banner))$", r"see \1"),
    # There is no "Paid" badge
    (r"^(<verify> )?there (?:is|are|should be) no (.*<q>.*?)(?: <shown>)?$", r"should not see \2"),
    # "No results message is shown" may mean either.
    (
        r"^(<verify> )?no (<q>.*|error message|error|alert|toast|dialog|modal|popup) (?:is|are|should be) <shown>"
        r"((?: on | in ).*)?$",
        r"should not see the \2\3",
    ),
    (
        r"^(?:<verify> )?<the>page (?:should )?(?:contains?|shows?|displays?|has|have|includes?):? (?=<the><q>)",
        "see ",
    ),
)

_CONTENT: tuple[Rule, ...] = (
    # Other words for "shows" and "is": is displaying · changes to · defaults to · is filled with
    (r" (?:is|are) (?:displaying|showing|containing) (?=<q>|\d)", " shows "),
    (r" mention(s?) (?=<q>)", r" show\1 "),
    # "Ada" is listed before "Bo"
    (r"^((?:<verify> )?)(<name>) (is listed (?:before|after|above)) (<name>)$", r'\1"\2" \3 "\4"'),
    (r"(<q> <be> listed) above (<q>)$", r"\1 before \2"),
    (
        rf"^(?:<verify> )?(<q>) (?:{_STANDS}|(?:to |should )?appears?) before (<q>)$",
        r"expect the page to show \1, \2 in that order",
    ),
    (rf"^(?:<verify> )?(<q>) {_STANDS} after (<q>)$", r"expect the page to show \2, \1 in that order"),
    (r"\b(says?|reads?|shows?|displays?|contains?|includes?|is|be)[,:] (?=<q>)", r"\1 "),
    (
        r" (?:should |will )?(?:changes?|(?:is |be )?(?:changed|updated)|updates?|reverts?|switches|turns?)"
        r"(?: back)? (?:to|into)(?: show| read)? (<q>|\d+)$",
        r" should be \1",
    ),
    (r" (?:should )?defaults? to (<q>|\d+)$", r" should have the value \1"),
    (r" (?:is|should be) (?:(?:pre-?)?(?:filled|populated)) with (<q>)$", r" should have the value \1"),
    (r" (?:matches|should match) (?:the )?value (<q>)$", r" should have the value \1"),
    (r" (?:does|should) not match (?:the )?value (<q>)$", r" should not have the value \1"),
    (r" (match(?:es)?) the text (<q>)$", r" equal \2"),
    (r" (?:is|should be) equals?(?: to)? (?=<q>|\d)", " should be "),
    (r"\b(?:have|has) (?:the )?(?:text as|exact text) (?=<q>)", "equal "),
    (r"\b(?:have|has) (?:the )?content (?=<q>)", "contain "),
    (r"(<q>) not (contain|match)e?s\b", r"\1 does not \2"),
    # The selected option is "Peru" · The dropdown lists the options "Peru", "Chile"
    (
        r"^(?:<verify> )?the selected (?:option|value)(?: text)? (?:is|should be) (<q>)$",
        r"verify that the dropdown has \1 selected",
    ),
    (
        r"\b(shows?|displays?|contains?|includes?) (?:an? )?(?:text|message|the words?|the string|string):? (?=<q>)",
        r"\1 ",
    ),
    (r"\b(shows?|displays?|contains?|includes?) (?:the word ([\w-]+)|<the>(<name>) (?-i:word|text))$", r'\1 "\2\3"'),
    (r"\b(shows?|displays?|contains?|says?) the (<q>) text$", r"\1 \2"),
    (r"\b(?:shows?|displays?) (?:a |the )?count of (\d+)$", r"show \1"),
    (
        r" (?:shows|should show|has|should have) (<q>) "
        r"(?:as selected|selected by default|as (?:the|its) selected (?:option|value))$",
        r" should have \1 selected",
    ),
    (r"^((?:verify|validate|assert) (?!.* (?:is|be|are|not) ).+) as (<q>)$", r"\1 is \2"),
    (
        r"((?:dropdown|field|select)(?: <q>)?(?: should(?: not)?)?) (?:contains?|has|have|includes?|shows?|lists?) "
        r"<the>(?:following )?options?:? (?=<q>)",
        r"\1 offer ",
    ),
    (
        r"^(<q>) (<be>) (?:contained|included) in (.+)$",
        lambda found: f"{found[3]} {'should not' if is_denial(found[2]) else 'should'} show {found[1]}",
    ),
    (
        r"^(?:<verify> )?(?:<the>option )?(<q>) (?:is|should be) selected "
        r"(?:in (?=.*dropdown$)|as (?=the <word>$|<q>$))(.*)$",
        r"verify that \2 has \1 selected",
    ),
    # The status shows "Paid", not "Due"
    (
        r"^(?:<verify> )?(.+) (?:shows|displays|reads) (<q>),? (?:not|and not|instead of|rather than) (<q>)$",
        r"\1 shows \2; \1 does not show \3",
    ),
    # WebdriverIO's: the attribute "role" from element "#a" is "note" · does not contain any text
    (
        r"\bthe attribute (<q>) (?:from|of) (.+) is( not)? (<q>)$",
        r"\2 should\3 have the attribute \1 equal to \4",
    ),
    (r"\b(?:does not|doesn't) contain any text$", "is empty"),
    (r"(<q>) contains any text$", r"\1 is not empty"),
    (r"\b(shows?|displays?) <the>(<q>) (?:badge|label|tag)$", r"\1 \2"),
    # The header shows "Loans" with a "New" badge
    (r"^(?:<verify> )?(.+) (?:shows|displays) (<q>) with <the>(<q>) (?:badge|label|tag)$", r"\1 shows \2; \1 shows \3"),
    (r"^is (?:the contents? of )?(.+) equal to (<q>)\?$", r"verify that \1 is \2"),
    # "Emma" has the status "Lent" · The "Emma" loan shows "Due"
    (r"^(?:<verify> )?(<q>) (?:has (?:the )?status|is listed as) (<q>)$", r"the row containing \1 shows \2"),
    (
        rf"^(?:<verify> )?the (<q>) (?:{'|'.join(sorted(LISTED))}|route|plan|order|event) (?:shows|to show) (<q>)$",
        r"the card containing \1 shows \2",
    ),
    # The basket shows a quantity of 2
    (
        rf"^(?:<verify> )?(the \w+) (?:shows|displays|has) an? ({_SUM}) of (<figure>|\d+)$",
        r"the \2 in \1 shows \3",
    ),
    # The Town field has the placeholder "Leeds"
    (
        r" (?:should )?(?:contains?|has|have|shows?|displays?) <the>placeholder(?: text)?(?: of)? (<q>)$",
        r' should have the attribute "placeholder" equal to \1',
    ),
    # The selected language is "English"
    (r"^(?:<verify> )?the selected (<word>) (?:is|should be) (<q>)$", r"the \1 dropdown has \2 selected"),
    # The "Help" link goes to /help
    (r"\b(link.*?)(?:'s)?(?: href)? (?:goes|should go|navigates|resolves) to (<address>)$", r"\1 should lead to \2"),
)

RULES = (*_ADDRESSES, *_PRESENCE, *_CONTENT)
