from functools import partial

import pytest

SHOP = """<label>Name <input id="who"></label>
<button onclick="fetch('/api/book', {method: 'POST'}).then(() => say('Held for ' + who.value))">Book</button>
<button onclick="did('help'); say('Ask us')">Help</button>"""


@pytest.fixture
def model(model_server):
    model_server.script()
    return model_server


@pytest.fixture
def ask(run, model, site):
    """Runs a scenario with the scripted model, on the shop unless another page is given."""
    site.page(SHOP)
    return partial(run, model="openai:scripted", timeout=1)
