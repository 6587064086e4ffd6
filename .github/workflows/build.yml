name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      REQUIRE_ELECTRON: '1'
      # The builds are not signed.
      CSC_IDENTITY_AUTO_DISCOVERY: 'false'
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: Install Xvfb and Poppler, and let Chromium's sandbox start
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb poppler-utils fonts-noto-cjk
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install Poppler
        if: runner.os == 'macOS'
        run: brew install poppler
      - name: Install Poppler
        if: runner.os == 'Windows'
        run: |
          & "$env:CONDA\Scripts\conda.exe" create --yes --prefix "$env:RUNNER_TEMP\poppler" --override-channels --channel conda-forge poppler
          Add-Content $env:GITHUB_PATH "$env:RUNNER_TEMP\poppler\Library\bin"
      - run: npm ci
      - run: npm test
      - run: npm run dist
      - if: runner.os == 'Linux'
        run: npm run test:install
      - uses: actions/upload-artifact@v4
        with:
          name: houndmaster-${{ runner.os }}
          path: |
            release/*.exe
            release/*.dmg
            release/*.deb
            release/*.tar.gz
          if-no-files-found: error
