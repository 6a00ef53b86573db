"""The SVG art in any colours, and the pens and fonts that every drawing uses."""

from functools import cache, lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QImage, QPaintEngine, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer

import resources

LARGEST_SPRITE = 512


@cache
def _source(name: str, fill: str, line: str) -> bytes:
    text = (resources.FOLDER / "art" / f"{name}.svg").read_text(encoding="utf-8")
    return text.replace("#222222", fill).replace("#eeeeee", line).encode()


@lru_cache(maxsize=96)
def sprite(name: str, fill: str, line: str, pixels: int) -> QImage:
    """Return a figure of `resources/art` as a square bitmap, in these two colours."""
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(_source(name, fill, line)).render(painter)
    return image


def is_raster(painter: QPainter) -> bool:
    """Tell whether a painter makes pixels, and not the curves of SVG or PDF."""
    return painter.paintEngine().type() == QPaintEngine.Type.Raster


def draw_art(painter: QPainter, name: str, fill: str, line: str, places: list[QRectF]) -> None:
    """Draw a figure in equal squares: as curves in SVG and PDF, else from an exact-size sprite."""
    if not places:
        return
    pixels = round(places[0].width() * painter.device().devicePixelRatioF())
    if is_raster(painter) and pixels <= LARGEST_SPRITE:
        image = sprite(name, fill, line, pixels)
        for place in places:
            painter.drawImage(place, image)
    else:
        renderer = QSvgRenderer(_source(name, fill, line))
        for place in places:
            renderer.render(painter, place)


def icon(name: str, colour: str = "", disabled: str = "") -> QIcon:
    """Return a figure as an icon: in one colour, or with none given in its own."""
    result = QIcon(QPixmap.fromImage(sprite(name, colour, colour, 48 if colour else 128)))
    if disabled:
        result.addPixmap(
            QPixmap.fromImage(sprite(name, disabled, disabled, 48)), QIcon.Mode.Disabled
        )
    return result


def colour(name: str, alpha: float) -> QColor:
    result = QColor(name)
    result.setAlphaF(alpha)
    return result


def pen(ink: str | QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(ink), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def font(pixels: float, bold: bool = False) -> QFont:
    result = QFont()
    result.setPixelSize(max(round(pixels), 1))
    result.setBold(bold)
    return result
