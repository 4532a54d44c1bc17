"""Ends every process that an attempt starts, however the grading ends."""

import os
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path

PR_SET_CHILD_SUBREAPER = 36


def fork_under_keeper() -> None:
    """Return in a child process. This one stays, to clear up after it.

    It does so when the child ends, or when standard input closes: that is, when the
    grader gives up, is interrupted or is killed.
    """
    if sys.platform == "linux":
        import ctypes

        # Orphans now come to this process, even those that left their session.
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    child = os.fork()
    if child == 0:
        os.setsid()
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        return
    threading.Thread(target=end_when_dismissed, args=[child], daemon=True).start()
    os.waitpid(child, 0)
    with suppress(OSError):
        os.killpg(child, signal.SIGKILL)
    end_orphans()
    os._exit(0)


def end_when_dismissed(child: int) -> None:
    os.read(0, 1)
    with suppress(OSError):
        os.kill(child, signal.SIGKILL)


def end_orphans() -> None:
    """Each that ends hands its own children over, so go on until there is none."""
    ended = True
    while ended:
        ended = False
        for child in children():
            with suppress(OSError):
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)
                ended = True


def children() -> list[int]:
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, IndexError):
            # After the name, in brackets, come the state and the parent.
            parent = (process / "stat").read_bytes().rpartition(b")")[2].split()[1]
            if int(parent) == os.getpid():
                found.append(int(process.name))
    return found
