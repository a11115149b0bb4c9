"""Python's copy of the browser's storage."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol, TypeVar


class Follower(Protocol):
    """Something worked out from one folder, and kept up to date a key at a time."""

    def hear(self, key: str, text: str | None) -> None: ...


Following = TypeVar("Following", bound=Follower)


def _folder_of(key: str) -> str:
    return key[: key.find("/") + 1]


class Storage:
    """It lasts as long as the worker. One answer's `writes` are saved all together or not at all."""

    def __init__(self) -> None:
        self.failing = False
        self.writes: dict[str, str | None] = {}
        self._replaced: dict[str, str | None] = {}
        self._folders: dict[str, dict[str, str]] = {}
        self._followers: dict[str, Any] = {}

    def get(self, key: str) -> str | None:
        return self._folders.get(_folder_of(key), {}).get(key)

    def under(self, folder: str) -> dict[str, str]:
        """In the order of their keys. A folder's name ends with a slash."""
        return dict(sorted(self._folders.get(folder, {}).items()))

    def everything(self) -> dict[str, str]:
        return dict(sorted(pair for folder in self._folders.values() for pair in folder.items()))

    def put(self, key: str, text: str | None) -> None:
        """None removes the key."""
        if text != (old := self.get(key)):
            self._replaced.setdefault(key, old)
            self.writes[key] = text
            self._set(key, text)

    def follower(self, folder: str, make: Callable[[], Following]) -> Following:
        """The one follower of a folder, made when it is first wanted."""
        if folder not in self._followers:
            follower = make()
            for key, text in self.under(folder).items():
                follower.hear(key, text)
            self._followers[folder] = follower
        return self._followers[folder]  # type: ignore[no-any-return]

    def begin_answer(self, news: Mapping[str, str | None], *, failing: bool) -> None:
        """`news` is each key that has changed in the browser since the last answer."""
        self.writes, self._replaced, self.failing = {}, {}, failing
        for key, text in news.items():
            self._set(key, text)

    def drop_writes(self) -> None:
        self.begin_answer(self._replaced, failing=self.failing)

    def _set(self, key: str, text: str | None) -> None:
        if text == self.get(key):
            return
        folder = self._folders.setdefault(_folder_of(key), {})
        if text is None:
            del folder[key]
        else:
            folder[key] = text
        if follower := self._followers.get(_folder_of(key)):
            follower.hear(key, text)
