"""Steps that the tests of annotations share."""

from dataclasses import replace

from PySide6.QtCore import QPointF

from app.features.labels.painting import AnnotationPainter
from engine.annotations.layout import Layout, Moment
from tests.app.driver import GLIDER
from tests.engine.formats.helpers import read


def open_with(app, comments, rule="B3/S23", looking_at=(0, 0)):
    state = read(f"x = 3, y = 3, rule = {rule}\n{GLIDER}").state
    app.bench.documents.open(replace(state, comments=tuple(comments)), "labels")
    app.settle()
    app.look_at(looking_at)
    app.settle()


def annotation_at(app, cell):
    layout, paper = Layout(app.frame.comments, app.document.rule.topology), app.canvas.appearances.current.paper
    position, moment = QPointF(app.position_of(cell)), Moment(app.frame.generation, {})
    targets = AnnotationPainter(layout).targets_at(position, app.document.camera, moment, paper)
    return next((layout.annotations[target.number] for target in targets), None)
