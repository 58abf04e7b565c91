"""Phrases that do something."""

import re

from cuelog.language.grammar.paraphrases.phrases import Rule, compiled, each_of, in_quotes
from cuelog.language.grammar.word_classes import LISTED, TRAITS

_QUALITY = "(?:(?:valid|invalid|correct|incorrect|wrong|existing|registered|any|dummy) )?"
_EXAMPLE = r"\((?:e\.?g\.?|for example|such as|like)?[,:]? ?(<q>)\)"
_PAIR = (
    rf"<the>{_QUALITY}(<label>|<q>(?: <box>)?)(?: (?:with|as|of|to be|=|-)| ?[:=])?(?: (?:the )?(?:value|text))? (<q>)"
)
_PAIRS = rf"(?:{_PAIR}(?:<and>| |$))+"
_FORM = r"(?:<the>(?:<words> )?(?:form|info|information|details|credentials|fields)(?: with| as| using|:) )?"
_TRAIT = "|".join(sorted(TRAITS))
_LISTED = "|".join(sorted(LISTED | {"item", "order", "row", "card"}))
_TRAIT_PAIR = rf"<the>({_TRAIT}):? (<name>|\d+)"
_VALUE = r"(?:[\w.+-]*[\d_@][\w.@!#$+/-]*(?: \d[\w-]*)*)"
_NO_VALUE = r"(?:<box>|<datum>|again|here|too|twice|once|now|manually|value|text|details|data|\w+(?:ly|ed|ing|tion|s))"
_LOGIN = r"(?!<figure>)<q>|[a-z][\w.-]*[\d_@][\w.@!#$-]*"
_PAGE = r"(?:[\w-]+ ){0,3}(?:page|screen|site|website|app|application|portal|url|homepage|dashboard)"


def _for_each_pair(listing: str, form: str) -> str:
    steps = "; ".join(form.format(field=pair[1], value=pair[2]) for pair in compiled(_PAIR).finditer(listing))
    return compiled(r"(?<=into )((?:first|last) name)(?=;|$)").sub(r'"\1"', steps)  # It is no ordinal.


def _typing(found: re.Match[str]) -> str:
    """Two quotes with only "as" between them, or nothing, do not tell the field from the value."""
    is_unclear = compiled(r"<q>(?: as| of| -)? <q>|\b(?:text|value|data|keyword|keys?|url) <q>").search(found[1])
    return found[0] if is_unclear else _for_each_pair(found[1], "type {value} into {field}")


def _choosing(found: re.Match[str]) -> str:
    is_unclear = compiled(r"<q>(?: \w+)? <q>|\b(?:<control>|radio|item|row|product|file|text|value) <q>").search(
        found[1]
    )
    return found[0] if is_unclear else _for_each_pair(found[1], "select {value} from {field}")


def _as_credentials(found: re.Match[str]) -> str:
    return f"type {in_quotes(found[1])} into username; type {in_quotes(found[2])} into password"


def _with_quoted_example(found: re.Match[str]) -> str:
    return found[0] if re.search(" (etc|or)$", found[2]) else f'{found[1]}"{found[2]}")'


_ADDRESSES: tuple[Rule, ...] = (
    # Enter the URL /join · Start at /join
    (r"^(?:enter|hit|type|launch|load) <the>(?:url|website|site|address)(?: as|:)? (<address>)$", r"open \1"),
    (r"^(?:the )?url is (?:entered|opened) (<address>)$", r"open \1"),
    (r"^(?:start (?:at|on|from)|(?:the )?browser is open(?:ed)? (?:at|on)) (?=.*<address>$)", "open "),
    (r"^navigate back to (?=the home ?page$|<address>$)", "go to "),
    (
        r"^((?:open|go to|navigate to|visit|launch|(?:am|is) (?:on|at)) )<the>(<address>) "
        r"(?:url|website|site|link|homepage|home page|application|app)$",
        r"\1\2",
    ),
    (r"^(open|go to|am on) <the>(?:<name>|<q>) (?:<word> )?page with (?:the )?url (<address>)$", r"\1 \2"),
    (rf"^on <the>({_PAGE} <address>)$", r"am on \1"),
    (r"^((?:open|go to|navigate to|visit|launch) .*<address>) (?:in|on|using) <the>(?:web )?browser$", r"\1"),
    # Use the browser's back button · The page is refreshed
    (r"^(?:use|<click>)(?: on)? <the>browser(?:'s)? (back|forward)(?: button| arrow)?$", r"go \1"),
    (r"^<click>(?: on)? <the>(back|forward)(?: button)? (?:on|in|of) the browser$", r"go \1"),
    (r"^<click>(?: on)? <the>(?:refresh|reload)(?: button)? (?:on|in|of) the browser$", "reload the page"),
    (r"^(?:go|navigate|move) (back|forward)(?:wards?|s)$", r"go \1"),
    (r"^(?:press|hit) f5 / \S+ to (?:refresh|reload)(?: the page)?$", "reload the page"),
    (r"^(?:go|navigate|return)(?: back)? to <the>previous page$|^(?:go|navigate) back (?:a|one) page$", "go back"),
    (r"^the page is (?:refreshed|reloaded)$", "reload the page"),
    (
        r"^(?:refresh|reload) <the>(?:current )?(?:page|browser) (?:\((?:f5|ctrl|cmd)[\w /+]*\)|again)$",
        "reload the page",
    ),
    (
        r"^wait for (?:the )?(?:ajax|network)(?: requests?| calls?)? to (?:finish|complete)$",
        "wait for the page to load",
    ),
    # Load the app at /join
    (r"^load <the>(?:app|application|page|site) at (?=<address>)", "open "),
    # I request /join · I visit the "/join" path
    (r"^request (?:the page )?(?=<url>$|/\S*$)", "open "),
    (
        r"^(?:access|open|go to|type|enter) (<url>|/\S*)(?: directly)? (?:via url|in <the>(?:address bar|browser))$",
        r"open \1",
    ),
    (r"^((?:open|go to|navigate to|visit) )<the>(<url>) (?:path|route|endpoint)$", r"\1\2"),
    # Go to the "Join" screen
    (r"^((?:open|go to|navigate to) <the><q>) (?:screen|view)$", r"\1 page"),
)

_FIELDS: tuple[Rule, ...] = (
    # Enter a town (e.g., Leeds)
    (rf"^((?:<type>|<choose>) [^(]*\((?:e\.g\.|for example),? )(<name>(?: [a-z]+)?|{_VALUE})\)", _with_quoted_example),
    (rf"^((?:<type>|<choose>|search) [^(]*?),? {_EXAMPLE}", r"\1 \2"),
    (r"^((?:<type>|<choose>) .*?),? (?:for example|e\.g\.|such as)[:,]? (?=<q>$)", r"\1 "),
    # Enter a town ("Leeds") and a street ("Kirkgate")
    (r"^<type> .* and .*$", lambda found: compiled(rf"(?<=[a-z] ){_EXAMPLE}").sub(r"\1", found[0])),
    # Enter ada / secret_1
    (rf"^enter ({_LOGIN}) / ({_LOGIN})$", _as_credentials),
    # Select Doctor: Dr. Ada Byron
    (r"^<choose> (<name>): ((?-i:[A-Z])[\w.' -]+)$", r'select "\2" from "\1"'),
    # Other verbs for a field: Send keys "a" to the Town field · Erase the text in the Town field
    (r"^send (?:keys )?(<q>) (?:<word> )?(?:to|into) (.*(?:<box>|element <q>))$", r"type \1 into \2"),
    (r"^set (<q>) (?:to|in|into) (the (?:field|input|inputfield) <q>)$", r"type \1 into \2"),
    (r"^add (<q>) to (the (?:field|input|inputfield) <q>)$", r"append \1 to \2"),
    (r"^(?:clear|delete|remove|erase) (?:all )?<the>(?:text|value|contents?) (?:of|in|from) (.*<box>)$", r"clear \1"),
    # The value is named too: Enter the postcode LS1 · Enter town "Leeds" and street "Kirkgate"
    (r"^<type> <the><label>(?: as|:)? (<q>) (?:in|into|to|on|inside) (?=.*(?:<box>|<q>)$)", r"type \1 into "),
    (rf"^<type> <the>(?:text|value|date|number|word|<datum>) ({_VALUE}) (?:in|into) ", r'type "\1" into '),
    (r"^<type> (?:the )?text (\w+) (?:in|into) ", r"type \1 into "),
    (rf"^<type> <the>{_QUALITY}(<datum>)(?: as|:)? ({_VALUE})$", r'type "\2" into \1'),
    (rf"^<type> <the>{_QUALITY}(user ?name|password)(?: as|:)? (?!{_NO_VALUE}$)(<word>)$", r'type "\2" into \1'),
    (rf"^<type> {_FORM}({_PAIRS})$", _typing),
    (r"^<type> (<q>) \((<datum>)\)$", r"type \1 into \2"),
    # Search with "otter" · Type Enter
    (r"^search (?:with|using|by) (<q>)$", r"search for \1"),
    (r"^search (?:for )?(<q>) (?:on|from|via|through) (?=<the>(?:<word> )?search <box>$)", r"search for \1 in "),
    (r"^type in (<q>)$", r"type \1"),
    (r"^type (enter|tab|escape)$", r"press \1"),
    (r"^leave (?:blank|empty) (?=the .*<box>$)", "clear "),
    (r"^(fill(?: in)?) the <word> (?=field <q> with )", r"\1 the "),
    (r"^send (?:the )?key (<q>) (?:in|to) ", r"press \1 in "),
    # Leave email and password blank
    (
        r"^(?:leave|keep) (?:both )?<the>((?:<datum>|<q> field)(?:<and>(?:<datum>|<q> field))*)"
        r"(?: fields?| inputs?)? (?:as )?(?:empty|blank)$",
        lambda found: "; ".join(f"clear {name}" for name in each_of(found[1])),
    ),
    # Sign in using the credentials "ada" / "secret"
    (
        r"^(?:log|sign) ?(?:in|(?:in ?to|on ?to) <the>(?:<word> )?(?:app|application|site|website|system|portal)) "
        r"(?:with|using|as) "
        rf"(?:{_QUALITY}credentials:? )?<the>{_QUALITY}(?:user ?name|e-?mail|user|login)?(?: as|:)? ?(<q>)"
        rf"(?:<and>| with | / | )<the>{_QUALITY}(?:password(?: as|:)? )?(<q>)$",
        r"log in as \1 with password \2",
    ),
    (
        rf"^<type> <the>{_QUALITY}(?:\w+ )?credentials:? \(?(<q>|[\w.@-]+) / (<q>|[\w.@!#$-]+)\)?$",
        r"type \1 into username; type \2 into password",
    ),
    # Search for a book named "Otters"
    (r"^search (?:for )?<the><word> (?:named|called|with (?:the )?name|by name) (<q>)$", r"search for \1"),
    (
        r"^(?:perform|do|run|make) an? (?:simple |basic |quick )?search (?:for|with)"
        r"(?: <the>(?:keyword|query|term))? (<q>)",
        r"search for \1",
    ),
    (r"^search for an? <word> with (<q>)$", r"search for \1"),
    (r"\b(with|enter|type) the (?:search )?term (?=<q>|\w+ in)", r"\1 "),
)

_CHOICES: tuple[Rule, ...] = (
    (
        r"^<choose> <the>(<q>(?:<and><q>)+) (?:chips|tags)$",
        lambda found: "; ".join(f"select {each}" for each in each_of(found[1])),
    ),
    # Select the country "Peru" from the list · Select the "Large" size
    (r"^<choose> <the>(?!checkbox|radio|file )<label>(?: as|:)? (<q>) (?:from|in) ", r"select \1 from "),
    (r"^<choose> (<q>) (?:as <the><words>|value|item) (?:from|in) ", r"select \1 from "),
    (rf"^<choose> {_TRAIT_PAIR} and {_TRAIT_PAIR}$", r"select \2 from \1; select \4 from \3"),
    (rf"^<choose> {_TRAIT_PAIR}$", r"select \2 from \1"),
    (r"^<choose> <the>(<name>) subcategory$", r"select \1"),
    (rf"^<choose> <the>({_TRAIT}) from <the>drop[ -]?down (<q>)$", r"select \2 from the \1 dropdown"),
    (r"^<choose> the (<q>) as (<q>)$", r"select \2 from \1"),
    (r"^switch the (language|theme|currency) to (<name>|<q>)$", r"select \2 from \1"),
    (r"^<choose> <the>option (<name>) (?=from |in )", r"select \1 "),
    (r"^<choose> <the>file (<q>) (?:for|in|to) ", r"upload \1 to "),
    (r"^(set .+ to) (\d\d? May \d{4})$", r'\1 "\2"'),
    (r"^(?:check|tick) off (?=<q>)", "check "),
    (r"^<choose> (<name>) as the (<q>)$", r'select "\1" from \2'),
    (r"^<choose> (<q>) as the (<q>) date$", r"set \2 to \1"),
    (r"^<choose> (<q>) (?=(?:below|above|under|next to) the )", r"click \1 "),
    (r"^answer (<q>) (?:to|for) (?:the question )?(<q>)$", r"select \1 from \2"),
    (r"^answer (<q>) with (<q>)$", r"set \1 to \2"),
    (r"^replace (<the><q>(?: (?:under|in) .+)?) with (<q>)$", r"type \2 into \1"),
    (r"^correct (?=<the><q>(?: field)? to <q>$)", "change "),
    (r"^(<type> <q>) under (<q>) for (<q>)$", r"\1 into the \2 column of the \3 row"),
    (r"^(<type> <q> (?:in|into) the <q>) boxes$", r"\1 field"),
    (r"^filter by (<q>)$", r"select \1"),
    (r"^<choose> the (<figure>) (?:tip|amount|plan|slot)$", r"select \1"),
    (r"^move (the .*slider) to (<figure>|\d+)$", r"set \1 to \2"),
    (r"^(?:add|type) (<q>) (?:to|at) the end of (.+)$", r"append \1 to \2"),
    (r"^switch (?:back )?to <the>(<name>) tab$", r'switch to the "\1" tab'),
    (r"^switch (?:back )?to (<q>)$", r"click \1"),
    (r"^<choose> colou?r (red|green|blue|yellow|orange|purple|pink|black|white|gr[ae]y)$", r'select "\1" from color'),
    (r"^(<choose> .*<q>.*) if (?:it is |it's )?not (?:already |yet )?(?:selected|chosen)$", r"\1"),
    (r"^((?:check|tick) .*?) \(?if (?:it is |it's )?not (?:already |yet )?(?:checked|ticked)\)?$", r"\1"),
    (rf"^<choose> <the>(<name>|<q>) ({_TRAIT})$", r"select \1 from \2"),
    (r"^(?:<choose>|check|tick) <the>(checkbox|radio button):? ((?-i:[A-Z])[\w ']*!?)$", r'check the "\2" \1'),
    (rf"^<choose> ({_PAIRS})$", _choosing),
    # Agree to the terms checkbox · Mark the "News" checkbox as checked
    (r"^(?:tick|check|mark) (?:on|off) (?=.*checkbox)", "check "),
    (r"^(?:accept|agree to) (?=.* checkbox$)", "check "),
    (r"^(?:mark|set) (.*checkbox(?: <q>)?) as (un)?(?:checked|ticked)$", r"\2check \1"),
    # Sort by "Price"
    (r"^sort (?:<the>(?:products|items|results|list) )?by (<q>|<name>(?: \([\w ]+\))?)$", r"select \1 from Sort"),
    # Attach the photo "a.png"
    (
        r"^(?:upload|attach) <the>(?:<word> )?(?:image|photo|picture|document|file)(?: named| called|:)? (<q>)",
        r"upload \1",
    ),
    (r"^(upload|attach) <the>(<q>) (?:file|image|photo|document)\b", r"\1 \2"),
)

_POINTER: tuple[Rule, ...] = (
    # Other tools' words: mouseover · click if exists · grab the value from
    (r"^mouse ?(?:over|hover) (?:on |to )?", "hover over "),
    (r"^click if exists (.*)$", r"click \1 if visible"),
    (r"^(<click>|hover)(?: on| over)? <the>h[2-6] (?:named|called|titled) ", r"\1 "),
    (r"^click exactly (?=<q>)", "click "),
    (r"^(<click>|hover)(?: on| over)? the title (?=<q>$)", r"\1 "),
    (
        r"^(?:grab|get|copy|read) (?:the )?(?:value|text) (?:from|of) (.*) and (?:save|store) it as (\S+)$",
        r"read \1 into \2",
    ),
    (r"^(?:perform|do) <the>((?:double[ -]|right[ -])?click|hover)(?: operation| action)? on ", r"\1 "),
    # Submit the search · Submit the join form
    (r"^submit (?=.* button$)", "click "),
    (r"^submit the search(?: query| term)?$", "press Enter"),
    (r"^accept (?:all )?(?:the )?cookies on the page$", "accept cookies"),
    (
        r"^(?:close|dismiss) <the>(<q>) (?:alert|toast|notification|banner)$",
        r'click "Close" next to \1 and expect \1 to be gone',
    ),
    (r"^click into ", "click "),
    (r"^submit (?:an? |the )?(?:empty|blank) form$", "submit the form"),
    # Click "Lend" on any book
    (rf"^(<click>)(?: on)? (<q>(?: button| link)?) (?:on|for) (?:any|an?) (?:{_LISTED})$", r"\1 the first \2"),
    # Click the + next to "Tags" · Click the third star · Tick "A" and "B" · Close the Help panel
    (r"^(<click>)(?: on)? (?:the )?([+×⋮…<>]|\.\.\.)(?= |$)", r'\1 "\2"'),
    (r"^(<click>)(?: on)? the (second|third|fourth|fifth|\d(?:nd|rd|th)) star$", r"\1 the \2 star icon"),
    (
        r"^((?:un)?tick|uncheck|click) (<q>(?:<and><q>)+)$",
        lambda found: "; ".join(f"{found[1]} {each}" for each in each_of(found[2])),
    ),
    (r"^close the (<name>|<q>) (?:panel|pane)$", r'click "Close" in the \1 section'),
    (r"^(<click>)(?: on)? (<name>)'s name$", r'\1 "\2"'),
    (r"^(?:submit|save) (the (?:<words>|<q>) form)$", r"click the form's submit button in \1"),
    # Place the cursor on "Help"
    (
        r"^(?:move|place|put|hover) <the>(?:mouse|cursor|pointer)(?: cursor| pointer)? (?:over|on|onto|to) ",
        "hover over ",
    ),
    (r"^move to (?=<the>element )", "hover over "),
    (r"^scroll back (?=up\b|down\b|to )", "scroll "),
    # Scroll down until you see "Help"
    (
        r"^scroll (?:the page )?(?:down |up )?(?:until|till) (?:i see |you see |(?:the )?page contains )?(.*?)"
        r"(?: is <shown>| appears)?$",
        r"scroll to \1",
    ),
    (r"^scroll (.+) into (?:the )?(?:active )?view(?:port)?$", r"scroll to \1"),
    (r"^scroll (down|up) (?:the )?page\b", r"scroll \1"),
    (
        r"^scroll (?:the page )?(?:down |up )?to (?:the )?(?:page )?(bottom|top|end)(?: of (?:the )?page)?$",
        r"scroll to the \1",
    ),
    (r"^(?:press|hit) <the>(up|down|left|right) arrow$", r"press the \1 arrow key"),
    # Press the key Tab · Press Tab on the keyboard
    (r"^((?:press|hit) .*) (?:on|from) <the>keyboard$", r"\1"),
    (r"^(?:press|hit) <the>key(?:board key)? (\S+)$", r"press the \1 key"),
    # Close the join dialog
    (
        r"^(?:close|dismiss) the (<words>|<q>) (dialog|modal|pop-?up)$",
        r"expect the \1 dialog to be visible; close the dialog",
    ),
)

RULES = (*_ADDRESSES, *_FIELDS, *_CHOICES, *_POINTER)
