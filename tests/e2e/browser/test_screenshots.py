"""Secrets in pictures. Each page is pictured with two secrets of one length: any pixel that differs is a leak."""

from pathlib import Path

import pytest

from tests.support.stage import SECRETS

ONE, OTHER = SECRETS["CARD"], SECRETS["ADMIN_PASSWORD"]
STYLE = "<style>body, input { font: 20px monospace; font-kerning: none }</style>"
PLACES = {
    "split": "<p>Card 😀 <b>HEAD</b>TAIL</p><input value=SECRET><input placeholder=SECRET>",
    "overflowing": "<div style='width: 20px; height: 5px; white-space: nowrap'>SECRET</div>",
    "wrapped": "<div style='width: 5ch; word-break: break-all'>SECRET</div>",
    "generated": "<style>#a#a::after { content: 'Key ' attr(title); position: fixed; top: 99px; color: red !important }</style><p id=a title=SECRET>",
    "alt": "<img src=/nothing alt=SECRET><img src=/nothing alt=SECRET width=300 height=60>",
    "closed": "<p id=a></p><script>a.attachShadow({mode: 'closed'}).innerHTML = '<i>SECRET</i>'</script>",
    "zoomed": "<html style='zoom: 1.5; transform: translate(40px, 30px)'><p>Card SECRET",
    "modal": "<dialog>SECRET</dialog><script>$('dialog').showModal()</script>",
    "framed": "<iframe src=OTHER/frame></iframe>",
}


@pytest.fixture
def picture(run, site):
    def picture(page, text):
        site.page(f"{STYLE}<p>{text}</p>", "/frame")
        page = page.replace("SECRET", text).replace("HEAD", text[:5]).replace("TAIL", text[5:])
        ran = run('- Click "Missing" within 0.3 seconds', STYLE + page)
        return Path(ran.result.screenshot).read_bytes()

    return picture


@pytest.mark.parametrize("page", PLACES.values(), ids=PLACES)
def test_a_screenshot_does_not_depend_on_the_secret_that_the_page_shows(picture, page):
    assert picture(page, ONE) == picture(page, OTHER) != picture(page, "nothing-to-cover")


def test_the_words_around_a_secret_stay_in_the_picture(picture):
    page = "<body style='height: 100vh'>Your key is <b>SECRET</b> until "
    assert picture(page + "Monday", ONE) != picture(page + "Friday", ONE)


def test_a_token_in_a_printed_address_is_masked(picture):
    assert picture("/reset?token=SECRET", "abcd") == picture("/reset?token=SECRET", "wxyz")


def test_the_masks_are_taken_off_again(run):
    page = f"""<style>h1::after {{ content: "{ONE}" }}</style><h1>{ONE}</h1>
    <button onclick="say(document.documentElement.children.length + ' ' + document.adoptedStyleSheets.length)">Count</button>"""
    assert run('- Click "Count"\n- Expect "2 0" to be visible', page, screenshots="all").passed
