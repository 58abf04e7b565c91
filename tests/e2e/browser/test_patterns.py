import pytest

LOG_IN = '- Log in as "ada" with password "{{ secrets.PASSWORD }}"'
SENT = "did(`${$('#u').value}:${$('#p').value.length}`); document.body.innerHTML = 'Welcome'; return false"
FORMS = {
    "one page": f'<input type=search><form onsubmit="{SENT}"><input id=u><input id=p type=password><button type=button>Show</button><button>Enter</button></form>',
    "no form": f'<div><input id=u placeholder=Email><input id=p type=password><button onclick="{SENT}">Sign in</button><button>Help</button></div>',
    "no button": f"<input id=u><input id=p type=password onkeydown=\"if (event.key == 'Enter') {{ {SENT} }}\">",
    "beside a sign-up": f'<form><input name=email><input type=password autocomplete=new-password><button>Join</button></form><form onsubmit="{SENT}"><input id=u><input id=p type=password><button>Log in</button></form>',
    "two pages": f"""<form onsubmit="hidden = true; setTimeout(() => $('#two').hidden = false, 300); return false"><input id=u type=text name=user><button>Next</button></form>
        <form id=two hidden onsubmit="{SENT}"><input id=p type=password><button>Sign in</button></form>""",
    "behind a link": f"""<a href=# onclick="$('form').hidden = false; hidden = true">Log in</a><form hidden onsubmit="{SENT}"><input id=u><input id=p type=password><button>Go</button></form>""",
}
REFUSING = "<form onsubmit=\"$('i').textContent = 'Wrong password'; return false\"><input><input type=password><button>Log in</button></form><i role=alert></i>"


@pytest.mark.parametrize("page", FORMS.values(), ids=FORMS)
def test_logging_in(run, site, page):
    ran = run(LOG_IN, page)
    assert ran.passed
    assert (site.did, ran.result.steps[0].source) == (["ada:15"], "pattern")


def test_a_refused_log_in_fails_unless_a_check_is_there_to_judge_it(run):
    assert "Wrong password" in run(LOG_IN, REFUSING).reason
    assert run(LOG_IN + '\n- Expect "Wrong password" to be visible', REFUSING).passed


def test_a_log_in_form_that_comes_back_has_refused(run):
    assert (
        "password again"
        in run(LOG_IN, "<form method=post><input><input type=password><button>Log in</button></form>").reason
    )


def test_no_form_to_log_in_with(run):
    assert "user name field" in run(LOG_IN + " within 1 second", "<p>Nothing</p>").reason


SEARCHES = {
    "form": "<nav><input type=search></nav><form onsubmit='did(q.value); return false'><input name=q></form>",
    "button only": "<div><input placeholder=Search><button onclick=\"did($('input').value)\">Search</button></div>",
    "live": "<input placeholder='Search books' oninput='did(value)'>",
}


@pytest.mark.parametrize("page", SEARCHES.values(), ids=SEARCHES)
def test_searching(run, site, page):
    assert run('- Search for "otter"', page).passed
    assert site.did == ["otter"]


@pytest.mark.parametrize("inside", ["<button onclick=$('dialog').close()>×</button>", ""])
def test_closing_a_dialog_commits_to_nothing(run, site, inside):
    page = f"<p>Page</p><dialog>Offer <button onclick=did(1)>Buy</button>{inside}</dialog><script>$('dialog').showModal()</script>"
    assert run("- Close the dialog", page).passed
    assert site.did == []


def test_accepting_cookies_and_nothing_else(run, site):
    offer = "<div>A job <button onclick=did('job')>Accept</button></div>"
    banner = "<div>We use cookies <button onclick=did('no')>Reject all</button><button onclick=\"did('yes'); parentNode.remove()\">Accept</button></div>"
    ran = run("- Accept cookies\n- Accept cookies if visible", offer + banner)
    assert (ran.statuses, site.did) == (["done", "skipped"], ["yes"])
