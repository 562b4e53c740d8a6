"""The two demonstrations, as values and pure functions. No widgets."""
