import pytest

from tests.support.shared_page import open_shared_page
from tests.support.site import Site


@pytest.fixture(scope="session")
def shared_page(tmp_path_factory):
    with Site() as site, open_shared_page(site, tmp_path_factory.mktemp("page")) as page:
        yield page


@pytest.fixture
def site(shared_page):
    return shared_page.site


@pytest.fixture
def run(shared_page):
    return shared_page.run
