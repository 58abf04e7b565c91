"""Finds the field and the value of an order to type or to choose by their markers, wherever they stand."""

import re

from cuelog.language.grammar.paraphrases.phrases import compiled, each_of, in_quotes
from cuelog.language.grammar.word_classes import words

_ORDER = (
    r"(?:(?P<choose><choose>)|(?P<set>set|change|update|edit|modify|replace)|<type>|send(?=.* "
    r"(?:as|to) )|put|insert|populate)(?: in(?= the ))?:? "
    r"(?:<the>(?:[a-z-]+ ){0,2}(?:form|details|fields|credentials|information|following)(?: with| using| as)?:? )?(.+)"
)
_FIELD_WORD = (
    r"(?:(?:text|input|select|dropdown|combo) )?"
    r"(?:fields?|box|input|textbox|textarea|text area|dropdown|drop-down|drop down|combobox|selector|picker|control)"
    r"(?: (?:list|menu|field|box))?"
)
_MARKER = "in|into|inside|on|to|from|for|under|at|with|as|of|the|an?|and|or"
_LABEL = rf"(?:(?!(?:{_MARKER}) )[a-z][\w'/-]* (?:of (?=birth))?){{1,4}}?"
_INTO = r"(?:\b(?:in|into|inside|on|to|from|for|under|at) )"
_FIELDS = (
    rf"{_INTO}<the>(?P<field>(?:<q> |{_LABEL}){_FIELD_WORD})\b",
    rf"(?:{_INTO}|^)<the>(?P<field>{_FIELD_WORD} (?:named |called |labell?ed )?<q>)",
    rf"^<the>(?P<field>(?:<q> |{_LABEL}){_FIELD_WORD})\b",
    r"^(?:in|into|from|for) <the>(?P<field><q>)",
)
# Unquoted, a value is told from a description by a figure or a mark, or by its capitals.
_LITERAL = r"[\w.+-]*[\d_@][\w.@!#$+/-]*"
_VALUE = rf"<q>|{_LITERAL}|<name>(?: \([\w ]+\))?"
_NAME = r"(?:(?:(?:in)?valid|(?:in)?correct|wrong|spe[cs]ific|particular) )?(?P<field>[a-z][\w'-]*(?: [\w'-]+){0,3}?)"
_PAIRS = (
    rf"<the>(?:{_NAME}|(?P<quoted><q>))(?: (?:=|→|->) |=(?=<q>))(?P<value>{_VALUE}|[\w.-]+)",  # Town = Leeds
    rf"<the>{_NAME}(?::| as| with| to| -) (?:<the>value )?(?P<value>{_VALUE})",  # town as Leeds
    rf"(?P<value><q>|{_LITERAL}) (?:as|for|in|into|to) <the>(?:{_NAME}|(?P<quoted><q>))",  # "Leeds" as the town
    r"(?!<datum> )(?P<value><name>) (?:as|for) <the>(?P<field>(?-i:[a-z]+(?: [a-z]+)?))",  # Leeds as town
    r"<the><word> (?P<value><q>) as <the>(?P<field><name>|<datum>)",  # the name "Leeds" as Town
    r"<the>(?P<value><q>) (?P<field><name>|<datum>)",  # "Leeds" Home Town
    rf"<the>{_NAME} (?P<value><q>|\S+@\S+|\d[\d-]{{2,}})",  # town "Leeds"
    rf"<the>(?:(?:valid|invalid) )?(?P<field><datum>) \(?(?P<value>{_LITERAL})\)?",  # password (pass_1)
    # a password that is too short: "a"
    r"<the>(?:(?:valid|invalid) )?(?P<field><datum>|<word>(?= [a-z]+ing )) "
    r"(?:[a-z]+ing|with|without|that|which|of|[a-z]+er than) "
    r"(?:(?!\b(?:in|into|field|box)\b)[\w '@-])+[:,]? (?:\((?:e\.g\.,? )?)?(?P<value><q>)\)?",
)
_NO_LABEL = words(
    """in into on to from for with as by and or not no the a an text value data keys key url option item row button link
    radio checkbox file page tab window index all any each"""
)
# With one of these the value is not simply put in, or is not the one that is given.
_MATTERS = words(
    """not no without except but if unless or than times twice per each every all after before until random unique
    index position plus followed starting ending containing matching slowly stored saved variable like"""
)


def by_slots(clause: str) -> str:
    if not (order := compiled(_ORDER).fullmatch(clause)):
        return clause
    form = "select {1} from {0}" if order["choose"] else "set {0} to {1}" if order["set"] else "type {1} into {0}"
    rest = order[3]
    # "Mon" and "Fri" as open days
    if order["choose"] and (several := compiled(r"(<q>(?:<and><q>)+) (?:as|for) (.+)").fullmatch(rest)):
        return form.format(several[2], several[1])
    # "Size" to "Large"
    if order["choose"] and (both := compiled(r"<the>(<q>) to (<q>)").fullmatch(rest)):
        return form.format(both[1], both[2])
    slots = [_by_field_word(part) or _by_marker(part) for part in each_of(rest)]
    if not all(slots):
        slots = [_by_field_word(rest) or _by_marker(rest)]
    return "; ".join(form.format(*slot) for slot in slots if slot) or clause


def _by_field_word(part: str) -> tuple[str, str] | None:
    """As in `in field "Town" the value "Leeds"`. What is left beside the field holds one value, and talk about it."""
    for pattern in _FIELDS:
        if (found := compiled(pattern).search(part)) and _MATTERS.isdisjoint(found["field"].lower().split()):
            rest = f"{part[: found.start()]} {part[found.end() :]}"
            values = compiled("<q>").findall(rest)
            if not values and (plain := compiled(rf" *(?:with|as|to|=|:) (?:<the>value )?({_VALUE})").fullmatch(rest)):
                return _field(found["field"]), in_quotes(plain[1])
            talk = re.findall(r"\w+", compiled("<q>").sub("", rest).lower())
            has_more = {"in", "into", "on", "from", "under", "for", "and", "then"}.union(_MATTERS).intersection(talk)
            if len(values) == 1 and not has_more and all(word.isalpha() for word in talk):
                return _field(found["field"]), values[0]
    return None


def _by_marker(part: str) -> tuple[str, str] | None:
    for pattern in _PAIRS:
        if found := compiled(pattern).fullmatch(part):
            label = found["field"]
            if label is None:
                return found["quoted"], in_quotes(found["value"])
            if not (_NO_LABEL | _MATTERS).intersection(label.lower().split()):
                # Unquoted, so that it is doubted as any name is. But "first name" holds no ordinal.
                return f'"{label}"' if label.endswith("st name") else label, in_quotes(found["value"])
    return None


def _field(phrase: str) -> str:
    return "the " + re.sub(r" control$|(?<= field)s$", "", phrase)
