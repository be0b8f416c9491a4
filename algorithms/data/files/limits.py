"""The most that is read. Past these, a file is refused before memory is spent on it."""

from algorithms.problems import Refusal

MOST = {"bytes": 600_000_000, "rows": 5_000_000, "columns": 5_000, "cells": 250_000_000}


def check_limit(what: str, amount: int) -> None:
    if amount > MOST[what]:
        raise Refusal("data.too_large", what=what, most=MOST[what])


def check_shape(rows: int, columns: int) -> None:
    check_limit("rows", rows)
    check_limit("columns", columns)
    check_limit("cells", rows * columns)
