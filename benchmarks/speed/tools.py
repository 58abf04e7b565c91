"""Writes a workload for each tool, and gives the command that runs it."""

import json
import re
import subprocess
import sys
from http.server import BaseHTTPRequestHandler
from importlib.metadata import version
from pathlib import Path

from cuelog.actors.browser.launch.programs import find_browser
from cuelog.schemas.settings import load_settings
from tests.support.command import Command
from tests.support.loopback import Loopback

BROWSER = find_browser(load_settings().browser)
IMPORTS = ["from urllib.parse import urljoin", "from playwright.sync_api import expect"]


def cuelog(workload, folder, *flags):
    for number, steps in enumerate(workload.scenarios):
        (folder / f"{number}.cue.md").write_text("".join(f"- {step}\n" for step, _ in steps))
    secrets = [f"CUELOG_SECRET_{name}={value}" for name, value in workload.secrets.items()]
    program = str(Path(sys.executable).with_name("cuelog"))
    return ["env", *secrets, program, "run", str(folder), "--url", workload.url, "--json", *flags]


def playwright(workload, folder, *, traces=False):
    """One browser, and a context for each scenario, as Playwright's own pytest plugin has it."""
    lines = [*IMPORTS, f"URL = {workload.url!r}", "from playwright.sync_api import sync_playwright"]
    lines += ["with sync_playwright() as playwright:"]
    lines.append(f"    browser = playwright.chromium.launch(executable_path={BROWSER!r})")
    for steps in workload.scenarios:
        body = ["page = browser.new_page()", "page.goto(URL)", *(code for _, code in steps), "page.close()"]
        if traces:
            body.insert(1, "page.context.tracing.start(snapshots=True)")
            body.insert(-1, "page.context.tracing.stop(path='trace.zip')")
        lines += [f"    {line}" for line in body]
    (script := folder / ("traced.py" if traces else "by_hand.py")).write_text(
        "\n".join([*lines, "    browser.close()"])
    )
    return [sys.executable, str(script)]


def floor(workload, folder):
    """The hand-written script, with its actions cut down to bare input events."""
    program, script = playwright(workload, folder)

    def command(mode):
        start = f"runpy.run_path({str(Path(__file__).with_name('floor.py'))!r})[{mode!r}]('events.json')"
        return [program, "-c", f"import runpy; {start}; runpy.run_path({script!r})"]

    subprocess.run(command("noting"), cwd=folder, env=Command(folder).env, check=True)
    return command("sending")


def prettyplay(workload, folder):
    """Its cache is filled by a scripted model, which answers each step with the hand-written line."""
    opening = ("Open the application", "page.goto(URL)")
    code = dict([opening, *(step for steps in workload.scenarios for step in steps)])

    class Model(BaseHTTPRequestHandler):
        def do_POST(self):
            asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"][-1]["content"]
            step = re.search(r"^STEP:\n(.*)", asked if isinstance(asked, str) else asked[0]["text"], re.M)[1]
            line = code[step].replace("URL", repr(workload.url))
            # It refuses an import that the step does not use.
            imports = "".join(f"{each}\n" for each in IMPORTS if f"{each.split()[-1]}(" in line)
            program = f"{imports}\ndef step(page):\n    {line}\n"
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"content": f"```python\n{program}```"}}]}).encode())

        def log_message(self, *arguments):
            pass

    lines = [
        "import functools, sys, playwright.sync_api as api",
        "from prettyplay import PrettyConfig, PrettyPlay",
        "# It has no setting for the browser's path.",
        f"api.BrowserType.launch = functools.partialmethod(api.BrowserType.launch, executable_path={BROWSER!r})",
        "model = dict(base_url=sys.argv[1], model='scripted') if sys.argv[1:] else dict(strict=True)",
        f"config = PrettyConfig(cache_root={str(folder / 'cache')!r}, **model)",
    ]
    for number, steps in enumerate(workload.scenarios):
        lines.append(f"with PrettyPlay('s{number}', config=config) as play:")
        lines += [
            f"    play.{'expect' if step.startswith('Expect') else 'step'}({step!r})" for step, _ in (opening, *steps)
        ]
    (script := folder / "pretty.py").write_text("\n".join(lines))
    (folder / "pyproject.toml").touch()
    command = [_python_with_prettyplay(), str(script)]
    with Loopback(Model) as model:
        subprocess.run(
            [*command, model.url], cwd=folder, env=Command(folder).env | {"OPENAI_API_KEY": "none"}, check=True
        )
    return command


def _python_with_prettyplay():
    if not (python := Path(sys.prefix, "prettyplay/bin/python")).with_name("installed").exists():
        subprocess.run([sys.executable, "-m", "venv", python.parents[1]], check=True)
        wanted = ["prettyplay==0.0.3", f"playwright=={version('playwright')}"]
        subprocess.run([python, "-m", "pip", "install", "--quiet", *wanted], check=True)
        python.with_name("installed").touch()
    return str(python)
