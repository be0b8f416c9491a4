name: Package

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle needs a C library as new as its builder's, so an older system builds it.
          - system: ubuntu-22.04
            build: scripts/package
            check: .venv/bin/python scripts/packaging/check.py dist/chalkstep/chalkstep
            installer: dist/*.deb
          - system: windows-latest
            build: scripts\package.bat
            check: .venv\Scripts\python.exe scripts\packaging\check.py dist\chalkstep\chalkstep-cli.exe
            installer: dist/*.zip
          - system: macos-latest
            build: scripts/package
            check: .venv/bin/python scripts/packaging/check.py dist/Chalkstep.app/Contents/MacOS/chalkstep
            installer: dist/*.dmg
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Make the environment with that Python
        run: python -m venv .venv
      - name: Install Qt's libraries and the programs of the check
        if: runner.os == 'Linux'
        run: |
          sudo scripts/setup
          sudo scripts/packaging/need Xvfb:xvfb xdotool:xdotool pdftotext:poppler-utils
      - name: Build
        run: ${{ matrix.build }}
      - name: Try the bundle
        run: ${{ matrix.check }}
      - uses: actions/upload-artifact@v4
        with:
          name: chalkstep-${{ runner.os }}
          path: ${{ matrix.installer }}
          if-no-files-found: error
