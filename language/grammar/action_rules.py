"""Clauses that do something. Each builds a tuple of instructions."""

import re

from msgspec.structs import replace

from cuelog.language.grammar.engine import ENGLISH
from cuelog.language.grammar.target_rules import as_clicked, quoted_name
from cuelog.schemas.steps import commands as c
from cuelog.schemas.steps.targets import Role, Target

Clause = tuple[c.Instruction, ...]
_TOGGLES = (Role.CHECKBOX, Role.RADIO, Role.SWITCH)
_LAST_RESORT = 3
_LONGEST_ADVANCE = 1_000 * 365 * c.SECONDS_IN["day"]


def _clause(pattern: str, instruction: c.Instruction, example: str = "") -> None:
    """A clause with no open part. By default its example is the instruction's own text."""
    ENGLISH.add(
        "action", pattern, lambda: (instruction,), cost=-1, example=example or str(instruction), reads=str(instruction)
    )


# Navigation
ENGLISH.add("go", "open|visit|load|go to|go back to|return to|navigate to|browse to|(am|is) (on|at)")
ENGLISH.add(
    "action",
    "<:go> [the] [page|url|address] <address> [page]",
    lambda address: (c.Open(address),),
    example='Open "/path"',
)
ENGLISH.add(
    "action",
    "<:go> the (url|address) <quoted>",
    lambda quoted: (c.Open(quoted),),
    example='Open the address "Shop"',
    reads='Open "Shop"',
)
_clause("<:go> (the (home page|homepage|start page|site|app|application)|homepage)", c.Open(""), "Go to the home page")
_clause("(go|navigate) back [to the previous page]|move backward one page", c.Navigate(c.Move.BACK))
_clause("(go|navigate) forward|move forward one page", c.Navigate(c.Move.FORWARD))
_clause("(reload|refresh) [[the] (page|browser|tab)]", c.Navigate(c.Move.RELOAD))
ENGLISH.add(
    "action",
    "(press|hit) f5 to (reload|refresh) [the page]",
    lambda: (c.Navigate(c.Move.RELOAD),),
    cost=-1,
    example="Press F5 to reload",
    reads="Reload the page",
)
_clause("(switch|go) to [the] (new|newest|newly opened|popup|pop-up) [browser] (tab|window)", c.SwitchTab())
_clause("switch to the (popup|pop-up)", c.SwitchTab(), "Switch to the popup")
_clause(
    "(switch|go|return) [back] to the (first|original|main) (tab|window)",
    c.SwitchTab(ordinal=1),
    "Switch to the first tab",
)
_clause("close [the|this] [current|new|popup] [browser] (tab|window)", c.CloseTab())
ENGLISH.add(
    "action",
    "switch [back] to [the] ((tab|window) [<:called>] <quoted>|<quoted> (browser tab|[browser] window))",
    lambda quoted: (c.SwitchTab(quoted),),
    cost=-1,
    example='Switch to the tab "Title"',
)
ENGLISH.add(
    "action",
    "switch [back] to [the] <quoted> tab",
    lambda quoted: (c.Click(Target(quoted, Role.TAB, quoted=True), c.Gesture.SWITCH),) if quoted.strip() else None,
    cost=-1,
    example='Switch to the "Name" tab',
)

ENGLISH.add(
    "action",
    "(save|remember) [the|this] (sign-in|sign in|login|log-in|session) as <text>",
    lambda text: (c.SaveSignIn(text),),
    example='Save the sign-in as "admin"',
)

ENGLISH.add(
    "action", "(act|acts) as <text>", lambda text: (c.ActAs(text),) if text.strip() else None, example='Act as "Bea"'
)
_clause("(act|acts) as the (first|original) (person|user)", c.ActAs(""))

# The clock
ENGLISH.add("clock", "[the] (clock|time)")
ENGLISH.add(
    "action",
    "freeze <:clock> (at|to) <quoted>",
    lambda quoted: (c.SetClock(quoted),),
    example='Freeze the clock at "2031-05-17 09:00"',
)
ENGLISH.add(
    "action",
    "start <:clock> at <quoted>",
    lambda quoted: (c.SetClock(quoted, runs=True),),
    example='Start the clock at "2031-05-17 09:00"',
)
ENGLISH.words("time_unit", {seconds: f"{unit}|{unit}s" for unit, seconds in c.SECONDS_IN.items()})
ENGLISH.add(
    "span",
    "(<amount>|a|an) <time_unit> [[and] <span>]",
    lambda time_unit, amount=1.0, span=0.0: amount * time_unit + span,
)
ENGLISH.add(
    "action",
    "(advance|fast-forward) <:clock> [by] <span>",
    lambda span: (c.AdvanceClock(span),) if 0 < span <= _LONGEST_ADVANCE else None,
    example="Advance the clock by 2 hours",
)

# The pointer
ENGLISH.add("gesture", "(click|clicks|tap|taps|press|presses|hit|push|follow|left-click) [on]", lambda: c.Gesture.CLICK)
ENGLISH.add(
    "gesture",
    "(double-click|double-clicks|doubleclick|double click|double-tap) [on]",
    lambda: c.Gesture.DOUBLE,
    example='Double-click "Name"',
)
ENGLISH.add(
    "gesture", "(right-click|right-clicks|right click) [on]", lambda: c.Gesture.RIGHT, example='Right-click "Name"'
)
ENGLISH.add("gesture", "(shift-click|shift+click) [on]", lambda: c.Gesture.SHIFT, example='Shift-click "Name"')
ENGLISH.add(
    "gesture",
    "(control-click|ctrl-click|ctrl+click|cmd-click|command-click) [on]",
    lambda: c.Gesture.CONTROL,
    example='Control-click "Name"',
)
ENGLISH.add(
    "saying",
    "(saying|(that|which) says|with the (text|message)) <quoted>",
    lambda quoted: quoted if quoted.strip() else None,
    example='Click "Name" and accept the dialog saying "text"',
)
ENGLISH.add("native", "[the] [browser|native|confirmation|confirm] (dialog|alert|confirm|confirmation|prompt|popup)")
ENGLISH.add(
    "answer",
    "<:and> (accept|confirm|ok) <:native> [<saying>]",
    lambda saying=None: c.DialogAnswer(accept=True, saying=saying),
    cost=-2,
    example='Click "Name" and accept the dialog',
)
ENGLISH.add(
    "answer",
    "<:and> (dismiss|cancel|decline|reject) <:native> [<saying>]",
    lambda saying=None: c.DialogAnswer(accept=False, saying=saying),
    cost=-2,
    example='Click "Name" and dismiss the dialog',
)
ENGLISH.add(
    "answer",
    "<:and> answer <:native> [<saying>] with <text>",
    lambda text, saying=None: c.DialogAnswer(accept=True, text=text, saying=saying),
    example='Click "Name" and answer the dialog with "text"',
)
# One selects these by a click, and not from a list of options.
ENGLISH.add("listed", "[the] (<quoted> (product|article|post)|(product|article|post) <quoted>)", quoted_name)


@ENGLISH.rule(
    "action",
    "<gesture> (<target>|<target:either>) [<answer>]",
    "<:choose> <target:listed>",
    "<target> (is|gets) (clicked|pressed|tapped) [on]",
    example='Click "Name"',
)
def _click(target: Target, gesture: c.Gesture = c.Gesture.CLICK, answer: c.DialogAnswer | None = None) -> Clause:
    return (c.Click(as_clicked(target), gesture, answer),)


ENGLISH.add(
    "path", "<text> (>|→|->|») (<rest:path>|<last:text>)", lambda text, rest=(), last=None: (text, *(rest or [last]))
)


_ARROW = re.compile(" (?:>|→|->|») ")


def _clicks_along(path: tuple[str, ...]) -> Clause | None:
    is_of_names = all(name[0].isupper() and not _ARROW.search(name) for name in path if name)
    # As a menu item, each later name is looked for only in the menu that has opened, if one has.
    clicks = (c.Click(Target(name, Role.MENU_ITEM if at else None, quoted=True)) for at, name in enumerate(path))
    return tuple(clicks) if all(path) and is_of_names else None


ENGLISH.add(
    "action",
    "(click [on]|open|go to|navigate to|choose|select) <path> [(in|from) the menu]",
    _clicks_along,
    cost=-0.5,
    example="Open File > Export",
    reads='Click "File"; Click the "Export" menu item',
)


@ENGLISH.rule(
    "action",
    "(open|go to|navigate to) <target>",
    cost=_LAST_RESORT,
    example='Open the "Name" menu',
    reads='Click the "Name" menu',
)
def _open_by_name(target: Target) -> Clause | None:
    """A dialog or a form is not there to be clicked yet, but the control of its name is."""
    if target.quoted and len(path := _ARROW.split(target.name or "")) > 1:
        return None if target.role or target.scope else _clicks_along(tuple(path))
    readings = (each for each in (target, *target.otherwise) if each.name and each.role in (Role.DIALOG, Role.FORM))
    if (opened := next(readings, None)) is None:
        return (c.Click(as_clicked(target)),)
    whole = () if opened.quoted else (Target(f"{opened.name} {opened.role}", scope=opened.scope),)
    return (c.Click(replace(opened, role=None, otherwise=whole)),)


ENGLISH.add("action", "(expand|expands|unfold) <target>", lambda target: (c.Expand(target),), example='Expand "Name"')
ENGLISH.add(
    "action", "(collapse|collapses|fold) <target>", lambda target: (c.Expand(target, False),), example='Collapse "Name"'
)
ENGLISH.add(
    "action",
    "(hover|mouse) [over|on|over on|to] <target>",
    lambda target: (c.Hover(target),),
    example='Hover over "Name"',
)
ENGLISH.add(
    "action",
    "move the (mouse|pointer|cursor) (over|to|onto) <target>",
    lambda target: (c.Hover(target),),
    example='Move the mouse over "Name"',
    reads='Hover over "Name"',
)
ENGLISH.add(
    "action",
    "scroll [down|up] to [see|view|find|reveal] <target>",
    lambda target: (c.ScrollTo(target),),
    example='Scroll to "Name"',
)
ENGLISH.add(
    "action",
    "scroll <target> into view",
    lambda target: (c.ScrollTo(target),),
    example='Scroll "Name" into view',
    reads='Scroll to "Name"',
)
ENGLISH.words(
    "scroll_way",
    {
        c.ScrollWay.DOWN: "down",
        c.ScrollWay.UP: "up",
        c.ScrollWay.BOTTOM: "[down] to the (bottom|end)",
        c.ScrollWay.TOP: "[back] [up] to the top",
    },
)


@ENGLISH.rule(
    "action",
    "scroll <scroll_way> [(in|inside|within|of|on) <target>]",
    "scroll <target> <scroll_way>",
    cost=-1,
    example="Scroll down",
)
def _scroll(scroll_way: c.ScrollWay, target: Target | None = None) -> Clause | None:
    if target and (target.name or "").lower() in ("up", "down", "back"):
        return None
    return (c.Scroll(scroll_way, None if target and target.role is Role.PAGE and not target.name else target),)


@ENGLISH.rule(
    "action",
    "drag [and drop] <target> (to|onto|into|over|and drop it (on|onto|in|into)) <to:target>",
    example='Drag "Name" to "Other"',
)
def _drag(target: Target, to: Target) -> Clause:
    return (c.Drag(target, to),)


# Keys
ENGLISH.add("unmistakable_key", "<key>", lambda key: key if key in ("Enter", "Escape") else None)
ENGLISH.add("type", "type|types|type in|enter|enters|input|write|put|paste|key in|fill in|fill")
ENGLISH.add("entry", "<text> (into|in|in to|on) <target>", lambda text, target: (c.Type(target, text),))
ENGLISH.add("entry", "<quoted> (into|in) <either>", lambda quoted, either: (c.Type(either, quoted),))
ENGLISH.add("entry", "<quoted> (as|for) <target>", lambda quoted, target: (c.Type(target, quoted),))
ENGLISH.add("entries", "<entry> [<:and> <entries>]", lambda entry, entries=(): entry + entries)
ENGLISH.add("action", "<:type> <entries>", lambda entries: entries, example='Type "text" into the "Name" field')
ENGLISH.add("filling", "<target> (with|as) <text>", lambda target, text: (c.Type(target, text),))
ENGLISH.add("fillings", "<filling> [<:and> <fillings>]", lambda filling, fillings=(): filling + fillings)
ENGLISH.add(
    "action",
    "(fill|fills|populate) [in|out] <fillings>",
    lambda fillings: fillings,
    cost=-0.25,
    example='Fill the "Name" field with "text"',
    reads='Type "text" into the "Name" field',
)
ENGLISH.add(
    "action",
    "(type|enter) <quoted>",
    lambda quoted: (c.Type(Target(role=Role.FIELD), quoted),),
    example='Type "text"',
    reads='Type "text" into the field',
)
ENGLISH.add(
    "action", "(clear|empty) [out] <target>", lambda target: (c.Type(target, ""),), example='Clear the "Name" field'
)
ENGLISH.add(
    "action",
    "append <text> (to|in|into) <target>",
    lambda text, target: (c.Type(target, text, True),),
    example='Append "text" to the "Name" field',
)


@ENGLISH.rule(
    "action",
    "(enter|type|fill in) [the] <bare> [:] <quoted>",
    cost=_LAST_RESORT,
    example='Enter the town "text"',
    reads='Type "text" into "town"',
)
def _type_named(bare: str, quoted: str) -> Clause | None:
    return None if bare.split()[-1].lower() in ("in", "into") else (c.Type(Target(bare), quoted),)


ENGLISH.add(
    "action",
    "<quoted> is (typed|entered) (in|into) <target>",
    lambda quoted, target: (c.Type(target, quoted),),
    example='"text" is typed into the "Name" field',
    reads='Type "text" into the "Name" field',
)


@ENGLISH.rule(
    "action",
    "(enter|type|input) <target> as <text>",
    cost=1,
    example="Enter town as Leeds",
    reads='Type "Leeds" into "town"',
)
def _type_as(target: Target, text: str) -> Clause | None:
    """In `Enter "Leeds" as town` it is the other way round, which the quotes or the capitals tell."""
    is_a_field = target.role is Role.FIELD or (
        not target.quoted and (target.name or "").islower() and not text.islower()
    )
    return (c.Type(target, text),) if is_a_field else None


@ENGLISH.rule(
    "action",
    "(press|presses|hit) [the] <key> [key] [(in|on|inside) <target>] [<answer>]",
    "click [on] [the] <key> key",
    "(press|hit) on [the] <key:unmistakable_key>",
    example="Press Enter",
)
def _press(key: str, target: Target | None = None, answer: c.DialogAnswer | None = None) -> Clause:
    return (c.Press(key, target, answer),)


# Choices
ENGLISH.add("choose", "[additionally] select|selects|choose|chooses|pick|picks")
ENGLISH.add("option", "[the] [option] <quoted> [option]", lambda quoted: quoted)
ENGLISH.add("option", "<bare>", lambda bare: bare)
ENGLISH.add("option", "the <bare> option", lambda bare: bare)
ENGLISH.add("options", "<option>", lambda option: (option,))
ENGLISH.add("options", "<quoted> (,|and|, and) <options>", lambda quoted, options: (quoted, *options))


@ENGLISH.rule(
    "action",
    "<:choose> <options> (from|in|for|on|under) <target>",
    example='Select "option" from the "Name" dropdown',
)
def _select(options: tuple[str, ...], target: Target) -> Clause:
    return tuple(c.Select(target, option) for option in options)


ENGLISH.words(
    "popped_up",
    {
        Role.OPTION: "[list of|autocomplete] suggestions|(suggestion|suggestions|autocomplete) list",
        Role.MENU_ITEM: "(context|right-click) menu",
    },
)
ENGLISH.add(
    "action",
    "<:choose> <option> (from|in) the <popped_up>",
    lambda option, popped_up: (c.Click(Target(option, popped_up, quoted=True)),),
    cost=-2,
    example='Pick "Name" from the suggestions',
    reads='Click the "Name" option',
)


@ENGLISH.rule(
    "action",
    "<:choose> (<quoted>|<bare>) as <target>",
    example='Select "Peru" as the country',
    reads='Select "Peru" from "country"',
)
def _select_for(target: Target, quoted: str | None = None, bare: str = "") -> Clause | None:
    """In `Select country as "Peru"`, what stands in quotes is the option."""
    is_reversed = quoted is None and target.quoted and target.role is None
    return None if is_reversed else (c.Select(target, bare if quoted is None else quoted),)


@ENGLISH.rule(
    "action", "<:choose> <target>", cost=0.25, example='Select the "Name" radio', reads='Check the "Name" radio'
)
def _select_alone(target: Target) -> Clause | None:
    if target.role in _TOGGLES:
        return (c.Check(target),)
    if as_clicked(target).role is Role.OPTION:
        target = as_clicked(target)
    if target.role is Role.STATUS and target.name and not (target.scope or target.ordinal):
        return (c.Select(Target("status"), target.name),)
    if target.role in (None, Role.OPTION) and target.name and not (target.scope or target.ordinal):
        return (c.Select(Target(role=Role.PAGE), target.name),)
    return (c.Click(target),) if target.role or target.ordinal else None


ENGLISH.add("toggle", "check|checks|tick|ticks|enable|(turn|switch|toggle) on", lambda: "on")
ENGLISH.add(
    "toggle",
    "uncheck|unchecks|untick|unticks|deselect|unselect|disable|(turn|switch|toggle) off",
    lambda: "off",
    example='Uncheck "Name"',
)
ENGLISH.words("position", {"on": "on", "off": "off"})


@ENGLISH.rule("action", "<toggle> <target>", "(turn|switch|toggle) <target> <toggle:position>", example='Check "Name"')
def _check(toggle: str, target: Target) -> Clause:
    return (c.Check(target, toggle == "on"),)


ENGLISH.add(
    "action",
    "mark <target>",
    lambda target: (c.Check(target),) if target.role in _TOGGLES else None,
    example='Mark the "Name" checkbox',
    reads='Check the "Name" checkbox',
)
ENGLISH.add("action", "toggle <target>", _click, cost=_LAST_RESORT, example='Toggle "Name"', reads='Click "Name"')
ENGLISH.add(
    "action",
    "(set|sets|change|slide) <target> to <text>",
    lambda target, text: (c.Set(target, text),),
    example='Set the "Name" field to "value"',
)
ENGLISH.add(
    "action",
    "(change|switch|update) <target> from <:text> to <text>",
    lambda target, text: (c.Set(target, text),),
    cost=-1.5,
    example='Change "Name" from "old" to "value"',
    reads='Set "Name" to "value"',
)

# Files
ENGLISH.add("files", "[the] [file] <quoted> [(,|and|, and) <files>]", lambda quoted, files=(): (quoted, *files))


@ENGLISH.rule(
    "action",
    "(upload|attach) <files> [(to|into|in|as|using|via|with|through) <target>]",
    example='Upload "file" to "Name"',
)
def _upload(files: tuple[str, ...], target: Target | None = None) -> Clause:
    return (c.Upload(target or Target(role=Role.FIELD), files),)


# Captures
@ENGLISH.rule(
    "action",
    "(read|capture|store|save|remember|note|extract|get) <target> (into|as) [[the|a] variable] <capture>",
    "(store|save) <target> in [the|a] variable <capture>",
    "(store|save|keep) the (text|value) of <target> in <capture>",
    example='Read "Name" into name',
)
def _read(target: Target, capture: str) -> Clause:
    return (c.Read(target, capture),)


# Patterns
ENGLISH.add("log_in", "(log|logs|sign|signs) (in|on)|login|log-in|sign-in|(am|is) (logged|signed) in")
ENGLISH.add(
    "action",
    "<:log_in> (as|with|using) [the] [user|username|user name|email] <user:text> [,] "
    "((with|and|using) [the] password|password|with|and|/) <password:text>",
    lambda user, password: (c.LogIn(user, password),),
    example='Log in as "user" with password "{{ secrets.PASSWORD }}"',
)
ENGLISH.add("action", "(search|searches) [for] <text>", lambda text: (c.Search(text),), example='Search for "text"')
_clause("(close|dismiss) [the] (dialog|dialogue|modal|popup|pop-up|overlay)", c.CloseDialog())
_clause("(accept|allow) [all] [the] (cookies|cookie (banner|notice|consent))", c.AcceptCookies())


@ENGLISH.rule(
    "action",
    "search [for] <quoted> (in|using|with) <target>",
    example='Search for "text" in the "Name" field',
    reads='Type "text" into the "Name" field; Press Enter',
)
def _search_in(quoted: str, target: Target) -> Clause:
    return (c.Type(replace(target, role=target.role or Role.FIELD), quoted), c.Press("Enter"))
