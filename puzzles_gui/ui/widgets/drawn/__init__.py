"""The widgets that paint shapes, and the invisible ones that lie over them."""
