# Runs the README's test command on each system. A version tag also builds and tries the programs.
name: Test
on: [push, pull_request]
permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          # As root, the launcher installs Qt's system libraries without asking.
          - { os: ubuntu-latest, python: 'sudo "$(which python3)"' }
          - { os: windows-latest, python: python }
          - { os: macos-latest, python: python3 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: ${{ matrix.python }} run.py test

  build:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, file: dist/Omkast-setup.exe }
          - { os: macos-latest, file: dist/Omkast.zip }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Windows'
        run: choco install nsis --no-progress
      - run: python resources/make/bundle.py
      - run: python .ci/try_bundle.py
      - uses: actions/upload-artifact@v4
        with:
          name: Omkast-${{ runner.os }}
          path: ${{ matrix.file }}
          if-no-files-found: error
