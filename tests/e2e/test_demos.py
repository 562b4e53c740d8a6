def test_both_demos_with_a_real_mouse_and_keyboard(start):
    app = start("--n", "7", "--size", "1280x800")
    app.type("n", "100")
    app.type("Hidden pick", "73")
    for number in (50, 75, 62, 68, 71, 73):
        app.click("Next")
        app.expect("caption", f"is {number}, so that is the next guess")
        app.xdotool("key", "Page_Down")
        app.expect("caption", f"guess({number})")
    app.expect("caption", "73 is correct")

    app.xdotool("key", "ctrl+2")
    app.click("Clear")
    app.expect("verdict", "No stones")
    app.drag("Add stone 1", "Stone pile")
    app.drag("Add stone 2", "Stone pile")
    app.expect("verdict", "Alice wins")
    app.drag("Add stone 3", "Stone pile")
    app.expect("verdict", "Bob wins")
    app.drag("Remove stone 3", "caption")
    app.expect("verdict", "Alice wins")
    assert app.screen["texts"]["Stones"] == "1, 2"
