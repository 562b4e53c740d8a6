"""How the widgets look in each theme, and how they grow with the window."""

from functools import lru_cache
from string import Template

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from puzzles_gui.assets import asset
from puzzles_gui.drawing.theme import Role, Theme
from puzzles_gui.drawing.typesetting import qt_font
from puzzles_gui.ui.widgets.controls import FitLabel

BASE_SIZE = (1024, 700)
_COMPACT = (1010, 600)

_PALETTE = {
    Role.WINDOW: ["Window", "AlternateBase"],
    Role.CARD: ["Base", "Button", "ToolTipBase"],
    Role.INK: ["WindowText", "Text", "ButtonText", "ToolTipText"],
    Role.MUTED: ["PlaceholderText"],
    Role.ACCENT: ["Highlight", "Link"],
    Role.ON_FILL: ["HighlightedText"],
}


def zoom_for(width: int, height: int) -> float:
    """Coarse steps, because restyling on every pixel of a resize would stutter."""
    return max(0.7, int(10 * min(width / BASE_SIZE[0], height / BASE_SIZE[1]) + 0.2) / 10)


def zoom_of(widget: QWidget) -> float:
    return zoom_for(widget.window().width(), widget.window().height())


def is_compact(widget: QWidget) -> bool:
    """Whether its window is so small that the rail, the setup and the side panel give way."""
    return widget.window().width() < _COMPACT[0] or widget.window().height() < _COMPACT[1]


def use_palette(theme: Theme) -> None:
    """Colour the dialogs and menus, which the style sheet leaves to Fusion."""
    palette = QPalette(QColor(theme.color(Role.CARD)), QColor(theme.color(Role.WINDOW)))
    for role, names in _PALETTE.items():
        for name in names:
            palette.setColor(QPalette.ColorRole[name], QColor(theme.color(role)))
    if palette != QApplication.palette():
        QApplication.setPalette(palette)


def restyle(window: QWidget, theme: Theme, zoom: float) -> None:
    sheet = _style_sheet(theme, zoom)
    if window.styleSheet() != sheet:
        window.setStyleSheet(sheet)
        rescale(window, zoom)


def add_and_style(holder: QWidget, part: QWidget, shown: bool = True) -> None:
    """Add a part that was made after its window was styled."""
    layout = holder.layout()
    assert layout is not None
    layout.addWidget(part)
    rescale(part, zoom_of(holder))
    part.setVisible(shown)


def rescale(widget: QWidget, zoom: float) -> None:
    """Scale what a style sheet cannot reach."""
    for label in widget.findChildren(FitLabel):
        label.set_zoom(zoom)
    for layout in widget.findChildren(QLayout):
        if spacing := layout.property("spacing_at_zoom_1"):
            across, down, gap = (round(size * zoom) for size in spacing)
            layout.setContentsMargins(across, down, across, down)
            layout.setSpacing(gap)


@lru_cache(maxsize=8)
def _style_sheet(theme: Theme, zoom: float) -> str:
    text = max(14 * zoom, 15 * min(zoom, 1), 12)
    control = max(33 * zoom, 44 * min(zoom, 1))
    sizes = {
        "text": text,
        "small": max(text * (0.9 if zoom > 1 else 0.86), 12),
        "tiny": text * 0.8,
        "large": text * 1.15,
        "code": max(15 * zoom, 12),
        "huge": text * 1.4,
        "answer": control * 1.2 - 4,
        "wide": 26 * zoom,
        "mark": 3 * text,
        "card_height": 165 * zoom,
        "snug": (9 if zoom > 1.1 else 7) * zoom,
        "tight": (7 if zoom > 1.1 else 4) * zoom,
        "inner": control - 4,
        "tall": control * 1.15 - 4,
        "handle": 20 * zoom,
        "overhang": 7 * zoom,
        "pad": 10 * zoom,
        "half": 5 * zoom,
        "radius": 7 * zoom,
        "edge": 2 if theme.heavy else 1,
    }
    values = {name: f"{round(size)}px" for name, size in sizes.items()}
    values["groove"] = f"{round(sizes['handle']) - 2 * round(sizes['overhang'])}px"
    values["knob"] = f"{round(sizes['handle']) // 2 - 1}px"
    for key, mono in (("family", False), ("mono", True)):
        values[key] = ", ".join(f'"{name}"' for name in qt_font(15, mono=mono).families())
    values |= {role.value: theme.color(role) for role in Role}
    values["track"] = theme.color(Role.LINE if theme.heavy else Role.RULED_OUT)
    return Template(asset("widgets.qss").read_text(encoding="utf-8")).substitute(values)
