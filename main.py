"""Chalkstep: with a command, the command line; otherwise the window."""

import multiprocessing
import os
import sys


def main() -> int:
    multiprocessing.freeze_support()
    # Before numpy loads: threaded BLAS is many times slower on a busy machine.
    for variable in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(variable, "1")

    from gui.cli.arguments import split_command, window_arguments

    command, arguments = split_command(sys.argv[1:])
    if command:
        from gui.cli.run import run_command

        return run_command(command, arguments)

    options = window_arguments(arguments)

    from gui.app import run_window

    return run_window(options.file, options.tab, options.lang)


if __name__ == "__main__":
    sys.exit(main())
