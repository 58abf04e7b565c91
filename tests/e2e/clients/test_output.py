"""Text stays text, limits hold, and warnings are shown."""

import sys

import pytest

from tests.support.command import Command

FORGED = "x\n::error::forged\rFORGED ##[error]y"


def forged_lines(done):
    lines = (done.stdout + done.stderr).splitlines()
    return [line for line in lines if line.lstrip().startswith(("::", "FORGED")) or "##[" in line]


def test_no_name_or_value_starts_a_line(cuelog, site):
    site.page("<h1>Shop</h1>")
    file = cuelog.write('1. Expect "{{ v }}" to be visible within 0.1 seconds', f"::{FORGED}.cue.md")
    cuelog.write("1. Go back", "other.cue.md")
    given = ["--url", site.url, "--var", f"v={FORGED}"]
    commands = [
        ["run", ".", *given],
        ["run", file, *given, "--json"],
        ["check", file, *given[2:]],
        ["check", file],
        ["run", f"missing{FORGED}"],
        ["run", "other.cue.md", "--tag", FORGED],
        ["runs"],
        ["runs", FORGED],
        ["show", "last"],
        ["events", "last"],
    ]
    for command in commands:
        done = cuelog(*command)
        assert "forged" in done.stdout + done.stderr, command
        assert forged_lines(done) == [], command
    assert forged_lines(Command(cuelog.folder, [sys.executable, "-m", "pytest"])("--collect-only")) == []


def test_plain_colons_and_hashes_stay(cuelog):
    assert '"a::b ## [c]"' in cuelog("check", cuelog.write('1. Click "a::b ## [c]"')).stdout


def aliased(times):
    return f"---\nvars:\n  a: &a {'x' * 100_000}\n" + "".join(f"  b{n}: *a\n" for n in range(times)) + "---\n1. Go back"


def test_aliases_count_for_their_full_size(cuelog):
    assert cuelog("check", cuelog.write(aliased(3))).returncode == 0
    done = cuelog("check", cuelog.write(aliased(50)))
    assert done.returncode == 2
    assert "a.cue.md:12: With its aliases written out" in done.stderr


@pytest.mark.parametrize("step", ['Grow 0 "{long}"', 'Click "' + "{{{{ a }}}}" * 200 + '"'])
def test_arguments_and_variables_cannot_grow_without_limit(cuelog, site, step):
    cuelog.write('- Grow 0 {it}\n  - Click "' + "{{ it }}" * 100 + '"', "all.steps.md")
    front = f"---\ninclude: all.steps.md\nvars:\n  a: {'x' * 10_000}\n---\n"
    done = cuelog("run", cuelog.write(f"{front}1. {step.format(long='x' * 1000)}"), "--url", site.url)
    assert done.returncode == 2
    assert "a.cue.md:6: With its" in done.stderr


def test_check_warns_of_a_password_in_the_scenario(cuelog):
    steps = '1. Log in as "a" with password "{{ secrets.P }}"\n2. Log in as "a" with password "plain"'
    (checked,) = cuelog.json("check", cuelog.write(steps))
    assert [each["line"] for each in checked["warnings"]] == [2]
    assert "Warning, line 2" in cuelog("check", "a.cue.md").stdout


def test_a_runs_warning_is_in_its_result_and_its_reports(cuelog, site):
    post = "fetch('%s', {method: 'POST', mode: 'no-cors'})"
    click = f"{post % 'OTHER/api/count?status=500'}; {post % '/api'}.then(() => say('Saved'))"
    site.page(f'<button onclick="{click}">Save</button>')
    run = ["run", cuelog.write('# Save\n1. Click "Save"\n2. Expect "Saved" to be visible'), "--url", site.url]
    done = cuelog(*run, "--junit=j.xml", "--html=r.html")
    (warning,) = cuelog.json("show", "last")[0]["warnings"]
    assert warning["line"] == 2
    assert f"a.cue.md:2: warning: {warning['text']}" in done.stdout
    assert 'name="warning" value="line 2: ' in (cuelog.folder / "j.xml").read_text()
    assert "Warning, line 2" in (cuelog.folder / "r.html").read_text()


def test_a_guessed_encoding_is_named_by_check_and_in_the_result(cuelog, site):
    site.page("<p>Zoë</p>")
    (cuelog.folder / "a.cue.md").write_text('# Greet\n1. Expect "Zoë" to be visible', encoding="cp1252")
    for command in (["check"], ["run", "--url", site.url]):
        (warning,) = cuelog.json(*command, "a.cue.md")[0]["warnings"]
        assert warning["line"] == 2
        assert "read as Windows-1252" in warning["text"]


def test_check_reports_every_bad_line(cuelog):
    name = cuelog.write('1. Clcik "A"\n2. Click "B"\n3. Expect no validation errors')
    (checked,) = cuelog.json("check", name, code=2)
    assert [(each["file"], each["line"]) for each in checked["faults"]] == [(name, 1), (name, 3)]
    said = cuelog("check", name).stderr
    assert f"{name}:1: Cannot understand" in said
    assert f"\n{name}:3: This check could not fail" in said
