"""The options that say how to read FILE."""

import argparse

from algorithms.data.reading import read_table
from algorithms.data.table import Table


def add_reading_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def read_arguments(options: argparse.Namespace) -> Table:
    return read_table(options.file)
