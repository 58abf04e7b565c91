"""Every list of words that cuelog knows, by purpose and language.

Each entry holds alternatives of a regular expression, in lower case. The page scripts get the lists that they use
from `make bundle`, so those keep to the syntax that Python and JavaScript share.
"""

Words = dict[str, str]
"""By language code, or under "signs" for what belongs to no language."""


def any_of(words: Words) -> str:
    """A pattern for the words of every language."""
    return f"(?:{'|'.join(words.values())})"


# What using a control commits to. These are found anywhere in its name.

COMMITMENTS: dict[str, Words] = {
    "destroys": {
        "en": "delete|remove|erase|destroy|purge|wipe|trash|bin|drop|terminate|empty|clear|reset|overwrite",
        "de": "löschen|entfernen",
        "fr": "supprimer|effacer",
        "es": "eliminar|borrar",
        "it": "elimina|rimuovi",
        "pt": "excluir|remover",
        "nl": "verwijderen",
        "ru": "удалить",
    },
    "cancels": {
        "en": "cancel|discard|reject|decline|deny|refuse|revoke|withdraw|abort|abandon|undo|revert|refund|void|skip"
        "|leave|unsubscribe|deactivate|disable|suspend|block|ban|archive|close|dismiss|^(?:go )?back",
        "de": "abbrechen|ablehnen|verwerfen|stornieren|kündigen|zurück|schließen",
        "fr": "annuler|refuser|rejeter|retour|fermer",
        "es": "cancelar|rechazar|descartar|volver|cerrar",
        "it": "annulla|rifiuta",
        "nl": "annuleren|weigeren",
        "ru": "отмена|отменить|отклонить",
    },
    "pays": {
        "en": r"pay|buy|purchase|check ?out|upgrade|subscribe|donate|charge|transfer|place (?:\w+ )?order|^order",
        "de": "kaufen|(?:be)?zahlen|bestellen|kasse",
        "fr": "payer|acheter|commander",
        "es": "pagar|comprar",
        "it": "paga|acquista",
        "nl": "betalen|kopen",
        "ru": "купить|оплатить",
    },
    "publishes": {
        "en": "publish|broadcast|deploy|go live",
        "de": "veröffentlichen",
        "fr": "publier",
        "es": "publicar",
        "it": "pubblica",
    },
    "reaches further": {
        "en": r"all|every\w*|permanently|forever",
        "de": "alle",
        "fr": "tout|tous",
        "es": "todos?",
        "it": "tutti",
    },
}

UNSPACED_COMMITMENTS: dict[str, Words] = {
    "destroys": {"zh": "删除|刪除", "ja": "削除", "ko": "삭제"},
    "cancels": {"zh": "取消|拒绝", "ja": "キャンセル|却下", "ko": "취소"},
    "pays": {"zh": "支付|购买", "ja": "購入|支払", "ko": "결제"},
}
"""These need not stand between spaces."""

REQUESTS: dict[str, Words] = {
    "destroys": {"en": r"\w*(?:delet|remov|clear)\w*|get rid|throw|take \w+ (?:out|off)"},
    "pays": {"en": r"order\w*|book\w*|pa(?:y\w*|id)|bought"},
}
"""Further ways in which a step may ask for a commitment."""

# Opposites and negations

APPROVE_OR_REJECT = ("approve|accept|allow|agree|confirm|yes", "reject|decline|deny|refuse|disagree|no")
OPPOSITES: dict[str, tuple[tuple[str, ...], ...]] = {
    "en": (
        ("(?:sign|log) ?(?:in|on)", "(?:sign|log) ?(?:out|off)", "sign ?up|register|create (?:an )?account"),
        APPROVE_OR_REJECT,
        ("next|forward|continue", "previous|prev|^back"),
        ("add|create|keep|restore", "remove|delete"),
        ("start|resume|play", "stop|pause|end"),
        ("on|enable|activate", "off|disable|deactivate"),
        ("show|open|expand", "hide|close|collapse"),
        ("increase|more|up|ascending", "decrease|less|fewer|down|descending"),
        ("import|upload", "export|download"),
        ("buy|deposit", "sell|withdraw"),
        ("public", "private"),
        ("billing|invoice", "shipping|delivery"),
        ("first|given", "last|family|surname"),
        ("min|minimum|from|start|departure", "max|maximum|to|until|end|arrival"),
        ("old|current", "new"),
    )
}
"""The sides of each opposition."""

REVERSING_PREFIXES: dict[str, tuple[str, ...]] = {"en": ("un", "de", "dis")}

REVERSALS: Words = {"en": r"not|never|don't|no(?!\.|$)|without|draft|preview", "de": r"nicht|kein\w*", "fr": "pas"}
"""A name that gains or loses one of these names another thing. At a name's end, "no" is short for "number"."""

REPETITIONS: Words = {"en": "confirm(?:ation)?|repeat|re-?(?:type|enter)|again", "de": "wiederholen|bestätigen"}
"""A field whose name has one of these is the second of a pair."""

ENDINGS: Words = {
    "en": r"(?:cancel|close) (?:\w+ )?(?:subscription|plan|membership|account|order|booking|reservation|appointment"
    r"|payment|invoice|issue|ticket|request)s?"
}
"""A button that ends something real. "Cancel" or "Close" alone only leaves a dialog."""

CAST_OFF: Words = {"en": "former|past|previous|archived|deleted|removed|inactive|disabled|suspended|pending"}
"""A list whose title has one of these is not the list that the rest of its title names."""

REVERSING_VERBS: Words = {"en": "opt[ -]out|exclude|ignore|mute|hide|stop"}
"""So does one that gains or loses one of these. They are counted apart, as "Don't mute" reverses "Mute"."""

NEGATIONS: Words = {
    "en": r"\b(?:not|no|never|cannot|without|(?:failed|unable|yet|waiting) to|to be|partially|partly)|n't"
    r"|\b(?:mark|use) as|\b(?:none of|no) (?:\w+ ){1,4}(?:was|were|has been|have been|could be)",
    "de": r"\b(?:nicht|keine?)",
    "fr": r"\b(?:pas|non)",
    "pt": r"\bnão",
    "nl": r"\bniet",
}
"""A text that follows one of these is not what the page says: "Mark as paid" does not say "Paid"."""

NEGATION_FILLERS: Words = {"en": r"be|been|being|yet|get|longer|\w+ly"}
"""What may stand between a negation and the text."""

UNSPACED_NEGATIONS: Words = {"zh": "[未不没非]"}

# What is no part of a name

REMARKS: Words = {"en": "required|optional|opens in (?:a )?new (?:tab|window)"}
"""In brackets."""

SETS_APART: Words = {
    "en": r"\b(?:not?|sold out|out of stock|unavailable|full|soon|old|legacy|copy|test|draft|inactive|\w+ed)\b"
}
"""In a remark after an option's name: it is not simply that option."""

ARTICLES: Words = {"en": "an?|the|this|your|my"}

MODIFIER_KEYS: Words = {"en": "ctrl|control|cmd|alt|shift|meta"}

# The ways to be rid of a dialog. Each is the whole name of a control.

CLOSE_SIGN: Words = {"signs": "[×✕✖✗╳x]"}
_CLOSE_VERB: Words = {
    "en": "close|dismiss",
    "de": "schließen",
    "fr": "fermer",
    "es": "cerrar",
    "it": "chiudi",
    "nl": "sluiten",
}
_DIALOG = "dialog|modal|window|pop ?up|panel|drawer"
_ANNOUNCEMENT = "banner|message|notice|tour|survey|chat"

CLOSE: Words = {
    language: f"(?:{verb})(?: the| this)?(?: (?:{_DIALOG}))?" for language, verb in _CLOSE_VERB.items()
} | CLOSE_SIGN

PUT_OFF: Words = {
    "en": "no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested"
    r"|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)"
    f"|hide(?: the| this)?(?: (?:{_DIALOG}))?|(?:{any_of(_CLOSE_VERB)}|hide)(?: the| this)? (?:{_ANNOUNCEMENT})",
    "de": "nein,? danke",
    "fr": "non,? merci",
    "es": "no,? gracias",
}
"""Less sure than `CLOSE`: "Hide" or "Close survey" may also be what a dialog asks to have confirmed."""

DECLINE_COOKIES: Words = {
    "en": "(?:reject|decline|refuse|deny)(?: all| optional| non.essential)?(?: cookies)?"
    "|(?:(?:use|allow|accept) )?(?:only )?(?:strictly )?(?:necessary|essential|required)(?: cookies)?(?: only)?",
    "de": "(?:alle )?ablehnen",
    "fr": "(?:tout )?refuser",
}

CANCEL: Words = {"en": "cancel|(?:ok,? )?got it"}

_TOUR = "tour|tutorial|walk-?through|intro|guide|tips"
END_TOUR: Words = {"en": f"(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:{_TOUR})"}
NEXT_STOP: Words = {"en": "next(?: tip| step)?", "de": "weiter", "fr": "suivant", "es": "siguiente"}

MINIMISE: Words = {
    "en": r"(?:minimi[sz]e|collapse)(?: the| this)?(?: \w+){0,2}",
    "de": "minimieren",
    "fr": "réduire",
    "es": "minimizar",
}
MINIMISE_SIGN: Words = {"signs": "[-−–—_⌄˅∨▾▼]"}

# Controls by their purpose. Each is a whole name, with spaces in place of its punctuation.

_REGISTER = "(?:register|sign ?up|join|create (?:an )?account)"
LOG_IN: Words = {
    "en": f"(?:{_REGISTER} (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?{_REGISTER})?",
    "de": "anmelden",
    "fr": "se connecter|connexion",
    "es": "iniciar sesión|entrar",
    "it": "accedi",
}
ONWARD: Words = {"en": "next|continue|submit|enter|go|unlock", "de": "weiter"}
RUN_SEARCH: Words = {"en": "search|find|go"}
OPEN_SEARCH: Words = {"en": "(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?", "signs": "🔍|🔎|⌕"}
OPEN_FILTER: Words = {"en": r"(?:open|show|toggle) (?:\w+ ){0,2}filters?"}
ACCEPT_ALL: Words = {
    "en": "(?:accept|allow|agree to) all(?: cookies)?",
    "de": "alle akzeptieren",
    "fr": "tout accepter",
    "es": "aceptar todas?",
}
ACCEPT: Words = {
    "en": "(?:yes )?(?:i )?(?:accept|allow|agree)"
    "(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?",
    "de": "akzeptieren|zustimmen",
    "fr": "accepter",
    "es": "aceptar",
    "it": "accetta",
}
ACKNOWLEDGE: Words = {"en": "ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me"}
TAKE_NOTE: Words = {"en": "ok|okay|done"}

CONFIRM: Words = {
    "en": "ok|okay|apply|done|confirm|set",
    "de": "übernehmen|anwenden|fertig",
    "fr": "appliquer|valider",
    "es": "aplicar|aceptar",
    "zh": "确 ?定",
}
"""The button of a picker that holds a choice back until it is pressed."""

LOADING: Words = {"en": r"(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading"}
NOTHING_HERE: Words = {
    "en": r"(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))"
    r"|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*"
    r"|no (?:data|results|items|records|rows|entries)\.?"
    r"|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?"
    r"|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?"
    r"|(?:you.re |you are )?all caught up[.!]?"
    r"|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*"
}
LIST_END: Words = {
    "en": r"(?:no more [\w-]+(?: to (?:show|load))?"
    r"|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*"
}
TOTAL: Words = {"en": r"(?:grand |sub-? ?)?totals?:?|sum:?"}
MORE_ROWS: Words = {"en": r"(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)|\+ ?(?:add|new|create))(?: [\w-]+){0,2}\W*"}
"""Each is the whole text of a row, or of its first cell."""

EMPTINESS: Words = {"en": r".*\b(?:no|none|nobody|nothing|empty|0)\b.*"}
"""A line under a title that may say that the section has nothing in it."""
WHOLE_PANEL: Words = {"en": r"(?:(?:your|my|shopping|order) )*(?:cart|basket|bag|summary)\W*\d*\W*"}
"""The title of all that is in its box, whatever other headings that has."""
HOLDS_CHOICES: Words = {"en": r"(?:(?:your|my|shopping) )*(?:cart|basket|bag|wish ?list|favou?rites)\W*(?:\d+\D*)?"}
"""The title of the things that a person has picked."""
PUT_ASIDE: Words = {
    "en": r"(?:saved (?:for later|items)|(?:your )?wish ?list|(?:recommended|suggested) \D+|recently viewed\D*"
    r"|removed items|\D*\balso (?:like|bought|viewed)\D*)\W*(?:\d+\D*)?"
}
"""The title of a part of either that holds other things."""

OPEN_MENU: Words = {
    "en": r"(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)",
    "signs": r"[⋮⋯…☰]|\.\.\.|•••",
}
"""A whole name, as it is written."""

# What a thing is about. These are found anywhere in its text or attributes.

USER_NAME_FIELD: Words = {"en": "user|e-?mail|login|account|identifier"}
SEARCH_FIELD: Words = {"en": r"search|\b(?:q|query)\b"}
FILTER_FIELD: Words = {"en": "filter|find"}
ABOUT_COOKIES: Words = {"en": "cookie|consent"}
ABOUT_A_TOUR: Words = {"en": rf"\b(?:{_TOUR})\b"}
COUNTED_STOP: Words = {"en": r"\b\d+ of \d+\b", "signs": r"\b\d ?\/ ?\d\b"}
FAILURE: Words = {"en": r"\b(?:error|went wrong|failed|failure|exception)\b"}
NO_FAILURE: Words = {"en": r"\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b"}
WARNING: Words = {
    "en": r"^warning\b|\b(?:could ?n[o'’]t|unable to|session (?:has )?(?:timed out|expired))\b",
    "signs": "^(?:⚠|❌|⛔|❗)",
}
CRASH: Words = {"en": r"something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred"}
REFUSED_LOG_IN: Words = {
    "en": r"^(?:log|sign)[ -]?(?:in|on) (?:has )?failed"
    r"|account (?:is|has been) (?:locked|disabled|suspended|deactivated)"
    r"|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts"
    r"|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)"
    r"|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in"
    r"|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out"
    r"|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))"
    r"|n[o'’]t (?:(?:log|sign) you in|match our records)"
    r"|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)"
    r"|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b"
    r"|authenticate|find (?:an|your|that) account)"
    r"|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in"
    r"|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back"
    r"|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied)"
}
SETBACK: Words = {
    "en": r"\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b"
    r"|\b(?:skipped|ignored|discarded)\b"
    r"|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b"
    r"|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b"
}
"""In a message that answers an upload or a drop, which is then left to be proved by a check."""
TRY_AGAIN: Words = {"en": r"\b(?:try again|retry)\b|(?:n['’]t|\bnot) (?:be |been )?(?:saved|stored|recorded)\b"}
TROUBLE: Words = {
    "en": r"errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b"
}
"""In an overlay, further signs that it is no mere announcement."""
SPINNER: Words = {"en": "spinner|loader|loading"}
IN_PROGRESS: Words = {"signs": r"…|\.\.\."}
BACKWARD: Words = {"en": r"prev|\bback\b|(?:arrow|chevron|angle).left", "signs": "[‹«<←◀]"}
FORWARD: Words = {"en": r"next|forward|(?:arrow|chevron|angle).right", "signs": "[›»>→▶]"}
BY_YEAR: Words = {"en": "year|super|double"}
"""These three are of the arrows of a calendar."""
LEAVES_ACCOUNT: Words = {"en": r"(?:log|sign)[ _-]?(?:out|off|in|on)|password|(?:delete|close|deactivate)\W.*account"}
"""In a step or an address: a log-in form may rightly follow it."""

# What keeps words from saying what they would say alone.

CAN_BE_HAD: Words = {"en": "in stock|available|online|open|ready"}
SOON: Words = {"en": "(?:again )?(?:soon|shortly)"}
"""After one of those above."""
ONCE: Words = {"en": "last|previously|formerly"}
STANDINGS: Words = {"en": "connected|online|active|available|healthy"}
"""After one of those above, it is so no longer."""
OFFER: Words = {"en": "set as|(?:promote|demote|upgrade|downgrade|switch|change|move) to"}
OFFER_OF_RANK: Words = {"en": "make"}
RANKS: Words = {"en": "admin|administrator|owner|moderator|default|primary|public|private|active"}
COUNTRIES: Words = {"signs": "a|ar|au|c|ca|can|cl|cn|co|e|ec|hk|mx|nt|nz|r|s|sg"}
"""Before a currency's sign: "CA$" and "R$" are not what "$" alone means."""

# Dates. Each is a whole word.

MONTHS: tuple[Words, ...] = (
    {"en": "jan(?:uary)?", "de": "januar|jänner", "fr": "janv(?:ier)?", "es": "ene(?:ro)?", "it": "gen(?:naio)?"},
    {"en": "feb(?:ruary)?", "de": "februar", "fr": "févr(?:ier)?", "es": "febrero", "it": "febbraio"},
    {"en": "mar(?:ch)?", "de": "märz?", "fr": "mars", "es": "marzo"},
    {"en": "apr(?:il)?", "fr": "avr(?:il)?", "es": "abr(?:il)?", "it": "aprile"},
    {"en": "may", "de": "mai", "es": "mayo", "it": "mag(?:gio)?"},
    {"en": "june?", "de": "juni", "fr": "juin", "es": "junio", "it": "giu(?:gno)?"},
    {"en": "july?", "de": "juli", "fr": "juil(?:let)?", "es": "julio", "it": "lug(?:lio)?"},
    {"en": "aug(?:ust)?", "fr": "août", "es": "ago(?:sto)?"},
    {"en": "sep(?:t|tember)?", "fr": "septembre", "es": "septiembre", "it": "set(?:tembre)?"},
    {"en": "oct(?:ober)?", "de": "okt(?:ober)?", "fr": "octobre", "es": "octubre", "it": "ott(?:obre)?"},
    {"en": "nov(?:ember)?", "fr": "novembre", "es": "noviembre"},
    {"en": "dec(?:ember)?", "de": "dez(?:ember)?", "fr": "déc(?:embre)?", "es": "dic(?:iembre)?", "it": "dicembre"},
)
DATE_FILLERS: Words = {
    "en": "st|nd|rd|th|of|at|the|t|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?",
    "de": "um|uhr",
    "es": "de",
    "zh": "[年月日]",
}
