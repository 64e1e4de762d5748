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
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      # scripts/test fetches the pinned clang tools and actionlint with it.
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/cellcade
          key: tools-${{ hashFiles('scripts/lib/toolchain.sh', 'scripts/lib/lint.sh') }}
      - run: scripts/test
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: failures
          path: |
            build/browser-results
            build/fuzz/*-crash-*
