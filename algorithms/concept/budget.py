"""Limits on work. They count operations, not seconds, so every machine gives the same answer."""

from algorithms.progress import checkpoint


class OverBudget(Exception):
    pass


class Budget:
    def __init__(self, operations: int) -> None:
        self.left = operations

    def spend(self, operations: int) -> None:
        checkpoint()
        self.left -= operations
        if self.left < 0:
            raise OverBudget
