"""Keeps the screen saver away."""

from threading import Event, Thread


def keep_awake() -> Event:
    """The display stays awake until the event is set."""
    done = Event()
    # On a thread, because a desktop that is slow to answer must not hold up the class.
    Thread(target=_hold, args=(done,), daemon=True).start()
    return done


def _hold(done: Event) -> None:
    import wakepy  # noqa: PLC0415 - It is slow to load, and only presenting needs it.

    with wakepy.keep.presenting(on_fail="pass"):
        done.wait()
