"""The catalogues that come with the kit. `make translations` brings their lists up to date."""

import re
from pathlib import Path

import pytest

from site_build.languages.catalogues import SHIPPED, catalogue_for, language_of
from site_build.languages.messages import kits_messages
from tools.translations import CODES


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_translates_every_phrase_and_no_other(code):
    catalogue = catalogue_for(code, SHIPPED)  # which refuses a wrong blank, or a missing form
    wanted = {key: list(message.english) for key, message in kits_messages().items()}
    assert sorted(wanted.keys() - catalogue.translated.keys())[:20] == []
    assert [entry.key for entry in catalogue.entries[1:] if entry.english != wanted.get(entry.key)] == []
    assert "a model's translations" in (SHIPPED / f"{code}.po").read_text(encoding="utf-8")


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_is_in_the_wheel_and_in_a_new_books_kit(code, installed_kit, carried_kit):
    for kit in (installed_kit, carried_kit):
        assert (kit / f"site_build/languages/{code}.po").read_bytes() == (SHIPPED / f"{code}.po").read_bytes()


@pytest.mark.parametrize("code", CODES)
def test_a_files_name_keeps_its_ending(code, tmp_path):
    names = [key for key in kits_messages() if re.fullmatch(r"[a-z{}-]+\.(json|md|csv|py|txt)", key)]
    assert "house-rules.json" in names
    messages = language_of(code, tmp_path).messages
    for name in names:
        assert Path(messages.get(name, [name])[0]).suffix == Path(name).suffix
