"""Uses every name in docs/python.md of 0.1.0, on the shop. pytest runs it, since the plugin's names are among them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import cuelog

LOG_IN = 'Log in as "ada" with password "{{ secrets.PASSWORD }}"'
SECRETS = {"PASSWORD": "plum-Tree-48"}
RUN_TOPICS = ("event", "run_started", "run_ended", "step_started", "step_ended")
GROUP_TOPICS = ("group_started", "group_passed", "group_finished")
RARE_TOPICS = ("group_failed", "healing_started", "healed", "model_asked", "model_answered")
RESULT_FIELDS = [
    "run",
    "scenario",
    "status",
    "category",
    "reason",
    "steps",
    "memory",
    "spend",
    "events",
    "goal",
    "line",
    "screenshot",
    "evidence",
    "remedy",
    "downloads",
    "forked_from",
    "repeats",
    "heals",
    "example",
]


@cuelog.pattern("Buy {product}")
def buy(page: cuelog.PageSummary) -> list[str]:
    return ['Click "Add to basket" in the card containing "{{ product }}"']


@cuelog.check("The price is {price}")
def has_price(outcome: cuelog.Outcome, price: str) -> bool:
    return outcome.memory["price"] == price


@pytest.fixture(scope="session")
def cue_client():
    with cuelog.Client(secrets=SECRETS, timeout=5, browser={"locale": "de-DE"}) as client:
        yield client


def test_a_run_and_its_record(cue_client, cue_url):
    heard = {topic: [] for topic in (*RUN_TOPICS, *GROUP_TOPICS, *RARE_TOPICS)}
    unsubscribers = [cue_client.on(topic, moments.append) for topic, moments in heard.items()]
    result = cue_client.run("order.cue.md", url=cue_url, variables={"customer": "Bo"}, strict=False, check=True)
    for unsubscribe in unsubscribers:
        unsubscribe()
    assert isinstance(result, cuelog.Result)
    assert all(hasattr(result, field) for field in RESULT_FIELDS)
    assert {topic for topic, moments in heard.items() if moments} == {*RUN_TOPICS, *GROUP_TOPICS}
    moment = next(each for each in heard["step_ended"] if each.group)
    assert isinstance(moment, cuelog.Moment)
    assert (moment.run, moment.step, moment.status) == (result.run, 3, "done")
    assert all([moment.seq, moment.actor, moment.event, moment.state, moment.text])
    assert len(list(cue_client.events(result.run, follow=False))) == result.events
    subprocess.run([sys.executable, "-m", "cuelog", "export", result.run, "-o", "run.jsonl"], check=True)
    for source in (result.run, "run.jsonl"):
        assert cue_client.audit(source).fault is None
        assert cue_client.replay(source) == []


def test_a_text_with_an_example_a_pattern_and_a_check(cue_client, cue_url):
    text = f"""---\nexamples:\n  - product: Lamp\n---\n- {LOG_IN}\n- Read the text next to "Lamp" into price
- Buy "{{{{ product }}}}"\n\n## Done when\n\n- The price is "€49"\n"""
    assert cue_client.run_text(text, url=cue_url, example=1).status == "passed"


def test_an_open_run(cue_client, cue_url):
    options = {"goal": "Fill a basket", "variables": {"first": "Lamp"}, "front_matter": "timeout: 4", "strict": False}
    with cue_client.open(cue_url, lock="basket.cue.lock", **options) as run:
        run.step(LOG_IN, 'Expect "{{ first }}" to be visible')
        with run.group("Fill the basket"):
            run.step('Click "Add to basket" in the card containing "{{ product }}"', product="Lantern")
        run.expect('"Lantern" to be visible')
        run.step('Read the text next to "Lamp" into price')
        assert run.memory["price"] == "€49"
    assert json.loads(Path("basket.cue.lock").read_text())


@pytest.mark.asyncio
async def test_a_failure_and_its_forks(cue_url):
    async with cuelog.AsyncClient(secrets=SECRETS) as client:
        with pytest.raises(cuelog.ProductDefect) as defect:
            await client.run("order.cue.md", url=cue_url, variables={"product": "Lantern"})
        place = f"{defect.value.result.run}@failed"
        fork = await client.fork(place, variables={"product": "Lamp"}, scenario="order.cue.md", resend=True)
        assert [moment.seq async for moment in client.events(fork.run)]
        redone = await client.fork(place, url=cue_url, steps=[LOG_IN], redo=True, check=False)
        assert redone.status == "passed"


def test_the_errors(cue_client):
    failures = "ProductDefect Incurable Rejected InDoubt BudgetExhausted InfrastructureFailure RunCancelled"
    assert all(issubclass(getattr(cuelog, name), cuelog.RunFailed) for name in failures.split())
    assert not issubclass(cuelog.InfrastructureError, cuelog.RunFailed)
    with pytest.raises(cuelog.BadInput):
        cue_client.run("missing.cue.md")


def test_the_blocking_fixture(cue):
    cue.step('Log in as "{{ who }}" with password "{{ secrets.PASSWORD }}"')


@pytest.mark.asyncio
async def test_the_awaited_fixture(acue):
    await acue.expect("the Password field to be empty")
