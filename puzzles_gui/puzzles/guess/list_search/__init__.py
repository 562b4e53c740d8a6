"""Two problems for a learner's code: search a list, and find the first position in one."""
