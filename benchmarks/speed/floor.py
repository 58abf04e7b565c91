"""The least that a workload can take through Playwright's driver: bare input events, with no search for a control.

A hand-written script is run once with `noting`, which writes down the input events that its actions come to. The floor
then sends those alone. It waits only for a new page and its first control, and for the script's own checks.
"""

import json
from pathlib import Path

from playwright.sync_api import Locator

_PLACE = """(element) => {
  element.scrollIntoView({block: "nearest"});
  const box = element.getClientRects()[0];
  return [box.x + box.width / 2, box.y + box.height / 2, scrollY, performance.timeOrigin];
}"""
_ACTIONS = ("click", "check", "fill", "press", "select_option")


def noting(path):
    notes, documents = [], set()

    def noted(name):
        real = getattr(Locator, name)

        def action(locator, *arguments):
            x, y, scroll, document = locator.evaluate(_PLACE)
            holds_text = name == "fill" and bool(locator.input_value())
            real(locator, *arguments)
            locator.page.wait_for_timeout(500)
            loads = locator.page.evaluate("performance.timeOrigin") != document
            notes.append([x, y, scroll, holds_text, document not in documents, loads])
            documents.add(document)
            Path(path).write_text(json.dumps(notes))

        return action

    for name in _ACTIONS:
        setattr(Locator, name, noted(name))


def sending(path):
    notes = iter(json.loads(Path(path).read_text()))

    def bare(name):
        def action(locator, text=""):
            *place, is_first, loads = next(notes)
            if is_first:
                locator.wait_for()
            if loads:
                with locator.page.expect_navigation():
                    _send(locator.page, name, text, *place)
            else:
                _send(locator.page, name, text, *place)

        return action

    for name in _ACTIONS:
        setattr(Locator, name, bare(name))


def _send(page, name, text, x, y, scroll, holds_text):
    if scroll:
        page.evaluate("(y) => scrollTo(0, y)", scroll)
    if name == "press":
        page.keyboard.press(text)
        return
    page.mouse.click(x, y, click_count=3 if holds_text else 1)
    if name == "fill":
        page.keyboard.insert_text(text)
    elif name == "select_option":
        page.keyboard.type(text)
        page.keyboard.press("Enter")
