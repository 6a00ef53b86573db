name: Tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, command: python3 packaging/launch.py --test }
          - { os: macos-latest, command: python3 packaging/launch.py --test }
          - { os: windows-latest, command: py packaging\launch.py --test }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      # The launcher uses sudo only after asking, and here nobody can answer.
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: sudo python3 packaging/launch.py --system
      - name: Run the README's test command
        run: ${{ matrix.command }}
        env:
          PY_PYTHON: "3.12"
