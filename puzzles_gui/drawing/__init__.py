"""Shapes, colours, text sizes and tweening. No widgets."""
