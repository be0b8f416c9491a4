"""The embedded matplotlib canvas, which eases from one scene to the next."""

from collections.abc import Callable, Sequence

from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from matplotlib.figure import Figure
from PySide6.QtCore import QEasingCurve, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent

from gui.figures.marks import Mark, between
from gui.figures.painting import PIXELS_PER_INCH, SceneArtist
from gui.figures.scene import Scene
from gui.figures.spots import Camera
from gui.i18n import tr
from gui.theme import Appearance

_EASE_MILLISECONDS = 320
# Figures are laid out for at least this much room, so larger text stops growing at it.
_LEAST_ROOM = QSize(560, 380)


class Canvas(FigureCanvasQTAgg):
    redrawn = Signal()

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(Figure(dpi=PIXELS_PER_INCH))  # type: ignore[no-untyped-call]
        self.appearance = appearance
        self.cameras: dict[str, Camera] = {}  # where the user has zoomed or panned
        self.scene = Scene(1, 1, appearance.palette)
        self.easing = QVariantAnimation(self)
        self.easing.setStartValue(0.0)
        self.easing.setEndValue(1.0)
        self.easing.setDuration(_EASE_MILLISECONDS)
        self.easing.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.easing.valueChanged.connect(self._show_frame)
        self._draw_scene: Callable[[Scene], None] = lambda scene: None
        self._is_drawn = False
        self._from: Sequence[Mark] = ()
        self._artist = SceneArtist()
        self.figure.add_artist(self._artist)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(320, 220)

    @property
    def scale(self) -> float:
        """Screen pixels for each pixel of the scene."""
        room = min(self.width() / _LEAST_ROOM.width(), self.height() / _LEAST_ROOM.height())
        return min(self.appearance.scale, max(room, 0.5))

    def show_scene(self, draw: Callable[[Scene], None], ease: bool) -> None:
        self._draw_scene = draw
        self.redraw(ease)

    def redraw(self, ease: bool = False) -> None:
        palette = self.appearance.palette
        width, height = self.width() / self.scale, self.height() / self.scale
        scene = Scene(width, height, palette, self.cameras, is_live=True)
        self._draw_scene(scene)
        self.easing.stop()
        self._from, self.scene = self._artist.marks, scene
        self._artist.scene_width = scene.width
        self.figure.set_facecolor(palette.paper)
        self.setAccessibleName(tr("Figure"))
        if ease and self._from and self.isVisible() and not self.appearance.look.reduced_motion:
            self.easing.start()
        else:
            self._show_frame(1.0)
        self.redrawn.emit()

    def sizeHint(self) -> QSize:
        return _LEAST_ROOM

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)  # type: ignore[no-untyped-call]
        self.redraw()

    def draw_idle(self) -> None:
        """Drawn when Qt paints, so that changes which come faster than the screen are skipped."""
        self._is_drawn = False
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """matplotlib's own copies and blends the picture, and then asks to be painted again."""
        renderer = self.get_renderer()  # type: ignore[no-untyped-call]
        if not self._is_drawn:
            self.figure.draw(renderer)
            self._is_drawn = True
        pixels = renderer.buffer_rgba()
        image = QImage(pixels, pixels.shape[1], pixels.shape[0], QImage.Format.Format_RGBX8888)
        image.setDevicePixelRatio(self.device_pixel_ratio)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.appearance.palette.paper)  # for fractional scales
            painter.drawImage(0, 0, image)

    def _show_frame(self, progress: float) -> None:
        marks = self.scene.marks
        self._artist.marks = between(self._from, marks, progress) if progress < 1 else marks
        self.draw_idle()
