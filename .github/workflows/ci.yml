name: CI

on:
  pull_request:
  workflow_call: # Release runs this on every push to main

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    # Debian, for its Chromium: Ubuntu's is a snap.
    container: node:${{ matrix.node }}-bookworm
    steps:
      - uses: actions/checkout@v4
      # The checkout belongs to the runner's user, and the tests clone it as root.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
