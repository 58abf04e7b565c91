"""Carries out an action: finds what it needs, announces it, acts, lets the page settle, and reads the control back."""

import mimetypes
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import PurePosixPath
from typing import NamedTuple, assert_never

from playwright.async_api import Error, FilePayload, Page, TimeoutError as PlaywrightTimeout

from cuelog.actors.browser.commands import navigation, pointer
from cuelog.actors.browser.commands.keyboard import is_filled_whole, slide, type_into
from cuelog.actors.browser.commands.widgets.choices import Chooser
from cuelog.actors.browser.locate.finder import Control, Finder
from cuelog.actors.browser.locate.obstacles import Announce, Clearer
from cuelog.actors.browser.locate.resolver import Resolver
from cuelog.actors.browser.page.bridge import Blocked, call
from cuelog.actors.browser.session.deadline import Deadline
from cuelog.actors.browser.session.sanitizer import Sanitizer
from cuelog.actors.browser.session.session import Session
from cuelog.actors.browser.session.settle import Watch
from cuelog.actors.browser.session.write_guard import guarded
from cuelog.schemas.addresses import origin_of
from cuelog.schemas.events import ActionStarted, StepStarted
from cuelog.schemas.facts.fingerprints import Way
from cuelog.schemas.facts.observations import Element, Obstacle
from cuelog.schemas.recipes import Result
from cuelog.schemas.steps import commands as c
from cuelog.schemas.steps.targets import Role, Target
from cuelog.schemas.steps.template import secrets_in
from cuelog.schemas.steps.traits import Aim

AIMS: dict[type[c.Command], Aim] = {
    c.Click: Aim.CLICK,
    c.Hover: Aim.POINT,
    c.Drag: Aim.POINT,
    c.ScrollTo: Aim.POINT,
    c.Type: Aim.TYPE,
    c.Press: Aim.STATE,
    c.Submit: Aim.TYPE,
    c.Select: Aim.CHOOSE,
    c.Check: Aim.TOGGLE,
    c.Set: Aim.SET,
    c.Upload: Aim.UPLOAD,
}
_CONFIDENCE = {Way.NAME: 1.0, Way.SELECTOR: 1.0, Way.ROLE: 0.9, Way.FINGERPRINT: 0.9, Way.PART: 0.7}


class _Shortcut(NamedTuple):
    """A way to act with one message, if the page can ready the control for it."""

    gesture: str
    do: Callable[..., Awaitable[object]]


class Performer:
    def __init__(
        self,
        session: Session,
        watch: Watch,
        sanitizer: Sanitizer,
        started: StepStarted,
        announce: Announce,
        resolver: Resolver | None,
    ) -> None:
        self._session = session
        self._watch = watch
        self._sanitizer = sanitizer
        self._started = started
        self._announce = announce
        self._resolver = resolver
        self._finder = Finder(session)
        self._deadline = Deadline(started.seconds)
        self._has_missed = False

    async def perform(self, action: c.Action) -> Element | None:
        """Returns the control as it then stands, for the actions that are read back."""
        session = self._session
        if isinstance(action, c.PageAction):
            await self._on_page(action)
        elif self._resolver and action.target:
            control = await self._resolver.wait(self._deadline)
            return await self._on_control(action, control)
        else:
            assert isinstance(action, c.Press)
            await self._act(None, partial(session.page.keyboard.press, action.key), action.dialog, expects_effect=True)
        return None

    async def _act(
        self,
        control: Control | None,
        do: Callable[[], Awaitable[object]],
        answer: c.DialogAnswer | None = None,
        *,
        expects_effect: bool = False,
        whole_frame: bool = True,
        shortcut: _Shortcut | None = None,
        clicks: bool = False,
    ) -> None:
        session, page, watch = self._session, self._session.page, self._watch
        started, way = self._started, self._resolver.found.way if self._resolver else None
        effect = started.recipe.effect if started.recipe else None
        element = control and self._sanitizer.concealed(control.spot.candidate.ref, control.inspection)
        await self._announce(
            ActionStarted(element, way, round(started.confidence * (_CONFIDENCE[way] if way else 1), 2))
        )
        known = effect.writes + effect.also if effect and started.on_trial else None
        owed = effect.writes if effect and isinstance(started.command, c.Sending) else ()
        as_recorded = bool(effect and effect.change is Result.PAGE and not started.healing)
        async with guarded(session, known, started.barred, confined=started.confined) as kept_from:
            session.answer, session.just_filled, session.opened = answer, False, {}
            await session.fence()
            for way_to_do in (*await self._begin(control, shortcut, clicks), do):
                watch.missed = False
                await session.fence()
                blocked = await _attempted(page, way_to_do)
                if not (blocked and blocked.problem.obstacle is Obstacle.UNREACHABLE):
                    await watch.settle(
                        self._deadline,
                        expects_effect=expects_effect and not blocked,
                        whole_frame=whole_frame,
                        as_recorded=as_recorded,
                        writes=() if blocked else owed,
                    )
                if not watch.missed:
                    break
                self._has_missed = True
        # A redirect is not routed, so where one has led is seen only now.
        if started.confined and session.url and origin_of(session.url) not in (*session.request.origins, None):
            kept_from.append(session.url)
        if kept_from:
            raise Blocked(Obstacle.FORBIDDEN, f"It leads to {origin_of(kept_from[0])}, outside the scenario's origins.")
        if blocked:
            raise blocked
        if clicks and watch.unpressed and watch.saw_effect and len(session.frames) > 1:
            raise Blocked(Obstacle.COVERED, "A frame came over the control, and took the click.")
        for exchange in session.network.own:
            never_came = exchange.failure or (None if exchange.status else "no answer in time")
            if exchange.page is session.page and never_came and "ERR_ABORTED" not in never_came:
                raise navigation.unreachable(exchange.url, never_came)

    async def _begin(
        self, control: Control | None, shortcut: _Shortcut | None, clicks: bool
    ) -> list[Callable[[], Awaitable[object]]]:
        """Returns the shortcut, if the page has readied the control for it."""
        pressing = control.spot.candidate.ref if control and clicks else None
        if not (control and shortcut and control.spot.frame.parent_frame is None and self._started.attempt == 1):
            await self._watch.begin(pressing=pressing)
            return []
        ready = await self._watch.begin({"gesture": shortcut.gesture, "ref": control.spot.candidate.ref}, pressing)
        return [] if ready is None else [partial(shortcut.do, *ready)]

    async def _wait_for(self, target: Target, aim: Aim) -> Control:
        """For a target other than the command's own, which has no recipe."""
        plain = StepStarted(self._started.step, c.Hover(target), self._started.source, self._started.seconds)
        clearer = Clearer(self._session, (), self._announce)
        resolver = Resolver(self._session, self._watch, self._sanitizer, clearer, plain, plain.command, aim)
        return await resolver.wait(self._deadline)

    async def _on_page(self, action: c.PageAction) -> None:
        session, deadline = self._session, self._deadline
        session.may_leave = True
        match action:
            case c.Open():
                address = navigation.address_of(session, action, secrets_in(self._started.command))
                await self._act(None, partial(navigation.open_address, session, address, deadline))
            case c.Navigate(move):
                await self._act(None, partial(navigation.move, session, move, deadline))
            case c.SwitchTab():
                tab = await navigation.find_tab(session, action, deadline)
                await self._act(None, partial(navigation.switch_to, session, tab, deadline))
            case c.CloseTab() if len(session.tabs) == 1:
                raise Blocked(Obstacle.IMPOSSIBLE, "This is the only tab, so it cannot be closed.")
            case c.CloseTab():
                await self._act(None, session.page.close)

    async def _on_control(self, action: c.ElementAction, control: Control) -> Element | None:
        spot, inspection = control
        if not self._session.trusts(spot.frame, secrets_in(self._started.command)):
            raise Blocked(Obstacle.FORBIDDEN, f"A secret may not be given to the page at {spot.frame.url}.")
        match action:
            case c.Click() if inspection.native == "option":
                return await self._select(Target(role=Role.PAGE), inspection.element.name, None)
            case c.Click(gesture=gesture, dialog=answer):
                shortcut = self._plain_click if gesture is c.Gesture.CLICK else None
                clicking = partial(self._click, control, gesture)
                await self._act(control, clicking, answer, expects_effect=True, shortcut=shortcut, clicks=True)
            case c.Hover():
                await self._act(control, partial(pointer.hover, control, self._deadline))
            case c.ScrollTo():
                await self._act(control, (await spot.handle(as_seen=True)).scroll_into_view_if_needed)
            case c.Drag(to=to):
                destination = await self._wait_for(to, Aim.DROP)
                dragging = partial(pointer.drag, control, destination, self._watch, self._deadline)
                await self._act(control, dragging, expects_effect=True)
            case c.Press(key=key, dialog=answer):
                await self._act(control, partial(self._press, control, key), answer, expects_effect=True)
            case c.Submit():
                await self._act(control, partial(self._submit, control))
            case c.Type(target, text, append):
                return await self._type(target, control, text, append=append)
            case c.Select(target, option):
                return await self._select(target, option, control)
            case c.Check(target, checked):
                return await self._check(target, control, checked)
            case c.Set(target, value):
                return await self._set(target, control, value)
            case c.Upload(files=files):
                return await self._upload(control, files)
            case _:
                assert_never(action)
        return None

    @property
    def _plain_click(self) -> _Shortcut:
        return _Shortcut("click", self._session.page.mouse.click)

    def _will_read_back(self, control: Control) -> None:
        self._watch.filled = control.spot.candidate.ref, self._started.step

    async def _click(self, control: Control, gesture: c.Gesture = c.Gesture.CLICK) -> None:
        await pointer.click(control, gesture, self._started.attempt, self._deadline, is_clear=not self._has_missed)

    async def _press(self, control: Control, key: str) -> None:
        await (await control.spot.handle()).press(key, no_wait_after=True, timeout=self._deadline.milliseconds)

    async def _submit(self, control: Control) -> None:
        await self._press(control, "Enter")
        await self._watch.settle(self._deadline)
        if not self._watch.saw_effect:
            buttons = (await self._finder.find(Target(role=Role.SEARCH_OPENER), Aim.CLICK)).spots
            await self._watch.settle(self._deadline, expects_effect=len(buttons) == 1)
            if len(buttons) == 1 and not (self._watch.saw_effect or self._session.network.left):
                await (await buttons[0].handle()).click(no_wait_after=True, timeout=self._deadline.milliseconds)

    async def _type(self, target: Target, control: Control, text: str, *, append: bool = False) -> Element | None:
        secret = next((name for name in secrets_in(self._started.command) if self._session.secrets[name] in text), None)
        if secret:
            self._session.secret_fields[control.spot.candidate.ref] = secret
        typing = partial(type_into, control, text, self._deadline, append=append, by_keys=self._started.by_keys)
        whole = control.inspection.element.content + text if append else text
        is_plain = whole and is_filled_whole(control.inspection, text, by_keys=self._started.by_keys)
        shortcut = _Shortcut("fill", partial(self._session.page.keyboard.insert_text, whole)) if is_plain else None
        self._will_read_back(control)
        await self._act(control, typing, whole_frame=False, shortcut=shortcut)
        return await self._read_back(target, Aim.TYPE, control, whole, secret)

    async def _select(self, target: Target, option: str, control: Control | None) -> Element | None:
        control = control or await self._wait_for(target, Aim.CHOOSE)
        chooser = Chooser(self._finder, self._watch, target, option, self._deadline)
        await chooser.prepare(control)
        self._will_read_back(control)
        await self._act(control, partial(chooser.choose, control))
        return await chooser.read_back(control, await self._read_back(target, Aim.CHOOSE, control))

    async def _check(self, target: Target, control: Control, checked: bool) -> Element | None:
        element = control.inspection.element
        if element.checked is None:
            raise Blocked(Obstacle.IMPOSSIBLE, f"Found {element}, which does not say whether it is checked. Use Click.")
        if element.checked is checked:
            return element
        self._will_read_back(control)
        await self._act(control, partial(self._click, control), expects_effect=True, shortcut=self._plain_click)
        return await self._read_back(target, Aim.TOGGLE, control)

    async def _set(self, target: Target, control: Control, value: str) -> Element | None:
        element, native = control.inspection.element, control.inspection.native
        if element.checked is not None:
            if value.casefold() not in c.ON_WORDS + c.OFF_WORDS:
                raise Blocked(Obstacle.IMPOSSIBLE, f'Found {element}, which can only be set to "on" or "off".')
            return await self._check(target, control, value.casefold() in c.ON_WORDS)
        if element.role is Role.SLIDER and (native is None or control.inspection.hidden):
            await self._act(control, partial(slide, control, value))
            return await self._read_back(target, Aim.SET, control)
        if element.role in (Role.FIELD, Role.EDITOR, Role.SLIDER):
            return await self._type(target, control, value)
        return await self._select(target, value, control)

    async def _upload(self, control: Control, files: tuple[str, ...]) -> Element:
        session = self._session
        payloads = [
            FilePayload(
                name=PurePosixPath(file.replace("\\", "/")).name,
                mimeType=mimetypes.guess_type(file)[0] or "application/octet-stream",
                buffer=await session.blobs.get(session.request.uploads[file]),
            )
            for file in files
        ]

        async def give() -> None:
            if control.spot.candidate.upload:
                await (await control.spot.handle()).set_input_files(payloads, timeout=self._deadline.milliseconds)
                return
            async with session.page.expect_file_chooser(timeout=self._deadline.milliseconds) as chooser:
                await self._click(control)
            await (await chooser.value).set_files(payloads)

        await self._act(control, give)
        # Pages empty the input once they have its files, so what it was given is all that can be told.
        return Element(Role.FIELD, choices=tuple(payload["name"] for payload in payloads))

    async def _read_back(
        self, target: Target, aim: Aim, control: Control, expected: str | None = None, secret: str | None = None
    ) -> Element | None:
        known = self._watch.aftermath.control if self._watch.aftermath else None
        spot, inspection = control.spot, await control.spot.inspect(known)
        # The page may have drawn the control anew. By an ordinal, its neighbour would be found instead.
        if (
            inspection is None
            and not _has_ordinal(target)
            and not any(each.document for each in self._session.network.own)
        ):
            by_recipe = self._started.recipe and target.role is not Role.PAGE
            found = await (self._resolver.look() if self._resolver and by_recipe else self._finder.find(target, aim))
            if len(found.spots) == 1 and not found.doubtful:
                spot, inspection = found.spots[0], await found.spots[0].inspect()
                if secret:
                    self._session.secret_fields[spot.candidate.ref] = secret
        if inspection:
            self._session.just_filled = True
        if inspection and not known:
            await call(spot.frame, "rememberFilled", [spot.candidate.ref, self._started.step], bool)
        return self._sanitizer.concealed(spot.candidate.ref, inspection, expected) if inspection else None


async def _attempted(page: Page, do: Callable[[], Awaitable[object]]) -> Blocked | None:
    try:
        await do()
    except Blocked as error:
        return error
    except Error as error:
        return None if page.is_closed() else _blocked_by(error)  # A click may close its own tab.
    return None


def _has_ordinal(target: Target) -> bool:
    return bool(target.ordinal or (target.scope and _has_ordinal(target.scope.target)))


def _blocked_by(error: Error) -> Blocked:
    said = error.message.splitlines()[0].partition(": ")[2].removeprefix("Error: ")
    if "not attached" in error.message or "context was destroyed" in error.message:
        return Blocked(Obstacle.REPLACED, "The control left the page just as it was about to be used.")
    if isinstance(error, PlaywrightTimeout):
        covered = "intercepts pointer events" in error.message
        return Blocked(
            Obstacle.COVERED, "Something came over the control." if covered else "The control did not respond."
        )
    return Blocked(Obstacle.IMPOSSIBLE, f"The browser refused: {said}.")
