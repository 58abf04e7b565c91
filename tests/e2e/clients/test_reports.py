"""What a suite needs in CI: reports, filters, examples, flaky scenarios, `init` and completion."""

import base64
import html
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from tests.support.command import Command

SCRIPT = "<script>alert(1)</script>]]>"
SECRET = "rook-Lane-55"
PAGE = f"""<title>{html.escape(SCRIPT)}</title><h1>{html.escape(SCRIPT)}&#xFFFF;&#27;[2J</h1><input aria-label=Key oninput="say(value); console.error(value)">"""


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def cases_in(path):
    suites = ElementTree.parse(path).getroot()
    for suite in suites:
        assert [child.tag for child in suite] == ["properties", "testcase", "system-out", "system-err"]
        assert [suite.get(count) for count in ("failures", "errors")] == [
            str(len(suite.findall(f"*/{kind}"))) for kind in ("failure", "error")
        ]
    return {case.get("name"): [(each.tag, each.get("type")) for each in case] for case in suites.iter("testcase")}


def test_reports_count_every_failure_and_keep_text_as_text_and_secrets_out(cuelog, site, tmp_path):
    site.page(PAGE)
    steps = '- Type "{{ secrets.KEY }}" into Key\n- Expect the heading to show "{{ word }}" within 0.2 seconds'
    cuelog.write(f"---\ntags: smoke\nexamples: words.csv\n---\n# Words {SCRIPT}\n{steps}", "suite/a.cue.md")
    (tmp_path / "suite/words.csv").write_text('word;\r\nalert;\r\n"no; never";\r\n', encoding="utf-16")
    cuelog.write('---\ntags: [Smoke]\n---\n# Down\n- Open "http://127.0.0.1:1/"', "suite/b.cue.md")
    cuelog.write('---\ntags: smoke, slow\n---\n- Click "{{ secrets.UNSET }}"', "suite/c.cue.md")
    cuelog.write('- Click "Untagged"', "suite/d.cue.md")
    flags = ["--tag=smoke", "--exclude-tag=slow", "--junit=out/junit.xml", "--html=out/report.html"]
    done = cuelog("run", "suite", "--url", site.url, *flags, CUELOG_SECRET_KEY=SECRET)
    *_, first, second, tally = done.stdout.splitlines()
    assert (done.returncode, tally.startswith("1 passed, 2 failed (1 ")) == (3, True)
    assert first.startswith("product_defect  suite/a.cue.md[2]:7") and second.startswith(
        "infrastructure  suite/b.cue.md:5"
    )
    assert cases_in(tmp_path / "out/junit.xml") == {
        f"Words {SCRIPT} [1]": [],
        f"Words {SCRIPT} [2]": [("failure", "product_defect")],
        "Down": [("error", "infrastructure")],
    }
    junit, page = ((tmp_path / "out" / name).read_text() for name in ("junit.xml", "report.html"))
    assert SCRIPT in next(ElementTree.fromstring(junit).iter("failure")).get("message")
    shown = Tags(page)
    assert f'The page was "{SCRIPT}"' in shown.text and "script" not in dict(shown.tags)
    (picture,) = [found["src"] for tag, found in shown.tags if "src" in found or "href" in found]
    assert base64.b64decode(picture.removeprefix("data:image/png;base64,")).startswith(b"\x89PNG")
    assert all(SECRET not in each and "[secret:KEY]" in each and "\x1b" not in each for each in (junit, page))


def test_bad_input_replaces_an_old_green_report(cuelog, tmp_path):
    (tmp_path / "junit.xml").write_text("<testsuites/>")
    assert cuelog("run", cuelog.write("- Frobnicate"), "--junit=junit.xml").returncode == 2
    assert cases_in(tmp_path / "junit.xml") == {"The command": [("error", "command")]}


def test_scenarios_that_never_ran_are_errors(cuelog, tmp_path):
    flags = ["--url=http://127.0.0.1:1/", "--junit=junit.xml"]
    assert (
        cuelog("run", cuelog.write("# A\n- Go back"), *flags, CUELOG_BROWSER__EXECUTABLE="/bin/false").returncode == 3
    )
    assert cases_in(tmp_path / "junit.xml") == {"A": [("error", "not_run")], "The command": [("error", "command")]}


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--tag=smoek"], 'Did you mean "smoke"'),
        (["-k", "other"], "leave none"),
        (["--html=a.cue.md"], "would overwrite"),
    ],
)
def test_a_choice_of_nothing_is_no_pass(cuelog, flags, said):
    done = cuelog("run", cuelog.write("---\ntags: smoke\n---\n- Go back"), *flags)
    assert (done.returncode, said in done.stderr) == (2, True)


def test_flaky_lists_only_what_changed_its_outcome_with_the_same_inputs(stage, run, site, tmp_path):
    check = '- Expect the heading to show "{{ word }}" within 0.2 seconds'
    ran = [run(check, f"<h1>{shown}</h1>", variables={"word": "up"}) for shown in ("up", "down", "up")]
    run(check, variables={"word": "other"})
    found = Command(tmp_path).json("runs", "--flaky", "--limit=4", CUELOG_HOME=str(stage.settings.home))
    assert [(each["passed"], each["failed"], each["flips"], each["last_failed"]) for each in found] == [
        (2, 1, 2, ran[1].result.run)
    ]


def test_init_writes_a_project_that_passes_and_overwrites_nothing(cuelog, site):
    site.page("<h1>Hello</h1><h2>Again</h2>")
    assert len(cuelog.json("init", "--url", site.url, "--github")[0]["written"]) == 3
    assert cuelog.json("run", "scenarios")[0]["status"] == "passed"
    assert cuelog.json("init", "--github")[0]["written"] == []


def test_the_shell_completes_commands_and_flags(cuelog):
    assert "_CUELOG_COMPLETE" in cuelog("completion", "zsh").stdout
    asked = {"_CUELOG_COMPLETE": "bash_complete", "COMP_WORDS": "cuelog run --ju", "COMP_CWORD": "2"}
    assert cuelog(**asked).stdout.strip() == "plain,--junit"
    assert re.fullmatch(r"cuelog, version \d\S+\n", cuelog("--version").stdout)
