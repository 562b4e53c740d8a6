"""What runs in the child process. It loads little, so that it starts quickly."""
