import pytest
from hypothesis import settings

from tests.commands import made_once, rulebook

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    def build(folder):
        done = rulebook("build", "--site-dir", folder)
        assert done.returncode == 0, done.stderr

    return made_once(tmp_path_factory, "site", build)
