name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: .ci/run

  transcripts:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      # Git on Windows would turn line ends into CRLF, which .gitattributes prevents.
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # One command to a step, because PowerShell goes on after a command that fails.
      - run: npm ci --ignore-scripts
      - run: npm run build
      # Through node, because Windows ignores the #! line.
      - run: node dist/matchbox.js --script fixtures
