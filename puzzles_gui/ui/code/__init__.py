"""The editor for a learner's own code, and the controls around it."""
