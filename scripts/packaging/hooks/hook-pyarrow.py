"""Replaces the stock hook, which takes all of pyarrow: cloud storage, Flight, headers and tests."""

import sys

from PyInstaller.utils.hooks import collect_delvewheel_libs_directory

# Imported by pyarrow's compiled modules, where PyInstaller cannot see it.
hiddenimports = ["pyarrow.compute", "pyarrow.pandas_compat", "pyarrow.vendored.version"]

if sys.platform == "win32":
    datas, binaries = collect_delvewheel_libs_directory("pyarrow")
