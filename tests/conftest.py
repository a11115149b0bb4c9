import pytest
from hypothesis import settings

from tests.commands import rulebook

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built") / "site"
    done = rulebook("build", "--site-dir", folder)
    assert done.returncode == 0, done.stderr
    return folder
