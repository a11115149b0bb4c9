"""Reading what a choice after the throw does to the tracks of whoever takes it at the table."""

from rules_py.declared import id_of
from rules_py.declared.sheet_names import play_kinds
from site_build.declaring.people_file import PeopleFile


def read_after_choices(people: PeopleFile) -> None:
    data = people.data
    for roll, given in people.file.data.get("rolls", {}).items():
        for name, choice in given.get("choices", {}).items():
            for typed in choice.get("sets", ()):
                keys = ("rolls", roll, "choices", name, "sets", typed)
                with people.file.errors_at(*keys):
                    track = people.one_of(typed, data["tracks"], "track")
                sets = data.setdefault("after_choices", {}).setdefault(id_of(roll), {}).setdefault(name, {})
                sets[track] = people.expression(keys, play_kinds(data)).text
