"""Carries out an action: finds what it needs, and hands it to the pointer, the keyboard or a widget's adapter."""

import re
from functools import partial
from typing import assert_never

from cuelog.actors.browser.commands import keyboard, navigation, pointer
from cuelog.actors.browser.commands.disclosure import expand
from cuelog.actors.browser.commands.dragging import drag
from cuelog.actors.browser.commands.operator import Move, Operator, Work
from cuelog.actors.browser.commands.own.people import turn_to
from cuelog.actors.browser.commands.own.time_travel import change_clock
from cuelog.actors.browser.commands.scrolling import scroll, scroll_to
from cuelog.actors.browser.commands.upload import upload
from cuelog.actors.browser.commands.widgets.date_parts import set_parts
from cuelog.actors.browser.commands.widgets.registry import adapter_for
from cuelog.actors.browser.launch.other_engines import can_double_click
from cuelog.actors.browser.locate.finder import Control
from cuelog.actors.browser.locate.resolver import Resolver
from cuelog.actors.browser.page import calls
from cuelog.actors.browser.page.bridge import Blocked
from cuelog.actors.browser.session.task import Task
from cuelog.judgement import words
from cuelog.judgement.dates.moments import Day, moment_in
from cuelog.schemas.facts.observations import Change, Element, Obstacle
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps import commands as c
from cuelog.schemas.steps.targets import Role, Target
from cuelog.schemas.steps.traits import Aim

_TRY_AGAIN = re.compile(words.any_of(words.TRY_AGAIN), re.IGNORECASE)


async def act(task: Task, resolver: Resolver | None, action: c.Action) -> Element | None:
    """Returns the control as it then stands, for the actions that are read back."""
    operator = Operator(task, resolver)
    if isinstance(action, c.PageAction):
        await operator.make(Move(await _page_work(task, action)))
        return None
    if isinstance(action, c.Press) and action.target is None:
        press = partial(keyboard.press_at_focus, task.session.page, action.key, task.session.leftovers.left_field)
        await operator.make(Move(press, answer=action.dialog, expects_effect=True))
        return None
    if isinstance(action, c.Scroll) and action.target is None:
        await scroll(operator, action.way, None)
        return None
    is_double = isinstance(action, c.Click) and action.gesture is c.Gesture.DOUBLE
    if is_double and not can_double_click(task.session.context.browser):
        raise Blocked(Obstacle.IMPOSSIBLE, "Playwright cannot double-click in Mozilla's Firefox. Use Chromium.")
    assert resolver
    if isinstance(action, c.Click) and (tab := await navigation.other_tab_meant(task.session, action)):
        await operator.make(Move(partial(navigation.switch_to, task.session, tab, task.deadline)))
        task.watch.changes.add(Change.TAB)
        return None
    control = await resolver.wait()
    if not task.session.secrets.may_go_to(control.spot.frame, task.secrets):
        raise Blocked(Obstacle.FORBIDDEN, f"A secret may not be given to the page at {control.spot.frame.url}.")
    return await _on_control(operator, action, control)


async def _page_work(task: Task, action: c.PageAction) -> Work:
    session, deadline = task.session, task.deadline
    match action:
        case c.Open():
            address = navigation.address_of(session, action, task.secrets)
            return partial(navigation.open_address, session, address, deadline)
        case c.Navigate(move):
            return partial(navigation.move, session, move, deadline)
        case c.SetClock() | c.AdvanceClock():
            return partial(change_clock, session, action)
        case c.ActAs():
            return partial(turn_to, task)
        case c.SwitchTab():
            tab = await navigation.find_tab(session, action, deadline)
            return partial(navigation.switch_to, session, tab, deadline)
        case c.CloseTab() if len(session.tabs.all) == 1:
            raise Blocked(Obstacle.IMPOSSIBLE, "This is the only tab, so it cannot be closed.")
        case c.CloseTab():
            return session.page.close
        case _:
            assert_never(action)


async def _on_control(operator: Operator, action: c.ElementAction, control: Control) -> Element | None:
    match action:
        case c.Click() if control.inspection.native == "option":
            page = Target(role=Role.PAGE)
            whole_page = await operator.wait_for(page, Aim.CHOOSE)
            return await adapter_for(operator, page, whole_page).choose(control.inspection.element.name)
        case c.Drag(to=to):
            await drag(operator, control, to)
            return None
        case c.ScrollTo():
            await scroll_to(operator, control)
            return None
        case c.Click() | c.Hover() | c.Press() | c.Submit():
            await operator.make(await _gesture(operator, action, control))
            if action.target and action.target.role is Role.CONSENT:
                await _refuse_errors(operator.task)
            return None
        case c.Scroll(way):
            await scroll(operator, way, control)
            return None
        case c.Expand():
            return await expand(operator, action, control)
        case c.Type(target, text, append):
            return await adapter_for(operator, target, control).enter(text, append=append)
        case c.Select(target, option):
            return await adapter_for(operator, target, control).choose(option)
        case c.Check(target, checked):
            return await adapter_for(operator, target, control).check(checked)
        case c.Set(target, value) if control.inspection.date_parts and (day := _day_for(control, value)):
            return await set_parts(operator, target, control, day)
        case c.Set(target, value):
            return await adapter_for(operator, target, control).set(value)
        case c.Upload(files=files):
            return await upload(operator, control, files)
        case _:
            assert_never(action)


def _day_for(control: Control, value: str) -> Day | None:
    moment = moment_in(value, "".join(unit[0] for _, unit in control.inspection.date_parts))
    return moment.day if moment and not moment.clock else None


async def _gesture(operator: Operator, action: c.Click | c.Hover | c.Press | c.Submit, control: Control) -> Move:
    task = operator.task
    match action:
        case c.Click(gesture=gesture, dialog=answer):
            shortcut = operator.plain_click if gesture.is_plain and not control.inspection.gap else None
            click = partial(operator.click, control, gesture)
            return Move(click, control, shortcut, answer, expects_effect=True, clicks=True)
        case c.Hover():
            return Move(partial(_hover, task, control), control)
        case c.Press(key=key, dialog=answer):
            press = partial(keyboard.press, control, key, task.deadline)
            return Move(press, control, answer=answer, expects_effect=True)
        case c.Submit():
            return Move(partial(_submit, operator, control), control)
        case _:
            assert_never(action)


async def _hover(task: Task, control: Control) -> None:
    """One menu may still be fading out as the next fades in."""
    await pointer.hover(control, task.deadline)
    await calls.animations_end(control.spot.frame, None)


async def _refuse_errors(task: Task) -> None:
    errors = await task.watch.shown_errors()
    errors += [each for each in task.session.leftovers.notices if _TRY_AGAIN.search(each.text)]
    if errors:
        raise Blocked(Obstacle.IMPOSSIBLE, f"The page answered with an error: {quote(errors[0].text)}")


async def _submit(operator: Operator, control: Control) -> None:
    task, watch = operator.task, operator.task.watch
    await keyboard.press(control, "Enter", task.deadline)
    await watch.settle(task.started.seconds)
    if watch.saw_effect:
        return
    buttons = (await operator.finder.find(Target(role=Role.SEARCH_OPENER), Aim.CLICK)).spots
    await watch.settle(task.started.seconds, expects_effect=len(buttons) == 1)
    if len(buttons) == 1 and not (watch.saw_effect or task.session.network.left):
        await (await buttons[0].handle()).click(no_wait_after=True, timeout=task.deadline.milliseconds)
