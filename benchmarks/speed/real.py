"""Workloads on real single-page applications."""

import json
import shutil
import urllib.request
from contextlib import contextmanager

from benchmarks.speed.workloads import Workload, role, see
from tests.support.applications import served

KEY = "sk9Xq27LmPz04TbVw81RcYe5"


def press(name, kind="button"):
    return f'Click "{name}"', f"page.get_by_role({kind!r}, name={name!r}).click()"


@contextmanager
def swagger_ui(folder):
    dialog, pet = "page.locator('.modal-ux')", '{"name": "Biscuit", "kind": "rabbit"}'
    steps = [
        press("Authorize"),
        ('Type "{{ secrets.KEY }}" into the Value field', f"{dialog}.get_by_role('textbox').fill({KEY!r})"),
        ('Click "Authorize" in the dialog', f"{dialog}.get_by_text('Authorize', exact=True).click()"),
        see("Authorized"),
        ("Close the dialog", f"{dialog}.get_by_text('Close', exact=True).click()"),
        press("Add a pet"),
        press("Try it out"),
        (f'Type `{pet}` into the "Request body" field', f"page.locator('textarea').fill({pet!r})"),
        press("Execute"),
        see("Server response"),
        press("Add a pet"),
        press("List the pets"),
        press("Try it out"),
        ('Type "5" into the "limit" field', "page.get_by_placeholder('limit').fill('5')"),
        press("Execute"),
        (
            'Expect the text under "Response body" to show "Biscuit"',
            "expect(page.locator('.live-responses-table')).to_contain_text('Biscuit')",
        ),
    ]
    with served("swagger_ui/server.py", API_KEY=KEY) as url:
        counts = [0]

        def did_the_work():
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{url}pets") as answer:
                counts.append(len(json.load(answer)))
            return counts[-1] == counts[-2] + 1

        yield Workload(url, [steps], did_the_work, {"KEY": KEY})


@contextmanager
def jupyterlab(folder):
    def enter(name, text, box, typed=None):
        step = f'Type "{text}" into the "{name}" field and press Enter'
        return step, f"{box}.fill({typed or text!r}); page.keyboard.press('Enter')"

    def listed(name):
        return f"page.locator('.jp-DirListing-item').filter(has_text={name!r})"

    def make(name):
        named = enter("Untitled Folder", name, "page.locator('.jp-DirListing-editor')")
        there = f'Expect the item containing "{name}" to be visible', f"expect({listed(name)}).to_be_visible()"
        return [press("New Folder"), named, there]

    def delete(name):
        confirm = role("button", "Move to Trash", "page.get_by_role('dialog')")
        return [
            (f'Right-click "{name}"', f"{listed(name)}.click(button='right')"),
            press("Move to Trash", "menuitem"),
            ('Click "Move to Trash" in the dialog', f"{confirm}.click()"),
            (f'Expect "{name}" to be gone', f"expect({listed(name)}).to_have_count(0)"),
        ]

    log_in = enter("Password or token", "{{ secrets.KEY }}", "page.get_by_label('Password or token')", KEY)
    ready = 'Wait for "Other" within 60 seconds', "page.get_by_role('heading', name='Other').wait_for()"
    steps = [log_in, ready, *make("apples"), *make("pears"), *make("plums"), *delete("pears")]
    (home := folder / ".jupyterlab").mkdir()
    with served("jupyterlab/server.py", home, JUPYTER_TOKEN=KEY) as url:

        def did_the_work():
            made = sorted((home / "notebooks").glob("[!.]*"))
            for each in made:
                shutil.rmtree(each)
            return [each.name for each in made] == ["apples", "plums"]

        yield Workload(url, [steps], did_the_work, {"KEY": KEY})


REAL = {each.__name__: each for each in (swagger_ui, jupyterlab)}
