"""A worker's secrets, which anyone who can submit a scenario would otherwise have sent where they like."""

import json

import pytest

from tests.support.fleet import outcome

PAGE = "<input aria-label=Key oninput=did(value)>"


def reason(history):
    return history.own[-1].event.failure.reason


def test_a_worker_uses_only_the_secrets_that_have_origins(workers, client, site):
    site.page(PAGE)
    workers.start(
        CUELOG_SECRET_BANK="vault-Ibis-5", CUELOG_SECRET_SHOP="till-Crane-7", CUELOG_ORIGINS_OF__SHOP=site.url
    )
    text = '1. Type "first" into Key\n2. Type "{{ secrets.BANK }}" into Key'
    refused = client.ending(client.submit(site.url, "Ada", text=text))
    assert site.did == []
    assert outcome(refused) == "infrastructure"
    assert "CUELOG_ORIGINS_OF__BANK" in reason(refused)
    allowed = client.ending(client.submit(site.url, "Ada", text='1. Type "{{ secrets.SHOP }}" into Key'))
    assert outcome(allowed) == "passed"
    assert site.did == ["till-Crane-7"]


@pytest.mark.parametrize(
    ("name", "value"), [("HEADERS", json.dumps({"X-Token": "tok-Heron"})), ("HTTP_PASSWORD", "gate")]
)
def test_a_worker_sends_no_header_or_password_that_has_no_origins(workers, client, site, name, value):
    visits = []
    site.pages["/"] = lambda request: visits.append(request) or PAGE
    workers.start(CUELOG_BROWSER__HTTP_USER="ada", **{f"CUELOG_BROWSER__{name}": value})
    history = client.ending(client.submit(site.url, "Ada", text='1. Type "a" into Key'))
    assert visits == []
    assert f"CUELOG_ORIGINS_OF__{name}" in reason(history)
