"""Makes entries of a person's clicks, keys and edits. It is told of each just before the page is."""

import math
from dataclasses import dataclass, field

from msgspec.structs import replace
from playwright.async_api import Frame

from cuelog.actors.browser.page import calls
from cuelog.actors.browser.page.gestures import Input, Kind, Touched, TouchQuery
from cuelog.actors.browser.page.queries import BeginQuery
from cuelog.actors.browser.session.session import Session
from cuelog.actors.browser.session.settle import Watch
from cuelog.actors.browser.visit.recording.naming import Namer
from cuelog.actors.browser.visit.recording.transcript import Entry
from cuelog.judgement.dates.moments import readings
from cuelog.judgement.text import shows
from cuelog.language.passwords import says_password
from cuelog.schemas import limits
from cuelog.schemas.addresses import origin_of
from cuelog.schemas.facts.observations import Change
from cuelog.schemas.steps import commands as c
from cuelog.schemas.steps.targets import Role, Target
from cuelog.schemas.steps.traits import Aim

_LEAST_DRAG_PIXELS = 12
_AIMS: dict[Kind, Aim] = {
    "field": Aim.TYPE,
    "setting": Aim.SET,
    "dropdown": Aim.CHOOSE,
    "list": Aim.CHOOSE,
    "toggle": Aim.TOGGLE,
    "upload": Aim.UPLOAD,
}
_HELD_IN_HAND = ("field", "setting", "dropdown", "list")
_RIGHT_BUTTON = 2
_WITH_A_KEY: dict[tuple[str, ...], c.Gesture] = {
    ("Shift",): c.Gesture.SHIFT,
    ("Control",): c.Gesture.CONTROL,
    ("Meta",): c.Gesture.CONTROL,
}


@dataclass
class _InHand:
    """The control that is being filled in, which may take many clicks and keys."""

    frame: Frame
    touched: Touched
    """As it stood before those."""
    target: Target
    purpose: Role | None
    start: int
    """The index of the first entry that belongs to it."""
    picked: list[Touched] = field(default_factory=list)
    """What has been clicked in its popup."""
    is_keyed: bool = False
    option: str | None = None
    """The one that was chosen last, whose list may still be open."""


@dataclass
class _Press:
    frame: Frame
    input: Input
    touched: Touched
    target: Target | None
    purpose: Role | None = None
    hover: Target | None = None
    only_closes: bool = False


class Interpreter:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.entries: list[Entry] = []
        self.remarks: list[str] = []
        """What could not be written down."""
        self.secret_origins: set[str] = set()
        self._hand: _InHand | None = None
        self._press: _Press | None = None
        self._watch = Watch(session)
        self._awaited: Entry | None = None
        """It is kept if the page answers it."""
        self._chooser: Entry | None = None

    @property
    def in_hand(self) -> str | None:
        return self._hand.touched.ref if self._hand else None

    def add(self, command: c.Command) -> None:
        """One that is no part of filling in a control."""
        self._hand = self._awaited = None
        self.entries.append(Entry(command))

    def leave_out(self, what: str) -> None:
        self.remarks.append(f"{what} was left out, after step {self._count()}.")

    def undo(self) -> None:
        self._hand = self._awaited = None
        while self.entries and not self.entries.pop().is_kept:
            pass

    async def _begin(self) -> None:
        self._awaited, self._watch = None, Watch(self._session)
        await self._watch.begin(BeginQuery(None))

    def _append(self, entry: Entry, *, needs_answer: bool) -> None:
        entry.is_kept = not needs_answer
        self._awaited = entry if needs_answer else None
        self.entries.append(entry)

    async def _take_in_hand(self, frame: Frame, touched: Touched) -> _InHand | None:
        if self.in_hand != touched.ref:
            namer = Namer(self._session, frame)
            target = await namer.target(touched, _AIMS[touched.kind])
            purpose = await namer.purpose(touched)
            self._hand = _InHand(frame, touched, target, purpose, len(self.entries)) if target else None
        return self._hand

    def _is_in_popup(self, frame: Frame, touched: Touched) -> bool:
        hand = self._hand
        return bool(hand and hand.frame is frame and touched.layer and hand.touched.kind != "list")

    async def _list_is_left_open(self) -> bool:
        """`Select` closes its list itself, so what a person does to close it is no step."""
        hand = self._hand
        option = hand and hand.option and await calls.touched(hand.frame, TouchQuery(ref=hand.option))
        return bool(option and option.is_shown)

    async def down(self, frame: Frame, given: Input, touched: Touched) -> None:
        namer, hand = Namer(self._session, frame), self._hand
        is_in_popup = self._is_in_popup(frame, touched)
        is_aside = touched.kind in ("text", "blank") or touched.ref == self.in_hand
        only_closes = is_aside and not is_in_popup and await self._list_is_left_open()
        if hand and is_in_popup and (touched.kind not in _HELD_IN_HAND or hand.touched.kind == "dropdown"):
            hand.picked.append(touched)
        elif touched.kind in _HELD_IN_HAND:
            await self._take_in_hand(frame, touched)
        else:
            self._hand = None
        press = self._press = _Press(frame, given, touched, None, only_closes=only_closes)
        if touched.kind == "field" and self._hand and self.in_hand == touched.ref:
            press.target = self._hand.target
        elif touched.kind not in ("blank", "list"):
            is_plain = touched.kind in ("toggle", "upload") and given.button == 0
            press.target = await namer.target(touched, _AIMS[touched.kind] if is_plain else Aim.CLICK)
            press.purpose = await namer.purpose(touched)
        if touched.hovered and not is_in_popup:
            press.hover = await namer.described(Aim.POINT, touched.hovered)
        await self._begin()

    async def up(self, frame: Frame, given: Input, touched: Touched | None) -> None:
        press = self._press
        if press is None or press.only_closes or press.touched.kind == "list":
            return
        has_moved = frame is press.frame and math.dist(given.point, press.input.point) > _LEAST_DRAG_PIXELS
        if not has_moved or (touched and touched.ref == press.touched.ref and touched.kind != "text"):
            self._click(press)
        elif touched:
            await self.drop(frame, touched)
        self._press = None

    async def drop(self, frame: Frame, touched: Touched) -> None:
        press, self._press = self._press, None
        if press and press.target and press.touched.kind not in _HELD_IN_HAND and touched.ref != press.touched.ref:
            destination = await Namer(self._session, frame).target(touched, Aim.DROP)
            if destination:
                self._append(Entry(c.Drag(press.target, destination)), needs_answer=True)

    def _click(self, press: _Press) -> None:
        touched, given, target = press.touched, press.input, press.target
        last = self.entries[-1] if self.entries else None
        if touched.kind == "blank":
            # The middle of the background, which a step would click, may be anything.
            key = "Tab" if last and isinstance(last.command, c.Type) else "Escape"
            self._append(Entry(c.Press(key)), needs_answer=True)
        elif target is None:
            self.leave_out("A click on something with no name")
        elif given.button == _RIGHT_BUTTON:
            self._append(Entry(c.Click(target, c.Gesture.RIGHT), touched.ref), needs_answer=True)
        elif given.count == 2 and last and last.ref == touched.ref and isinstance(last.command, c.Click):
            last.command = replace(last.command, gesture=c.Gesture.DOUBLE)
            self._awaited = None if last.is_kept else last
        elif not given.button and (gesture := _WITH_A_KEY.get(given.modifiers)):
            self._append(Entry(c.Click(target, gesture), touched.ref), needs_answer=True)
        else:
            if given.button or given.modifiers:
                self.remarks.append(f"Step {self._count() + 1} is a plain click: no step has that button or key.")
            if press.hover:
                self.entries.append(Entry(c.Hover(press.hover)))
            self._use(touched, target, press.purpose)

    def _use(self, touched: Touched, target: Target, purpose: Role | None) -> None:
        if touched.kind != "toggle":
            self._append(Entry(c.Click(target), touched.ref, purpose=purpose), needs_answer=touched.kind != "control")
        elif not (touched.role is Role.RADIO and touched.checked):
            self._append(Entry(c.Check(target, not touched.checked), touched.ref), needs_answer=False)

    def _count(self) -> int:
        return sum(each.is_kept for each in self.entries)

    async def key(self, frame: Frame, given: Input, touched: Touched | None) -> None:
        is_shortcut = bool(set(given.modifiers) - {"Shift"})
        takes_text = touched is not None and touched.kind in ("field", "dropdown", "setting")
        if touched and takes_text and not (self._hand and self._hand.touched.kind == "dropdown" and touched.layer):
            await self._take_in_hand(frame, touched)
        if given.key == "Tab" or await calls.is_typing(frame, given):
            return
        if given.key == "Escape" and await self._list_is_left_open():
            return
        await self._begin()
        is_pressed = touched and (given.key, touched.kind) in (("Enter", "control"), (" ", "control"), (" ", "toggle"))
        if touched and is_pressed and not is_shortcut:
            await self._press_by_key(frame, touched)
        elif not (touched and touched.kind in ("setting", "toggle") and given.key.startswith("Arrow")):
            await self._press_key(frame, given, touched)

    async def _press_by_key(self, frame: Frame, touched: Touched) -> None:
        namer = Namer(self._session, frame)
        if self._hand and self._is_in_popup(frame, touched):
            self._hand.picked.append(touched)
        else:
            self._hand = None
        if target := await namer.target(touched, _AIMS.get(touched.kind, Aim.CLICK)):
            self._use(touched, target, await namer.purpose(touched))

    async def _press_key(self, frame: Frame, given: Input, touched: Touched | None) -> None:
        hand, last = self._hand, next((each for each in reversed(self.entries) if each.is_kept), None)
        name = "+".join([*given.modifiers, "Space" if given.key == " " else given.key])
        is_in_hand = hand is not None and touched is not None and touched.ref == hand.touched.ref
        # The focus is where the last step left it, unless the person has moved it.
        target = hand.target if hand and is_in_hand and not (last and last.ref == hand.touched.ref) else None
        purpose = Role.LOG_IN if name == "Enter" and hand and is_in_hand and hand.purpose else None
        if hand:
            hand.is_keyed = True
        ref = touched.ref if touched else ""
        self._append(Entry(c.Press(name, target), ref, purpose=purpose), needs_answer=True)

    async def edit(self, frame: Frame, touched: Touched) -> None:
        if touched.kind == "toggle":
            await self._toggled(frame, touched)
            return
        is_search = (
            self._hand and self._hand.touched.kind == "dropdown" and (touched.layer or touched.kind == "dropdown")
        )
        if touched.kind not in _HELD_IN_HAND:
            return
        if is_search and touched.ref != self.in_hand:
            await self._searched(frame, touched)
        elif hand := await self._take_in_hand(frame, touched):
            self._edited(hand, touched)
        else:
            self.leave_out("What was typed into a field with no name")

    async def _searched(self, frame: Frame, touched: Touched) -> None:
        """A dropdown's own search field, which is a step only if no option is chosen."""
        last = self.entries[-1] if self.entries else None
        if last and last.ref == touched.ref and isinstance(last.command, c.Type):
            last.command = replace(last.command, text=touched.holds[0])
        elif target := await Namer(self._session, frame).target(touched, Aim.TYPE):
            self._append(Entry(c.Type(target, touched.holds[0]), touched.ref), needs_answer=False)

    def _edited(self, hand: _InHand, touched: Touched) -> None:
        value, target = touched.holds[-1] if touched.holds else "", hand.target
        # The click that only gave it the focus is no step, and nor is what it held a moment ago.
        while self.entries and _is_superseded(self.entries[-1], touched):
            self.entries.pop()
        if touched.kind != "dropdown":  # What is typed there only searches.
            hand.touched = touched
        hand.start = min(hand.start, len(self.entries))
        self._awaited = None
        if touched.kind == "list":
            self.entries += [Entry(c.Select(target, each), touched.ref) for each in touched.holds]
        elif touched.kind == "setting":
            self.entries.append(Entry(c.Set(target, value), touched.ref, is_kept=bool(value)))
        else:
            is_password = touched.is_password or says_password(target.name or "")
            self.entries.append(Entry(c.Type(target, value), touched.ref, True, is_password, hand.purpose))
            if is_password and (origin := origin_of(hand.frame.url)):
                self.secret_origins.add(origin)

    async def _toggled(self, frame: Frame, touched: Touched) -> None:
        """A click has been written down already. An arrow key moves to another radio button, and checks that."""
        if self.entries and self.entries[-1].ref == touched.ref:
            return
        if touched.role is Role.RADIO and (target := await Namer(self._session, frame).target(touched, Aim.TOGGLE)):
            self.add(c.Check(target))

    def chooser_opened(self) -> None:
        """The click that opened it is a step only once files are chosen."""
        if self.entries and isinstance(self.entries[-1].command, c.Click):
            self._chooser, self._awaited = self.entries[-1], None
            self._chooser.is_kept = False

    def upload(self, files: tuple[str, ...]) -> None:
        target = self._chooser and c.target_of(self._chooser.command)
        if target and files:
            self.add(c.Upload(target, files))
        elif files:
            self.leave_out("An upload that no click began")

    def dialog_closed(self, answer: c.DialogAnswer) -> None:
        if self.entries and isinstance(command := self.entries[-1].command, c.Click | c.Press):
            self.entries[-1].command, self.entries[-1].is_kept = replace(command, dialog=answer), True

    async def review(self) -> None:
        """Looks at what has come of the last click or key."""
        self._hide_passwords()
        if self._awaited:
            await self._watch.poll(whole_frame=False)
            if self._session.network.has_requested or self._watch.changes - {Change.FOCUS, Change.VIEW}:
                self._awaited.is_kept, self._awaited = True, None
        hand = self._hand
        if hand and hand.touched.kind != "list" and not hand.frame.is_detached():
            now = await calls.touched(hand.frame, TouchQuery(ref=hand.touched.ref))
            if now and (command := _choice_made(hand, now)):
                self.entries[hand.start :] = [Entry(command, now.ref)]
                hand.option = hand.picked[-1].ref if hand.picked and hand.picked[-1].ref != now.ref else None
                hand.touched, hand.picked, hand.is_keyed, self._awaited = now, [], False, None
                hand.start += isinstance(command, c.Select)

    def _hide_passwords(self) -> None:
        """From the names of targets, should the page show one."""
        typed = (each.command for each in self.entries if each.is_password)
        passwords = {
            f"TYPED_{at}": each.text
            for at, each in enumerate(typed)
            if isinstance(each, c.Type) and len(each.text) >= limits.SHORT_SECRET
        }
        self._session.extend(self._session.request, passwords)


def _is_superseded(entry: Entry, edited: Touched) -> bool:
    if isinstance(entry.command, c.Click):
        return entry.ref == edited.ref and not entry.command.dialog
    is_a_value = isinstance(entry.command, c.Type | c.Set) or (
        isinstance(entry.command, c.Select) and edited.kind == "list"
    )
    return entry.ref == edited.ref and (is_a_value or not entry.is_kept)


def _choice_made(hand: _InHand, now: Touched) -> c.Select | c.Set | None:
    """If the control holds something new, and that is what was picked."""
    new = [each for each in now.holds if each.strip() and each not in hand.touched.holds]
    words = hand.picked[-1].words if hand.picked else ""
    if hand.touched.kind == "dropdown":
        if words and any(shows(each, words) for each in new):
            return c.Select(hand.target, words)
        if len(new) == 1 and hand.is_keyed and not hand.picked and not now.is_draft:
            return c.Select(hand.target, new[0])
    is_a_day = bool(new and words.isdigit() and readings(new[0]))
    is_slid = bool(new) and now.role is Role.SLIDER
    return c.Set(hand.target, new[0]) if is_a_day or is_slid else None
