"""The commands and their flags. Each imports its work only when it is called, so that `--help` is quick."""

import gc
import os
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import Any

import click

from cuelog.schemas.errors import BadInput

_ROLES = ("planner", "browser", "verifier", "diagnoser", "acceptor")
_STATUSES = ("running", "passed", "failed", "cancelled")


def _wait(work: Callable[..., Awaitable[int | None]], *arguments: Any, **options: Any) -> int | None:
    import anyio

    return anyio.run(partial(work, *arguments, **options))


async def _browsing(work: str, **options: Any) -> int:
    """Does one of the works of `running`, which is imported while the browser's driver starts."""
    async with AsyncExitStack() as stack:
        gc.disable()  # Importing makes no garbage, and many objects to search for it.
        if not os.environ.get("CUELOG_NATS_URL"):
            from cuelog.actors.browser.launch.driver import driver_started_early

            await stack.enter_async_context(driver_started_early())
        from cuelog.clients.cli import run as running

        gc.freeze()
        gc.enable()
        code: int = await getattr(running, work)(**options)
    return code


def _variables(context: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    from cuelog.schemas.steps.template import variables_in

    try:
        return variables_in(pairs)
    except BadInput as error:
        raise click.BadParameter(str(error)) from None


def _age(context: click.Context, option: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    from cuelog.language.durations import seconds_in

    if (seconds := seconds_in(text)) is None:
        raise click.BadParameter(f"{text!r} is not an age such as 30d, 12h or 2w.")
    return seconds


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, one line for each thing reported.")
var_option = click.option(
    "--var", "variables", multiple=True, metavar="NAME=TEXT", callback=_variables, help="Set a variable."
)
url_option = click.option("--url", metavar="URL", help="Start here, in place of the scenario's url.")
screenshots_option = click.option(
    "--screenshots", type=click.Choice(["failures", "all"]), help="When to take one.  [default: failures]"
)
junit_option = click.option("--junit", type=click.Path(path_type=Path, dir_okay=False), help="Write JUnit XML here.")
html_option = click.option("--html", type=click.Path(path_type=Path, dir_okay=False), help="Write a report here.")
paths_argument = click.argument(
    "paths", nargs=-1, required=True, metavar="PATH...", type=click.Path(path_type=Path, readable=False)
)


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cuelog", prog_name="cuelog")
def cuelog() -> None:
    """Run browser scenarios written in plain English.

    Exit codes: 0 passed, 1 failed, 2 bad input, 3 infrastructure, 130 cancelled.
    """


@cuelog.command()
@paths_argument
@url_option
@var_option
@click.option("--strict", is_flag=True, help="No healing, recovery, model call or change to a lock file.")
@click.option("--fail-on-heal", is_flag=True, help="Heal and go on, but fail the run if any step took a heal.")
@click.option("--detach", "detached", is_flag=True, help="Leave the runs with the fleet, and print their ids.")
@click.option(
    "--jobs", type=click.IntRange(1, 256), help="Scenarios at once.  [default: cores + 1, up to 5; 64 on a fleet]"
)
@click.option("--tag", "tags", multiple=True, metavar="TAG", help="Run only those with any of these tags.")
@click.option("--exclude-tag", "excluded_tags", multiple=True, metavar="TAG", help="Leave out those with this tag.")
@click.option(
    "-k", "--name", "words", multiple=True, metavar="TEXT", help="Run only those whose file or goal holds this."
)
@screenshots_option
@junit_option
@html_option
@json_option
def run(**options: Any) -> int | None:
    """Run scenario files, or all those in a folder."""
    return _wait(_browsing, "run_scenarios", **options)


@cuelog.command()
@click.argument("goal")
@click.option("--url", metavar="URL", required=True, help="Start here.")
@var_option
@click.option("--save", type=click.Path(path_type=Path), help="Write the steps that worked as a new scenario.")
@json_option
def do(**options: Any) -> int | None:
    """Have a model reach a goal."""
    return _wait(_browsing, "pursue_goal", **options)


@cuelog.command()
@paths_argument
@var_option
@json_option
def check(**options: Any) -> int:
    """Say how each step is read, with no browser."""
    from cuelog.clients.cli.check import explain_scenarios

    return explain_scenarios(**options)


@cuelog.command()
@click.option("--limit", type=click.IntRange(1), help="The most to list or compare.  [default: 20, or 1,000]")
@click.option("--flaky", is_flag=True, help="List the scenarios that both passed and failed, unchanged.")
@click.option("--status", type=click.Choice(_STATUSES), help="List only these.")
@json_option
def runs(**options: Any) -> int | None:
    """List the latest runs, newest first."""
    from cuelog.clients.cli.show import list_runs

    return _wait(list_runs, **options)


@cuelog.command()
@click.argument("reference", metavar="RUN[@SEQ]")
@json_option
def show(**options: Any) -> int | None:
    """Show a run's plan and memory, as they stood at any event.

    RUN is an id, the start of one, or `last`. SEQ is a number, `failed` or `step:N`.
    """
    from cuelog.clients.cli.show import show_run

    return _wait(show_run, **options)


@cuelog.command()
@click.argument("name", metavar="RUN")
@click.option("--follow", "following", is_flag=True, help="Go on until the run ends.")
@click.option("--type", "types", multiple=True, metavar="TYPE", help="Print only events of this type.")
@click.option(
    "--actor", "actors", multiple=True, type=click.Choice([*_ROLES, "client"]), help="Print only this actor's."
)
@click.option("--step", type=click.IntRange(0), help="Print only this step's.")
@json_option
def events(**options: Any) -> int | None:
    """Print a run's events."""
    from cuelog.clients.cli.show import print_events

    return _wait(print_events, **options)


@cuelog.command()
@click.argument("name", metavar="RUN")
@json_option
def cancel(**options: Any) -> int | None:
    """End a run, even one whose command was killed."""
    from cuelog.clients.cli.upkeep import cancel_run

    return _wait(cancel_run, **options)


@cuelog.command()
@click.argument("reference", metavar="RUN[@SEQ]")
@url_option
@var_option
@click.option(
    "--scenario",
    "scenario_path",
    type=click.Path(path_type=Path),
    help="Keep the common steps, and run the rest of this.",
)
@click.option("--redo", is_flag=True, help="Do the earlier steps for real, writes and all.")
@click.option("--resend", is_flag=True, help="Allow a write that is in doubt, or that failed, to be sent again.")
@screenshots_option
@json_option
def fork(**options: Any) -> int | None:
    """Start a new run from any event of another.

    RUN is an id, the start of one, or `last`. SEQ is a number, `failed` or `step:N`.
    """
    return _wait(_browsing, "fork_run", **options)


@cuelog.command()
@click.argument("source", metavar="RUN|FILE")
@json_option
def replay(**options: Any) -> int | None:
    """Recompute every decision from the record, and compare."""
    from cuelog.clients.cli.records import replay_run

    return _wait(replay_run, **options)


@cuelog.command()
@click.argument("name", metavar="RUN")
@click.option(
    "-o", "--output", required=True, type=click.Path(path_type=Path, dir_okay=False), help="The file to write."
)
@json_option
def export(**options: Any) -> int | None:
    """Write a run, its ancestors and its blobs to one signed file."""
    from cuelog.clients.cli.records import export_run

    return _wait(export_run, **options)


@cuelog.command()
@click.argument("source", metavar="RUN|FILE")
@click.option(
    "--public-key", "public_keys", multiple=True, metavar="KEY", help="Accept only this signer: hex, or a file."
)
@json_option
def audit(**options: Any) -> int | None:
    """Verify a record's chain, blobs, signatures and turn order."""
    from cuelog.clients.cli.records import audit_run

    return _wait(audit_run, **options)


@cuelog.command()
@click.argument("one", metavar="RUN")
@click.argument("other", metavar="RUN")
@json_option
def diff(**options: Any) -> int | None:
    """Say where two runs part, and how they differ."""
    from cuelog.clients.cli.diff import compare_runs

    return _wait(compare_runs, **options)


@cuelog.command()
@click.option("--older-than", metavar="AGE", callback=_age, help="Such as 30d, 12h or 2w.")
@click.option("--keep", type=click.IntRange(0), help="Keep this many of the newest.")
@click.option("--dry-run", is_flag=True, help="Only say what would go.")
@json_option
def prune(**options: Any) -> int | None:
    """Delete old runs, keeping whatever a kept run needs."""
    from cuelog.clients.cli.upkeep import prune_runs

    return _wait(prune_runs, **options)


@cuelog.command()
@click.argument("names", nargs=-1, required=True, metavar="RUN...")
@junit_option
@html_option
@json_option
def wait(**options: Any) -> int | None:
    """Follow runs to their end, as `run` does."""
    from cuelog.clients.cli.wait import wait_for_runs

    return _wait(wait_for_runs, **options)


pool_option = click.option("--pool", help="Take this pool's runs.  [default: default]")
capacity_option = click.option(
    "--capacity", type=click.IntRange(1, 256), default=2, show_default=True, help="Runs that a Browser takes at once."
)
http_option = click.option("--http", metavar="[HOST:]PORT", help="Serve /healthz, /readyz and /metrics here.")


@cuelog.command()
@click.option("--role", "roles", multiple=True, type=click.Choice(_ROLES), help="Host this actor.  [default: all five]")
@pool_option
@capacity_option
@http_option
def worker(**options: Any) -> int | None:
    """Host actors for the server at CUELOG_NATS_URL."""
    from cuelog.clients.cli.fleet import work

    return _wait(work, **options)


@cuelog.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="Listen on this address.")
@click.option("--port", type=click.IntRange(0, 65535), default=4333, show_default=True, help="0 for any free one.")
@pool_option
@capacity_option
@http_option
def serve(**options: Any) -> int | None:
    """Host a server and all five actors."""
    from cuelog.clients.cli.fleet import serve as serve_all

    return _wait(serve_all, **options)


@cuelog.command()
@json_option
def fleet(**options: Any) -> int | None:
    """List the workers, their load and each pool's queue."""
    from cuelog.clients.cli.fleet import show_fleet

    return _wait(show_fleet, **options)


@cuelog.command()
@click.option("--no-install", is_flag=True, help="Only look.")
@json_option
def setup(**options: Any) -> int | None:
    """Find or install nats-server and a browser."""
    from cuelog.clients.cli.upkeep import set_up

    return _wait(set_up, **options)


@cuelog.command()
@click.argument("source", metavar="[RUN[@SEQ]|FILE]", required=False)
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Listen here, on loopback.  [default: any]")
@click.option("--no-open", is_flag=True, help="Only print the address.")
@json_option
def ui(**options: Any) -> int | None:
    """Open the viewer on the runs, or on an export."""
    from cuelog.clients.cli.ui import view

    return _wait(view, **options)


@cuelog.command()
@click.argument("folder", default=".", type=click.Path(path_type=Path, file_okay=False))
@click.option("--url", default="http://localhost:8000/", show_default=True, help="Where the application is.")
@click.option("--github", is_flag=True, help="Also write a workflow for GitHub Actions.")
@json_option
def init(**options: Any) -> None:
    """Write a first scenario and settings. No file is overwritten."""
    from cuelog.clients.cli.init import start_project

    start_project(**options)


@cuelog.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion(shell: str) -> None:
    """Print the script that completes commands and flags.

    For example, in ~/.bashrc: eval "$(cuelog completion bash)"
    """
    from click.shell_completion import shell_complete

    shell_complete(cuelog, {}, "cuelog", "_CUELOG_COMPLETE", f"{shell}_source")
