import json

import pytest

from tests.released.walks import RECORD, WALKS, digests


@pytest.mark.parametrize("name", WALKS)
def test_a_widget_answers_as_it_was_recorded(name):
    assert digests(name) == json.loads(RECORD.read_text())[name].split()
