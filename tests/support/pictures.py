"""Picture files for tests."""

from PySide6.QtGui import QColor, QImage


def picture(path, width=60, height=30):
    (image := QImage(width, height, QImage.Format.Format_RGB32)).fill(QColor("#ff00ff"))
    assert image.save(str(path))
    return path
