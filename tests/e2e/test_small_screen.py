def test_next_is_in_sight_at_150_percent_on_a_small_laptop(start, x11, monkeypatch):
    x11("xrandr", "--setmonitor", "*small", "1366/361x768/203+0+0", "screen")
    monkeypatch.setenv("QT_SCALE_FACTOR", "1.5")
    try:
        app = start()
        x, y = app.place("Next")
        assert (x < 1366 / 1.5 - 30, y < 768 / 1.5 - 30) == (True, True)
        app.xdotool("mousemove", int(x * 1.5), int(y * 1.5), "click", 1)
        app.expect("progress", "Guess 1")
    finally:
        x11("xrandr", "--delmonitor", "small")
