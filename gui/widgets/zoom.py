"""Zooming and panning in a scene's viewports, and the buttons for it."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence, QShortcut

from gui.figures.spots import Camera, Viewport
from gui.i18n import tr
from gui.widgets.basics import describe, icon, panel, row, tool_button
from gui.widgets.canvas import Canvas

Point = tuple[float, float]
_STEP, _CLOSEST = 1.35, 3.0


class Zoom(QObject):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._out = tool_button("zoom_out", lambda: self.zoom(1 / _STEP))
        self._in = tool_button("zoom_in", lambda: self.zoom(_STEP))
        self._fit = tool_button("zoom_fit", self.fit)
        self._buttons = panel(row(self._out, self._in, self._fit, gap=0), "paper")
        self._buttons.setParent(canvas)
        self._buttons.hide()
        for keys, button in (("-", self._out), ("+", self._in), ("=", self._in), ("0", self._fit)):
            shortcut = QShortcut(QKeySequence(keys), canvas)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(button.click)
        canvas.redrawn.connect(self._place_buttons)
        canvas.appearance.changed.connect(self._restyle)
        self._restyle()

    def zoom(self, factor: float, at: Point | None = None) -> None:
        """Keeps the drawing still under `at`. Without a point, every viewport zooms."""
        for name, (box, camera, whole, stretch) in self._viewports(at).items():
            zoom = min(_CLOSEST, max(camera.zoom * factor, min(whole.zoom, camera.zoom, 0.5)))
            across, down = (at[0] - box.x, at[1] - box.y) if at else (0, 0)
            x = camera.x + across / camera.zoom - across / zoom
            y = camera.y + down / stretch(camera.zoom) - down / stretch(zoom)
            self._canvas.cameras[name] = Camera(x, y, zoom)
            self._canvas.redraw(ease=at is None)

    def pan(self, at: Point | None, across: float, down: float) -> None:
        for name, (_, (x, y, zoom), _, stretch) in self._viewports(at).items():
            self._canvas.cameras[name] = Camera(x - across / zoom, y - down / stretch(zoom), zoom)
            self._canvas.redraw()

    def fit(self) -> None:
        for name, viewport in self._viewports(None).items():
            self._canvas.cameras[name] = viewport.whole
        self._canvas.redraw(ease=True)

    def _viewports(self, at: Point | None) -> dict[str, Viewport]:
        viewports = self._canvas.scene.viewports
        return {name: v for name, v in viewports.items() if at is None or v.box.contains(*at)}

    def _place_buttons(self) -> None:
        """They stand in the top right corner of the last viewport."""
        viewports = list(self._canvas.scene.viewports.values())
        self._buttons.setVisible(bool(viewports))
        if viewports:
            box, scale = viewports[-1].box, self._canvas.scale
            self._buttons.adjustSize()
            self._buttons.move(
                round(box.right * scale) - self._buttons.width(), round(box.top * scale)
            )

    def _restyle(self) -> None:
        ink = self._canvas.appearance.palette.muted
        describe(self._out, tr("Zoom out"), icon("zoom-out", ink))
        describe(self._in, tr("Zoom in"), icon("zoom-in", ink))
        describe(self._fit, tr("Fit the whole drawing"), icon("scan", ink))
