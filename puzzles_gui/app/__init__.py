"""What is being worked on, and what is kept between runs. No widgets."""
