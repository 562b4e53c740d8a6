"""The widgets that take typing."""
