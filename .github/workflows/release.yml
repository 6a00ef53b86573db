name: Release

on:
  push:
    tags: ["v[0-9]*"]
  # A run by hand builds and checks the archives, but publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A build may need a system as new as the one that made it, so these are not the latest.
        os: [windows-2022, macos-15, macos-15-intel, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      TAG: ${{ github.ref_type == 'tag' && github.ref_name || '' }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install Qt's system libraries, and start a display
        if: runner.os == 'Linux'
        run: |
          sudo python3 packaging/launch.py --system
          sudo apt-get update -qq
          sudo apt-get install -y -qq xvfb
          Xvfb :99 -screen 0 1280x800x24 > /dev/null 2>&1 &
          echo "DISPLAY=:99" >> "$GITHUB_ENV"
      - name: Build the archive
        run: |
          python -m pip install --prefer-binary ".[bundle]"
          pyinstaller packaging/reinas.spec
      - name: Check its version, its commands and its window
        run: python packaging/check_build.py dist/reinas-* "$TAG"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/reinas-*
          if-no-files-found: error
          compression-level: 0

  publish:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Attach the archives to the tag's release
        run: |
          if gh release view "$TAG" > /dev/null 2>&1; then
            gh release upload "$TAG" dist/* --clobber
          else
            pages="$GITHUB_SERVER_URL/$GH_REPO/blob/$TAG"
            gh release create "$TAG" dist/* --verify-tag --title "Reinas ${TAG#v}" \
              --notes "See [how to install it]($pages/docs/installing.md) and [what has changed]($pages/CHANGELOG.md)."
          fi
