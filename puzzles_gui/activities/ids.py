"""The ids of the two activities that serve any puzzle."""

YOUR_CODE = "your code"
PRACTICE = "practice"
