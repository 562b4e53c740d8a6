"""The command line. It imports nothing until Ctrl+C is taken care of."""

_INTERRUPTED = 130


def launch() -> int:
    """The start from an icon, where there may be no terminal to explain a failure on."""
    return main(from_icon=True)


def main(argv: list[str] | None = None, from_icon: bool = False) -> int:
    try:
        import signal  # noqa: PLC0415

        # As an exception, Ctrl+C would be lost in Qt's loop or abort inside one of its calls.
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
    except KeyboardInterrupt:
        return _INTERRUPTED
    import sys  # noqa: PLC0415

    from puzzles_gui.cli.language import choose_language  # noqa: PLC0415

    argv = sys.argv[1:] if argv is None else argv
    choose_language(argv)
    from puzzles_gui.cli.command import run_command  # noqa: PLC0415

    return run_command(argv, from_icon)
