import pytest
from anyio.from_thread import start_blocking_portal
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from cuelog.clients.hosting import ROLES, hosted
from cuelog.schemas.settings import Settings
from tests.support.command import Command
from tests.support.site import Site
from tests.support.stage import POOL, SECRETS, Stage

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(scope="session")
def stage(tmp_path_factory):
    settings = Settings(home=tmp_path_factory.mktemp("home"), nats_url=None)
    with pytest.MonkeyPatch.context() as patch, start_blocking_portal() as portal:
        for name, value in SECRETS.items():
            patch.setenv(f"CUELOG_SECRET_{name}", value)
        with portal.wrap_async_context_manager(hosted(settings, POOL, ROLES, 2)) as log:
            patch.undo()
            yield Stage(portal, log, settings)


@pytest.fixture
def site():
    with Site() as site:
        yield site


@pytest.fixture
def run(stage, site, tmp_path):
    """Runs a scenario, on `page` if one is given."""

    def run(text, page=None, **options):
        if page is not None:
            site.page(page)
        return stage.run(tmp_path, text, options.pop("url", site.url), **options)

    return run


@pytest.fixture
def cuelog(tmp_path):
    return Command(tmp_path)
