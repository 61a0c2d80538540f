"""The layout's rectangles as Qt takes them."""

from PySide6.QtCore import QRect, QRectF

from openjack.layout.rect import Rect


def qrect(rect: Rect) -> QRect:
    """The rectangle in whole pixels, as a widget's geometry."""
    return QRectF(*rect).toRect()
