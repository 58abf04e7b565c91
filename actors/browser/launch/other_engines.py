"""What Firefox and WebKit cannot do safely. What needs it is refused, or taken away from the page."""

from pathlib import Path
from weakref import WeakSet

from playwright.async_api import Browser, Error

from cuelog.schemas.browser_settings import BrowserSettings
from cuelog.schemas.errors import BadInput, InfrastructureError

WITHOUT_UNSEEN_WORKERS = "delete globalThis.SharedWorker; delete globalThis.Navigator?.prototype.serviceWorker;"
"""Only Chromium reports their requests. Elsewhere a write of theirs could fail unseen, or be sent again by a fork."""
_stock = WeakSet[Browser]()


def is_stock_firefox(settings: BrowserSettings, executable: str | None) -> bool:
    """Mozilla's own build, which speaks WebDriver BiDi. Playwright's has a protocol of its own, and this file."""
    if settings.engine != "firefox" or executable is None:
        return False
    folder = Path(executable).resolve().parent
    return not any((each / "playwright.cfg").exists() for each in (folder, folder.parent / "Resources"))


def preferences_of(settings: BrowserSettings) -> dict[str, str | float | bool]:
    """For Mozilla's build. Over BiDi, Playwright passes over the colour scheme."""
    scheme = 0 if settings.color_scheme == "dark" else 1
    return {"dom.serviceWorkers.enabled": False, "layout.css.prefers-color-scheme.content-override": scheme}


def check_stock_settings(settings: BrowserSettings) -> None:
    if settings.proxy or settings.client_certificates:
        raise BadInput(
            "Mozilla's Firefox would send some requests past CUELOG_BROWSER__PROXY and "
            "CUELOG_BROWSER__CLIENT_CERTIFICATES. Use Chromium for them."
        )


async def admit_stock(browser: Browser) -> None:
    """Playwright may use a command that this Firefox does not have yet."""
    try:
        await (await browser.new_context()).close()
    except Error as error:
        version = browser.version
        await browser.close()
        raise InfrastructureError(
            f"This Playwright cannot drive Firefox {version}: {error.message.splitlines()[0]}. Playwright 1.64 drives "
            "Firefox 153: `pip install 'playwright==1.64.*'`. Or run `playwright install firefox`."
        ) from None
    _stock.add(browser)


def can_double_click(browser: Browser | None) -> bool:
    """Over BiDi, Playwright makes two single clicks of it, and each might write."""
    return browser is None or browser not in _stock


def can_fill(browser: Browser | None, native: str | None) -> bool:
    """Over BiDi, Playwright adds to a field that does not report its selection, where it should replace."""
    return browser is None or browser not in _stock or native not in ("number", "email")
