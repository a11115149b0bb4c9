"""Python's copy of the browser's storage."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol, TypeVar


class Follower(Protocol):
    """Something worked out from one folder, and kept up to date a key at a time."""

    def hear(self, key: str, text: str | None) -> None: ...


Following = TypeVar("Following", bound=Follower)


def folder_of(key: str) -> str:
    return key[: key.find("/") + 1]


class Storage:
    """It lasts as long as the worker. One answer's `writes` are saved all together or not at all."""

    def __init__(self) -> None:
        self.failing = False
        self.writes: dict[str, str | None] = {}
        self.replaced: dict[str, str | None] = {}  # what each of those keys held before
        self.read: set[str] = set()  # the keys and folders on which this answer depends
        self._folders: dict[str, dict[str, str]] = {}
        self.logs: set[str] = set()  # the folders in which later keys depend on earlier ones
        self._last_keys: dict[str, str] = {}
        self._followers: dict[str, Any] = {}

    def get(self, key: str) -> str | None:
        self.read.add(key)
        return self.peek(key)

    def peek(self, key: str) -> str | None:
        """The same, without counting as read."""
        return self._folders.get(folder_of(key), {}).get(key)

    def under(self, start: str) -> dict[str, str]:
        """Those whose keys begin so, in order. It must name at least a folder, with its slash."""
        self.read.add(start)
        within = self._folders.get(folder_of(start), {}).items()
        return dict(sorted(pair for pair in within if pair[0].startswith(start)))

    def last_key(self, folder: str) -> str:
        if folder not in self._last_keys:
            self._last_keys[folder] = max(self._folders.get(folder, ()), default="")
        return self._last_keys[folder]

    def folders(self) -> Mapping[str, Mapping[str, str]]:
        """Everything, in no order. Keys that are in no folder are under the empty name."""
        self.read.add("")
        return self._folders

    def put(self, key: str, text: str | None) -> None:
        """None removes the key."""
        if text != (old := self.peek(key)):
            self.replaced.setdefault(key, old)
            self.writes[key] = text
            self._set(key, text)

    def follower(self, folder: str, make: Callable[[], Following]) -> Following:
        """The one follower of a folder, made when it is first wanted. It does not count as reading."""
        if folder not in self._followers:
            follower = make()
            for key, text in sorted(self._folders.get(folder, {}).items()):
                follower.hear(key, text)
            self._followers[folder] = follower
        return self._followers[folder]  # type: ignore[no-any-return]

    def begin_answer(self, news: Mapping[str, str | None], *, failing: bool) -> None:
        """`news` is each key that has changed in the browser since the last answer."""
        self.writes, self.replaced, self.read, self.failing = {}, {}, set(), failing
        for key, text in news.items():
            self._set(key, text)

    def settle(self) -> dict[str, str | None]:
        """Hand over the writes so far, so that they are no part of what follows."""
        writes, self.writes, self.replaced = self.writes, {}, {}
        return writes

    def drop_writes(self) -> None:
        self.begin_answer(self.replaced, failing=self.failing)

    def _set(self, key: str, text: str | None) -> None:
        if text == self.peek(key):
            return
        name = folder_of(key)
        folder, last = self._folders.setdefault(name, {}), self._last_keys.get(name)
        if text is None:
            del folder[key]
        else:
            folder[key] = text
        if last is not None and key >= last:
            del self._last_keys[name]
            self._last_keys |= {} if text is None else {name: key}
        if follower := self._followers.get(name):
            follower.hear(key, text)
