"""What is said of a tree's errors, always with the rows that they were measured on."""

import numpy as np

from algorithms.arrays import Ints
from algorithms.trees.evaluate import Evaluation, Validation
from gui.explain.explanation import Block, Explanation, Grid, Paragraph, Working
from gui.explain.formula import formula, fraction
from gui.explain.numbers import count, number, percent
from gui.explain.trees.names import class_name, class_order, leaves_text, short
from gui.i18n import tr

MOST_CLASSES = 8  # in a confusion matrix
_FEW_ROWS = 30


class Story:
    def __init__(self, result: Evaluation, validation: Validation, flipped: int) -> None:
        self.result, self._validation, self._flipped = result, validation, flipped
        self.data = result.model.grown.data
        self.best = int(np.argmin(result.test_errors))
        self.labels: list[str] = []
        self.confusion: Ints = np.zeros((0, 0), np.intp)
        if not self.data.regression:
            only_tested = range(len(self.data.classes), len(result.test.classes))
            order = [*class_order(self.data), *only_tested][:MOST_CLASSES]
            self.labels = [class_name(result.test.classes[label]) for label in order]
            self.confusion = result.test.confusion()[np.ix_(order, order)]

    def error_name(self) -> str:
        return "MSE" if self.data.regression else tr("Error")

    def written(self, error: float) -> str:
        return number(float(error)) if self.data.regression else percent(float(error))

    def training_rows(self) -> str:
        return tr("Training rows ({count})", count=count(self.result.training.count))

    def test_rows(self) -> str:
        rows = count(self.result.test.count)
        if self._validation.kind == "folds":
            return tr("Left-out folds ({count} rows)", count=rows)
        if self._validation.kind == "file":
            return tr("Test file ({count} rows)", count=rows)
        return tr("Held-out rows ({count})", count=rows)

    def at_size(self, size: int) -> Explanation:
        result = self.result
        errors = (result.training_errors[size], result.test_errors[size])
        caption = tr(
            "With {leaves}, the error is {training} on the training rows and {test} on rows "
            "that the tree never saw.",
            leaves=leaves_text(int(result.leaves[size])),
            training=self.written(errors[0]),
            test=self.written(errors[1]),
        )
        blocks: list[Block] = [self._errors(*errors), Paragraph(self._verdict(size))]
        return Explanation(caption, (*blocks, *self._sources()), terms=self._terms())

    def finished(self) -> Explanation:
        result = self.result
        caption = tr(
            "The finished tree has {leaves}. Its error is {training} on the training rows and "
            "{test} on rows that it never saw.",
            leaves=leaves_text(result.model.tree.leaves),
            training=self.written(result.training.error),
            test=self.written(result.test.error),
        )
        blocks: list[Block] = [self._errors(result.training.error, result.test.error)]
        if not self.data.regression:
            share = fraction(count(result.test.wrong), count(result.test.count))
            fields = {"name": tr("Error"), "value": percent(result.test.error)}
            blocks.append(Working(result=formula("{name} = {p} = {value}", p=share, **fields)))
        blocks.append(Paragraph(self._moral()))
        if 0 < len(self.labels) <= 4:
            names = [short(label, 8) for label in self.labels]
            cells = zip(names, self.confusion.tolist(), strict=True)
            rows = tuple((name, *map(count, row)) for name, row in cells)
            blocks.append(Grid((tr("True ↓ Predicted →"), *names), rows))
        return Explanation(caption, (*blocks, *self._sources()), terms=self._terms())

    def _errors(self, training: float, test: float) -> Grid:
        rows = (
            (self.training_rows(), self.written(training)),
            (self.test_rows(), self.written(test)),
        )
        return Grid((tr("Measured on"), self.error_name()), rows)

    def _verdict(self, size: int) -> str:
        errors = self.result.test_errors
        if size == self.best:
            return tr("No size does better on the unseen rows.")
        if size < self.best:
            return tr("The tree is still too small: a larger one does better on the unseen rows.")
        if errors[size] > errors[self.best]:
            return tr("This is overfitting: a smaller tree does better on the unseen rows.")
        return tr("A smaller tree does just as well on the unseen rows.")

    def _moral(self) -> str:
        result = self.result
        if result.test_errors[-1] <= result.test_errors[self.best]:
            return tr("Here the full tree does not overfit. Add label noise, and watch the curves.")
        return tr(
            "On unseen rows the error is lowest, {best}, with {leaves}. Grown in full, the tree "
            "reaches {full}: it overfits. That lowest error was picked by looking, so it is not "
            "a fair test score.",
            best=self.written(result.test_errors[self.best]),
            leaves=leaves_text(int(result.leaves[self.best])),
            full=self.written(result.test_errors[-1]),
        )

    def _sources(self) -> list[Paragraph]:
        said = []
        if self._validation.kind == "folds":
            words = tr(
                "Each of {folds} folds is predicted by a tree grown on the others. The tree drawn "
                "is grown on all rows.",
                folds=self._validation.folds,
            )
            said.append(words)
        elif self._validation.kind == "hold-out":
            said.append(tr("The held-out rows are lit in the table."))
        if self.result.model.options.prune != "none":
            said.append(tr("Pruning never sees the rows that give the test score."))
        if self._flipped:
            said.append(tr("Labels changed by noise: {count}.", count=count(self._flipped)))
        notes = [Paragraph(" ".join(said), "muted")] if said else []
        if self.result.test.count < _FEW_ROWS:
            words = tr("So few test rows give a rough curve. Try the Credit Approval sample.")
            notes.append(Paragraph(words, "warning"))
        return notes

    def _terms(self) -> tuple[str, ...]:
        return "overfitting", "noise", "cross_validation", "pruning"
