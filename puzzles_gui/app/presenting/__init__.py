"""Where the class is in a lesson, what it is shown, and the commands that move it on."""
