"""Binary search in a list of numbers or words, beside a scan from the left."""
