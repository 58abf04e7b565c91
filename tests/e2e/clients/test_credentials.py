"""No credential that a client is given reaches the record, the terminal or a report."""

import pytest

import cuelog as api
from cuelog.clients.submit.address_tokens import without_tokens
from tests.support.fleet import nats_server

PASSWORD, TOKEN = "heron-Quay-4471", "tok9Wren77Lark31Dove"
PAGE = """<label>Name <input oninput="did(value)"></label>
<label>Password <input type=password onchange="did(value); say('Hello ' + value)"></label><button>Go</button>"""
STEPS = '1. Type "{{ pw }}" into Password\n2. Press Tab\n3. Expect "Hello {{ pw }}" to be visible\n'


def kept_in(folder, secret):
    """The files under the folder that hold the secret as it is. The server's store is among them."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix not in (".py", ".pyc"))
    return [path for path in files if secret.encode() in path.read_bytes()]


def test_a_password_in_a_variable_is_a_secret_of_the_run_and_of_its_forks(cuelog, site):
    site.page(PAGE)
    cuelog.write('- Sign in with {word}\n  - Type "{{ word }}" into Password\n  - Press Tab', "all.steps.md")
    steps = '---\ninclude: all.steps.md\n---\n1. Sign in with "{{ pw }}"\n2. Expect "Hello {{ pw }}" to be visible'
    cuelog.write(steps)
    cuelog.write('1. Expect "Go" to be visible', "unused.cue.md")
    done = cuelog("run", ".", "--url", site.url, "--var", f"pw={PASSWORD}", "--junit", "j.xml", "--html", "r.html")
    assert done.returncode == 0, done.stdout + done.stderr
    (run,) = [row["run"] for row in cuelog.json("runs") if row["scenario"] == "a.cue.md"]
    assert cuelog.json("fork", f"{run}@step:1", "--scenario", "a.cue.md")[0]["status"] == "passed"
    assert cuelog.json("fork", "last@step:1", "--var", "pw=other-Pass-902")[0]["status"] == "passed"
    assert site.did == [PASSWORD, PASSWORD, "other-Pass-902"]
    assert PASSWORD not in done.stdout + done.stderr
    assert kept_in(cuelog.folder, PASSWORD) + kept_in(cuelog.folder, "other-Pass-902") == []
    cuelog("prune", "--keep", 0)
    assert list((cuelog.folder / ".cuelog/withheld").iterdir()) == []


def test_an_open_run_keeps_a_password_off_the_record_whenever_it_is_given(site, tmp_path):
    site.page(PAGE)
    with api.Client(home=tmp_path) as client, client.open(site.url, variables={"early": PASSWORD}) as run:
        run.step('Type "{{ who }}" into Name', who="Ada")
        run.step('Type "{{ early }}" into Password', "Press Tab")
        for password in (TOKEN, TOKEN + "x"):
            run.step('Type "{{ pw }}" into Password', "Press Tab", 'Expect "Hello {{ pw }}" to be visible', pw=password)
        run.step('Type "{{ run.unique }}" into Password')
        with pytest.raises(api.BadInput, match=r"an earlier step has put it on the record.*secrets\.WHO"):
            run.step('Type "{{ who }}" into Password')
    assert site.did[:4] == ["Ada", PASSWORD, TOKEN, TOKEN + "x"]
    assert kept_in(tmp_path, "Ada")
    assert kept_in(tmp_path, PASSWORD) + kept_in(tmp_path, TOKEN) == []


def test_a_token_in_the_address_is_sent_and_not_kept(cuelog, site):
    asked = []
    site.pages["/"] = lambda request: asked.append(request.path) or "<h1>In</h1>"
    url = f"{site.url}?lang=de&access_token={TOKEN}#id_token={PASSWORD}7"
    done = cuelog("run", cuelog.write('1. Expect "In" to be visible'), "--url", url)
    assert done.returncode == 0, done.stdout + done.stderr
    assert cuelog.json("fork", "last", "--redo")[0]["status"] == "passed"
    assert asked == [f"/?lang=de&access_token={TOKEN}"] * 2
    assert kept_in(cuelog.folder, TOKEN) + kept_in(cuelog.folder, PASSWORD) == []


def test_a_link_with_a_token_is_opened_and_not_kept(cuelog, site):
    asked = []
    site.pages["/"] = lambda request: asked.append(request.path) or "<h1>In</h1>"
    cuelog.json("run", cuelog.write('1. Open "{{ link }}"'), "--var", f"link={site.url}?token={TOKEN}")
    assert asked == [f"/?token={TOKEN}"]
    assert kept_in(cuelog.folder, TOKEN) == []


def test_a_token_gives_way_to_a_secret():
    address, tokens = without_tokens("http://localhost/?a=1&api_key=k%2F1234567z#token=abc123xyz9==")
    assert address == "http://localhost/?a=1&api_key={{ secrets.VAR_URL_API_KEY }}#token={{ secrets.VAR_URL_TOKEN }}"
    assert tokens == {"url_api_key": "k%2F1234567z", "url_token": "abc123xyz9=="}


@pytest.mark.parametrize("query", ["?code=DE&key=price", "?auth=false", "?q=token", "#/a/b", "?token={{ secrets.T }}"])
def test_what_is_no_token_stays(query):
    assert without_tokens(f"http://localhost/{query}") == (f"http://localhost/{query}", {})


def test_a_fleet_takes_an_address_with_an_id():
    assert without_tokens("http://localhost/?order=507f1f77bcf86cd799439011", keeps_ids=True)[1] == {}


def test_a_fork_with_another_password_goes_back_to_where_it_was_typed(site, tmp_path):
    site.page(PAGE)
    with api.Client(home=tmp_path) as client:
        parent = client.run_text(STEPS, url=site.url, variables={"pw": PASSWORD})
        client.fork(f"{parent.run}@step:3", variables={"pw": TOKEN})
    assert site.did[-1] == TOKEN


def test_a_fleet_refuses_a_password_or_a_token_before_the_run(cuelog, site, tmp_path):
    with nats_server(tmp_path) as (port, _):
        fleet = {"CUELOG_NATS_URL": f"nats://127.0.0.1:{port}"}
        run = ["run", cuelog.write(STEPS), "--detach", "--url"]
        password = cuelog(*run, site.url, "--var", f"pw={PASSWORD}", **fleet)
        token = cuelog(*run, f"{site.url}?token={TOKEN}", "--var", "pw=", **fleet)
        assert cuelog.json("runs", **fleet) == []
    assert password.returncode == token.returncode == 2
    assert "a.cue.md:1" in password.stderr and "{{ secrets.PW }}" in password.stderr
    assert "CUELOG_SECRET_VAR_URL_TOKEN" in token.stderr and TOKEN not in token.stderr


@pytest.mark.parametrize("password", [PASSWORD, "heron/Quay", "heron#Quay", "heron@Quay"])
def test_a_password_in_the_address_is_refused_and_not_shown(cuelog, site, password):
    url = site.url.replace("//", f"//ada:{password}@")
    by_flag = cuelog("run", cuelog.write("1. Go back"), "--url", url)
    in_file = cuelog("check", cuelog.write(f'---\nurl: "{url}"\n---\n1. Go back'), "--json")
    for done in (by_flag, in_file, cuelog("init", "--url", url)):
        assert done.returncode == 2
        assert "CUELOG_BROWSER__HTTP_PASSWORD" in done.stderr
        assert "heron" not in done.stdout + done.stderr and "Quay" not in done.stdout + done.stderr


@pytest.mark.parametrize("password", ["heron/Quay", "heron,Quay", "heron#Quay", "heron@Quay/x"])
def test_any_password_opens_nats_and_no_part_of_one_is_shown(cuelog, tmp_path, password):
    with nats_server(tmp_path, f'authorization {{ user: ada, password: "{password}" }}') as (port, _):
        refused = cuelog("runs", CUELOG_NATS_URL=f"nats://ada:{password}x@127.0.0.1:{port}")
        assert cuelog.json("runs", CUELOG_NATS_URL=f"nats://ada:{password}@127.0.0.1:{port}") == []
    assert refused.returncode == 3
    assert f"127.0.0.1:{port}" in refused.stderr
    assert "heron" not in refused.stderr and "Quay" not in refused.stderr


def test_a_nats_address_with_no_host_is_not_shown(cuelog):
    done = cuelog("runs", CUELOG_NATS_URL=f"nats://localhost:{PASSWORD}")
    assert done.returncode == 2
    assert PASSWORD not in done.stderr


CHECKS = """
import os
import cuelog

@cuelog.check("It tells")
def tells(outcome):
    return f"saw {os.environ['CUELOG_SECRET_KEY']} and {outcome.values['pw']}"

@cuelog.check("It raises")
def raises(outcome):
    raise KeyError(os.environ["CUELOG_SECRET_KEY"])
"""


@pytest.mark.parametrize("check", ["It tells", "It raises"])
def test_a_check_of_ones_own_cannot_tell_a_secret(cuelog, site, check):
    site.page(PAGE)
    env = {"CUELOG_PATTERNS": cuelog.write(CHECKS, "checks.py"), "CUELOG_SECRET_KEY": "pl'over\"\\Marsh-81"}
    file = cuelog.write(f"{STEPS}## Done when\n- {check}")
    (result,) = cuelog.json("run", file, "--url", site.url, "--var", f"pw={PASSWORD}", code=1, **env)
    assert "[secret:KEY]" in result["reason"]
    assert kept_in(cuelog.folder, "Marsh-81") + kept_in(cuelog.folder, PASSWORD) == []
