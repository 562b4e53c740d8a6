"""What is kept between runs, so that no way of leaving loses work."""
