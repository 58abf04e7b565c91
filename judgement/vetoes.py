"""Wording that rules a control out. Words only ever veto: nothing here can make a control the target."""

import re

from cuelog.judgement.text import normalise, numbers_in
from cuelog.schemas.quotes import quote


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\W\d_])(?:{pattern})(?![^\W\d_])")


_COMMITMENTS = {
    "destroys": _words(
        r"delete|remove|erase|destroy|purge|wipe|trash|bin|drop|terminate|empty|clear|reset|overwrite"
        r"|löschen|entfernen|supprimer|effacer|eliminar|borrar|elimina|rimuovi|excluir|remover|verwijderen|удалить"
    ),
    "cancels": _words(
        r"cancel|discard|reject|decline|deny|refuse|revoke|withdraw|abort|abandon|undo|revert|refund|void|skip|leave"
        r"|unsubscribe|deactivate|disable|suspend|block|ban|archive|close|dismiss|^(?:go )?back"
        r"|abbrechen|ablehnen|verwerfen|stornieren|kündigen|zurück|schließen|annuler|refuser|rejeter|retour|fermer"
        r"|cancelar|rechazar|descartar|volver|cerrar|annulla|rifiuta|annuleren|weigeren|отмена|отменить|отклонить"
    ),
    "pays": _words(
        r"pay|buy|purchase|check ?out|upgrade|subscribe|donate|charge|transfer|place (?:\w+ )?order|^order"
        r"|kaufen|(?:be)?zahlen|bestellen|kasse|payer|acheter|commander|pagar|comprar|paga|acquista|betalen|kopen"
        r"|купить|оплатить"
    ),
    "publishes": _words(r"publish|broadcast|deploy|go live|veröffentlichen|publier|publicar|pubblica"),
    "reaches further": _words(r"all|every\w*|permanently|forever|alle|tout|tous|todos?|tutti"),
}
# These scripts put no spaces between words.
_UNSPACED = {
    "destroys": "删除|刪除|削除|삭제",
    "cancels": "取消|拒绝|キャンセル|却下|취소",
    "pays": "支付|购买|購入|支払|결제",
}
_OPPOSITES = [
    tuple(map(_words, sides.split(" / ")))
    for sides in (
        r"(?:sign|log) ?(?:in|on) / (?:sign|log) ?(?:out|off) / sign ?up|register|create (?:an )?account",
        r"approve|accept|allow|agree|confirm|yes / reject|decline|deny|refuse|disagree|no",
        r"next|forward|continue / previous|prev|^back",
        r"add|create|keep|restore / remove|delete",
        r"start|resume|play / stop|pause|end",
        r"on|enable|activate / off|disable|deactivate",
        r"show|open|expand / hide|close|collapse",
        r"increase|more|up|ascending / decrease|less|fewer|down|descending",
        r"import|upload / export|download",
        r"buy|deposit / sell|withdraw",
        r"public / private",
        r"billing|invoice / shipping|delivery",
        r"first|given / last|family|surname",
        r"min|minimum|from|start|departure / max|maximum|to|until|end|arrival",
        r"old|current / new",
    )
]
_TURNS = _words(r"not|never|don't|no|without|draft|preview|nicht|kein\w*|pas")
_MONEY = re.compile(r"[$€£¥₹]\s?\d|\d\s?[$€£¥₹]")


# What shows in place of a label that a script, a template or a translation has lost.
_FAULT_MARKS = [
    re.compile(pattern)
    for pattern in (
        r"\b(?:undefined|null|NaN|Invalid Date)\b|\[object \w+\]|^(?:None|nil|NULL|Undefined|UNDEFINED)$",
        r"\{\{.*\}\}|[$#%]?\{[\w.]+\}|\{%.*%\}|<%.*%>|%(?:\(\w+\)|\d\$)?[sd]\b|__\w+__",
        r"(?i:translation missing|missing .*translation|missing (?:key|message))",
        r"^[\[?]*[A-Za-z][\w-]*(?:[.:_][A-Za-z][\w-]*)+[\]?]*$",
    )
]


def shows_fault(old: str, new: str) -> bool:
    """Whether a name has become the mark of a fault, such as "undefined" or "form.save"."""
    return any(mark.search(new.strip()) and not mark.search(old.strip()) for mark in _FAULT_MARKS)


def commitments(wording: str) -> set[str]:
    text = normalise(wording).replace("_", " ")
    found = {what for what, words in _COMMITMENTS.items() if words.search(text)}
    found |= {what for what, words in _UNSPACED.items() if re.search(words, text)}
    return found | ({"pays"} if _MONEY.search(text) else set())


def veto(old: str, new: str, *, acts: bool) -> str | None:
    """Why `new` cannot name what `old` named. `acts` is whether using the control does more than hold a text."""
    if shows_fault(old, new):
        return f"{quote(new)} is the mark of a fault"
    before, after = normalise(old), normalise(new)
    if not before or not after:
        added = commitments(after) if acts and after else set()
        return f"{quote(new)} {min(added)}" if added else None
    if acts and (added := commitments(after) - commitments(before)):
        return f"{quote(new)} {min(added)}, and {quote(old)} did not"
    if _opposed(before, after):
        return f"{quote(new)} goes against {quote(old)}"
    if (was := numbers_in(before)) and (now := numbers_in(after)) and was != now:
        return f"{quote(new)} has other figures than {quote(old)}"
    return None


_LICENCES = {
    "destroys": _words(r"\w*(?:delet|remov|clear)\w*|get rid|throw|take \w+ (?:out|off)"),
    "pays": _words(r"order\w*|book\w*|pa(?:y\w*|id)|bought"),
}


def overreach(step: str, name: str) -> str | None:
    """Why a model may not use a control for a step: it is the step's opposite, or destroys or pays unasked."""
    said = normalise(step)
    asked = commitments(said) | {what for what, words in _LICENCES.items() if words.search(said)}
    if unasked := commitments(name) & _LICENCES.keys() - asked:
        return f"{quote(name)} {min(unasked)}, and the step does not ask for that."
    was, now = ({at for at, side in enumerate(_OPPOSITES[1]) if side.search(text)} for text in (said, normalise(name)))
    return f"{quote(name)} goes against the step." if was and now and not was & now else None


def _opposed(before: str, after: str) -> bool:
    if bool(_TURNS.search(before)) != bool(_TURNS.search(after)) and set(before.split()) & set(after.split()):
        return True
    words = [set(re.findall(r"\w{3,}", text)) for text in (before, after)]
    for one, other in (words, reversed(words)):
        if any(prefix + word in other - one for word in one for prefix in ("un", "de", "dis")):
            return True
    for sides in _OPPOSITES:
        was, now = ({at for at, side in enumerate(sides) if side.search(text)} for text in (before, after))
        if was and now and not was & now:
            return True
    return False


_DISMISSALS = [
    re.compile(pattern)
    for pattern in (
        r"(close|dismiss|hide|schließen|fermer|cerrar|chiudi|sluiten)"
        r"( (the|this))?( (dialog|modal|window|pop ?up|banner|message|notice|tour|survey|chat))?|[×✕✖✗╳x]",
        r"no,? thanks?( you)?|not now|(maybe |remind me |ask me )?later|not interested|nein,? danke|non,? merci"
        r"|no,? gracias|skip( (for now|(the )?(tour|intro|survey)))?|continue (without \w+|to (the )?site|browsing)",
        r"(reject|decline|refuse|deny)( all| optional| non.essential)?( cookies)?|(alle )?ablehnen|(tout )?refuser"
        r"|((use|allow|accept) )?(only )?(strictly )?(necessary|essential|required)( cookies)?( only)?",
        r"cancel|(ok,? )?got it",
    )
]


def dismissal_rank(wording: str, *, about_cookies: bool) -> int | None:
    """Lower is surer to commit to nothing; None if it may commit. Declining is harmless only for cookies."""
    text = normalise(wording).strip(".! ")
    ranks = [rank for rank, pattern in enumerate(_DISMISSALS) if pattern.fullmatch(text)]
    return next((rank for rank in ranks if rank != 2 or about_cookies), None)
