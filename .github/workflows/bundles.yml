name: Bundles

on:
  push:
    tags: ["v*"]
  pull_request:
    paths: ["packaging/**", "pyproject.toml", ".github/workflows/bundles.yml"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        include:
          # A Linux bundle needs a C library as new as its builder's, so that is the oldest that Qt's wheels allow.
          - os: ubuntu-latest
            container: ubuntu:22.04
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      - name: Prepare the container
        if: runner.os == 'Linux'
        # The runner's own Pythons need its newer C library, so setup-python is given an empty folder to fill.
        run: |
          echo DEBIAN_FRONTEND=noninteractive >> "$GITHUB_ENV"
          echo AGENT_TOOLSDIRECTORY=/opt/pythons >> "$GITHUB_ENV"
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install -y binutils ca-certificates git libexpat1 libsqlite3-0 xz-utils

      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - name: Build and smoke-test
        run: python packaging/build.py

      - name: Install the .deb, and smoke-test what was installed
        if: runner.os == 'Linux'
        run: |
          apt-get install -y ./dist/*.deb
          .venv/bin/python packaging/smoke_test.py /usr/bin/glidery

      - name: Run the installer, and smoke-test what was installed
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait (Get-Item dist\*-setup.exe).FullName /S
          Get-Item HKCU:\Software\Classes\Glidery.rle\shell\open\command
          $folder = "$env:LOCALAPPDATA\Programs\Glidery"
          .venv\Scripts\python packaging\smoke_test.py "$folder\glidery.exe" "$folder\glidery-cli.exe"

      - name: Mount the disk image, and smoke-test the app in it
        if: runner.os == 'macOS'
        run: |
          hdiutil attach -mountpoint /Volumes/Glidery dist/*.dmg
          codesign --verify --deep /Volumes/Glidery/Glidery.app
          .venv/bin/python packaging/smoke_test.py /Volumes/Glidery/Glidery.app/Contents/MacOS/glidery

      - uses: actions/upload-artifact@v4
        with:
          name: glidery-${{ runner.os }}
          if-no-files-found: error
          path: dist/glidery-*
