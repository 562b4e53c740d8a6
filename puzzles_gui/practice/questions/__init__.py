"""The six kinds of question, which serve the screen and paper alike. No Qt."""
