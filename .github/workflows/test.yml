name: Test

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # scripts/test fetches the pinned clang tools and actionlint with it.
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v6
        with:
          path: ~/.cache/cellcade
          key: tools-${{ hashFiles('scripts/lib/toolchain.sh', 'scripts/lib/checkers.sh') }}
      - run: scripts/test
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: failures
          path: |
            build/browser-results
            build/fuzz/*-crash-*
