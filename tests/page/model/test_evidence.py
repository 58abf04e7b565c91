"""Act, then prove: which checks count, and when the gate's model is needed."""

import pytest

from tests.support.model_server import YES, plan

FORM = """<label>Name <input id=who></label><p>Guests: <span id=guests>Bo</span></p>
<button onclick="fetch('/api/add', {method: 'POST'}).then(() => { say('Saved'); KEEPS })">Add</button>
<button onclick="fetch('/api/fix', {method: 'POST'}).then(() => say('Mended'))">Mend</button>"""
KEEPS, LOSES = FORM.replace("KEEPS", "guests.append(', ' + who.value)"), FORM.replace("KEEPS", "")
STEP = '- Get "Ada" onto the guest list'
ADD = plan('Type "Ada" into [Name]', "Click [Add]")


def proof(*checks):
    return plan(checks=[f"Expect {each}" for each in checks])


def test_a_step_in_its_own_words_takes_two_calls(converse):
    ran = converse(STEP, KEEPS, ADD, proof('"Bo, Ada" to be visible'))
    assert ran.passed
    assert ran.purposes == ["plan", "plan"]
    assert "/api/add answered 200" in ran.asked[1].prompt
    assert "+Guests: Bo, Ada" in ran.asked[1].prompt
    assert ran.asked[0].system == ran.asked[1].system


def test_a_goal_on_one_page_takes_three(converse):
    ran = converse('- Goal: get "Ada" onto the guest list', KEEPS, ADD, proof('"Bo, Ada" to be visible'))
    assert ran.passed
    assert ran.purposes == ["plan", "plan", "gate"]


@pytest.mark.parametrize(
    ("checks", "said"),
    [
        (['"Saved" to be visible'], 'No check shows that "Ada" was kept'),
        (['"Saved" to be visible', '[Name] to have the value "Ada"'], "not what the application kept"),
        (['"Saved" to be visible', '"Name" to have the value "Ada"'], "not what the application kept"),
        (['"Bo" to be visible'], "held before"),
        (['"Error" to be gone'], "held before"),
    ],
    ids=["a-generic-message", "the-field-itself", "the-field-by-name", "true-before", "never-there"],
)
def test_a_lost_value_is_not_proved_and_the_failure_says_what_was_sent(converse, site, checks, said):
    ran = converse(STEP, LOSES, ADD, proof(*checks))
    assert said in ran.reason
    assert "already sent POST" in ran.result.remedy
    assert len(site.writes) == 1


SUM = """<label>2 + 3 <input></label><button onclick="THEN">Submit</button>"""
ANSWER = plan('Type "5" into [1]', "Click [Submit]"), proof('"Round two" to be visible')


@pytest.mark.parametrize(
    ("leaves", "then", "is_in_doubt"),
    [
        ("nothing", "", False),
        ("result", "", True),
        ("more", "", True),
        ("nothing", "fetch('/api', {method: 'POST'})", True),
        ("nothing", "this.insertAdjacentHTML('afterend', '<p role=alert class=error>Invalid sum</p>')", True),
    ],
    ids=["only-controls", "a-result-that-was-not-sent", "not-complete", "a-value-that-no-check-shows", "an-error"],
)
def test_the_gate_s_model_is_not_asked_again_about_what_it_foresaw(converse, leaves, then, is_in_doubt):
    page = SUM.replace("THEN", f"say('Round two'); {then}")
    ran = converse("- Goal: solve the sum", page, *ANSWER, gate=YES | {"leaves": leaves})
    assert ran.purposes[:3] == ["plan", "gate", "plan"]
    assert (ran.result.status == "passed" and len(ran.purposes) == 3) != is_in_doubt


def test_a_check_that_the_snapshot_belies_goes_back_to_the_model(converse):
    page = KEEPS.replace("who.value", "who.value + '.00'")
    add = plan('Type "120" into [Name]', "Click [Add]")
    ran = converse(
        "- Get 120 onto the guest list", page, add, proof('[2] to show "120"'), proof('[2] to show "120.00"')
    )
    assert ran.passed
    assert ran.purposes == ["plan"] * 3


def test_a_field_proves_its_value_once_the_page_has_been_loaded_again(converse):
    page = (
        FORM.replace("KEEPS", "sessionStorage.kept = who.value")
        + "<script>who.value = sessionStorage.kept ?? ''; sessionStorage.clear()</script>"
    )
    assert converse(STEP, page, ADD, plan("Reload the page"), proof('[Name] to have the value "Ada"')).passed


@pytest.mark.parametrize(("check", "status"), [('"Live" to be visible', "failed"), ('[3] to show "Live"', "passed")])
def test_a_chosen_option_is_not_proved_by_its_words_somewhere_on_another_page(converse, site, check, status):
    site.page("<p>Filter: Live</p><table><tr><td>Emma<td>Live</table>", "/list")
    page = "<form method=post action=/list><label>State <select><option>Draft<option>Live</select></label><button>Save</button></form>"
    ran = converse("- Have it go Live for good", page, plan('Select "Live" from [1]', "Click [2]"), proof(check))
    assert ran.result.status == status


ROWS = """<table><tr><th>Title<th>State<th><tr><td>Dune<td>Live<td>
<tr><td>Emma<td id=emma>STATE<td><button onclick="emma.textContent = 'Live'; say('Done')">Launch</button></table>"""


@pytest.mark.parametrize("check", ['[8] to show "Live"', 'the row containing "Emma" to show "Live"'])
@pytest.mark.parametrize(("state", "status"), [("Draft", "passed"), ("Live", "failed")])
def test_a_check_must_have_been_false_of_its_own_target(converse, check, state, status):
    ran = converse("- Give Emma its launch", ROWS.replace("STATE", state), plan("Click [Launch]"), proof(check))
    assert ran.result.status == status


@pytest.mark.parametrize(
    ("rest", "status"),
    [
        ("", "failed"),
        ('\n- Click "Mend"', "failed"),
        ('\n- Expect "Saved" to be visible', "passed"),
        ('\n## Done when\n- Expect "Saved" to be visible', "passed"),
    ],
)
def test_a_step_that_is_done_but_not_proved_needs_a_check_of_the_user_s(converse, rest, status):
    ran = converse(f'- Expect "Bo" to be visible\n{STEP}{rest}', LOSES, ADD, plan())
    assert ran.result.status == status
    assert "done, but not proved" in (ran.reason or ran.result.warnings[0].text)


def test_a_model_may_fail_a_step(converse):
    assert "says that the step failed" in converse(STEP, LOSES, ADD, plan(outcome="failed")).reason


def test_a_finished_step_s_write_is_not_sent_again_and_a_repair_goes_to_the_gate(converse, site):
    assert "again" in converse(STEP, LOSES, ADD, plan("Click [Add]")).reason
    assert len(site.writes) == 1
    ran = converse(STEP, LOSES, ADD, plan("Click [Mend]"), gate=YES | {"follows": False})
    assert "makes up for a fault" in ran.asked[2].prompt
    assert len(site.writes) == 1


ORDERS = """<table><tr><td>Ada<td><button onclick="say('Ada went')">Archive</button>
<tr><td>Bo<td><button onclick="say('Bo went')">Archive</button></table>"""


@pytest.mark.parametrize(
    ("text", "number", "is_asked"),
    [
        ("- Archive what Ada has", 2, False),
        ("- Archive what Ada has", 4, True),
        ("- Put away what Ada has", 2, True),
        ("---\ninstructions: Be careful\n---\n- Archive what Ada has", 2, True),
    ],
    ids=["its-own-words", "another-row", "other-words", "instructions"],
)
def test_the_gate_s_model_is_asked_only_where_rules_cannot_tell(converse, text, number, is_asked):
    ran = converse(text, ORDERS, plan(f"Click [{number}]"), plan(outcome="failed"))
    assert ("gate" in ran.purposes) == is_asked


def test_with_no_gate_s_model_a_value_that_no_check_shows_is_refused(converse):
    page = KEEPS + "<label>Seat <input></label>"
    both = plan('Type "4B" into [Seat]', *(each["do"] for each in ADD["commands"]))
    assert '"4B" was kept' in converse(STEP, page, both, proof('"Bo, Ada" to be visible'), gate=None).reason


def test_an_answer_is_no_proof_of_a_write(converse):
    answers = plan("Click [Add]", outcome="more"), plan("Read [2] into answer")
    assert "proves nothing" in converse("- Goal: find the guests and add to them", LOSES, *answers, gate=None).reason


def test_a_judge_may_quote_a_row_as_it_was_shown_and_is_itself_told_of_a_bad_quote(converse):
    bad, good = ({"explanation": "", "quote": quote, "holds": True} for quote in ("Emma is out", "Emma | Live"))
    ran = converse('- Wait for "Emma"\n## Done when\n- Judge: Emma is live', ROWS.replace("STATE", "Live"), bad, good)
    assert ran.passed
    assert ran.purposes == ["judge", "judge"]
    assert "is not on the page" in ran.asked[1].prompt
