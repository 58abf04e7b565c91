import base64
import html
import json
from pathlib import Path
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given, strategies as st

from cuelog.actors.browser.redaction import Redactor
from tests.support.stage import SECRETS

SPELLINGS = (
    str,
    str.upper,
    quote,
    quote_plus,
    lambda text: quote(quote(text)),
    html.escape,
    lambda text: json.dumps(text)[1:-1],
)


@given(
    st.text("abcXYZ019 &<\"'\\/%+é東😀", min_size=6).filter(lambda text: text == text.strip()),
    st.sampled_from(SPELLINGS),
)
def test_every_spelling_is_redacted(secret, spell):
    assert Redactor({"KEY": secret}).text(f"({spell(secret)})") == "([secret:KEY])"


@pytest.mark.parametrize("before", ["", "a", "ab", "ada:"])
def test_a_secret_inside_base64_is_redacted(before):
    encoded = base64.b64encode(f"{before}hunter2-hunter2!".encode()).decode()
    rest = Redactor({"KEY": "hunter2-hunter2"}).text(encoded).replace("[secret:KEY]", "")
    assert len(rest) <= len(before) * 2 + 6


def test_a_secret_that_is_one_of_our_own_words_damages_nothing():
    redactor = Redactor({"PASSWORD": "password", "OTHER": "secret"})
    once = redactor.text("my password")
    assert redactor.text(once) == once == "my [secret:PASSWORD]"


def stored(ran):
    return b"".join(record.stored for record in ran.records).decode()


def test_a_page_that_echoes_a_secret_everywhere_leaks_nothing(run, site):
    page = """<input type=password aria-label=Key><button onclick="const key = $('input').value;
    document.title = key; history.pushState(0, '', '?k=' + encodeURIComponent(key)); fetch('/api?status=404&k=' + btoa(unescape(encodeURIComponent(key))));
    $('h1').textContent = 'x'.repeat(190) + ' ' + key; say('Your key is ' + key); setTimeout(() => { throw Error(key) }, 1100)">Go</button><h1></h1>"""
    steps = """
    - Type "{{ secrets.PASSWORD }}" into Key
    - Click "Go"
    - Expect "Your key is {{ secrets.PASSWORD }}" to be visible
    - Read the heading into heading
    - Click "Missing" within 2 seconds
    """
    ran = run(steps, page)
    assert ran.statuses == ["done", "done", "done", "done", "failed"]
    assert ran.result.memory["heading"].endswith("[secret:PASSWORD]")
    for piece in ("pl&m", "pl%26m", "Tree", base64.b64encode(SECRETS["PASSWORD"].encode()).decode()[:12]):
        assert piece not in stored(ran)


def test_a_secret_is_hidden_in_a_mask_and_a_short_one_where_it_was_typed(run, site):
    page = """<input aria-label=Card oninput="value = value.replace(/(\\d{4})(?=\\d)/g, '$1 ')"><input aria-label=Pin oninput=did(value)>"""
    steps = """
    - Type "{{ secrets.CARD }}" into Card
    - Type "{{ secrets.PIN }}" into Pin
    - Read Card into card
    - Read Pin into pin
    """
    ran = run(steps, page)
    assert (ran.result.memory, site.did) == ({"card": "[secret:CARD]", "pin": "[secret:PIN]"}, ["7391"])
    assert "4111 2222" not in stored(ran)
    assert '"7391' not in stored(ran)


def test_a_secret_goes_only_to_the_scenarios_origins(run, site):
    site.page("<input aria-label=Key oninput=did(value.length)>", "/frame")
    step = '- Type "{{ secrets.PASSWORD }}" into Key'
    refused = run(step, "<iframe src=OTHER/frame></iframe>")
    assert (refused.category, site.did) == ("incurable", [])
    assert "origins" in refused.result.remedy
    assert run(f"---\norigins: [{site.url}, {site.other_origin}]\n---\n{step}").passed
    assert "may not be sent" in run(f'- Open "{site.other_origin}did?what={{{{ secrets.PASSWORD }}}}"').reason
    assert site.did == ["15"]


def test_a_screenshot_does_not_depend_on_the_secret_that_the_page_shows(run):
    def picture(text):
        ran = run(
            '- Click "Missing" within 0.5 seconds', f"<p>Card <b>{text[:5]}</b>{text[5:]}</p><input value='{text}'>"
        )
        return Path(ran.result.screenshot).read_bytes()

    assert (
        picture(SECRETS["CARD"])
        == picture(html.escape(SECRETS["PASSWORD"]).replace("pl&amp;m", "pl&m"))
        != picture("no secret")
    )
