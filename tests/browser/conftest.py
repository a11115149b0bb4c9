import pytest
from playwright.sync_api import expect

from tests.browser.reader import Reader
from tools.browsers import chromium
from tools.host import Host

expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, "executable_path": chromium()}


@pytest.fixture
def host(site):
    with Host({"/games/my book/": site}) as host:
        yield host


@pytest.fixture
def new_reader(browser, host):
    """Each reader has a browser profile of their own. No page may throw, or reach for another origin."""
    readers = []

    def new_reader(**options):
        readers.append(Reader(browser, host.url.replace(" ", "%20"), **options))
        return readers[-1]

    yield new_reader
    for reader in readers:
        reader.context.close()
    assert [fault for reader in readers for fault in reader.faults] == []


@pytest.fixture
def reader(new_reader):
    return new_reader()
