"""What the plain forms cannot say."""

from playwright.async_api import Page, expect

import cuelog


@cuelog.step("The {store} entry {key} holds {value}", writes=False)
async def storage_holds(page: Page, store: str, key: str, value: str) -> None:
    found = await page.evaluate("([store, key]) => window[store].getItem(key) ?? 'nothing'", [store, key])
    assert found == value, f"{key} holds {found}"


@cuelog.step("The border of {selector} is {border}", writes=False)
async def border_is(page: Page, selector: str, border: str) -> None:
    for side in ("top", "right", "bottom", "left"):
        await expect(page.locator(selector)).to_have_css(f"border-{side}", border)


@cuelog.step("The page scrolls downwards only", writes=False)
async def scrolls_downwards_only(page: Page) -> None:
    spare = await page.locator("body").evaluate("b => [b.scrollHeight - b.offsetHeight, b.scrollWidth - b.offsetWidth]")
    assert spare[0] > 0 >= spare[1], f"the page overflows by {spare}"


@cuelog.step("Push the disabled button {name}", writes=False)
async def push_disabled(page: Page, name: str) -> None:
    await page.get_by_role("button", name=name).click(force=True)


@cuelog.step("Unmark everything in {name}", writes=False)
async def unmark(page: Page, name: str) -> None:
    await page.get_by_role("listbox", name=name).select_option([])
