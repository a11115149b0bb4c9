"""A slower processor, for the whole browser. Chromium's own throttling slows a page, but not its workers."""

import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import BrowserContext

_RUNS_FOR = 0.005


@contextmanager
def slowed(context: BrowserContext, times: int) -> Iterator[None]:
    """The browser's processes are paused for all but one part in `times` of every few milliseconds."""
    assert context.browser
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    (group,) = (process["id"] for process in processes if process["type"] == "browser")
    assert os.getpgid(group) == group != os.getpgrp(), "The browser should lead a process group of its own."
    done = threading.Event()

    def pause_and_resume() -> None:
        while not done.is_set():
            began = time.perf_counter()
            time.sleep(_RUNS_FOR)
            os.killpg(group, signal.SIGSTOP)
            time.sleep((times - 1) * (time.perf_counter() - began))
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=pause_and_resume)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
