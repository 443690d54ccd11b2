name: verify

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  verify:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer gives a build that runs on the most systems.
          - os: ubuntu-24.04
            phases: ""
          # These runners have no OpenGL 3.3, so they open no window.
          - os: windows-latest
            phases: --phase rules --phase build
          - os: macos-latest
            phases: --phase rules --phase build
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements/*.txt
      # The smoke phase turns off networking in a user namespace, which Ubuntu 24.04 restricts.
      - if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: python scripts/verify.py ${{ matrix.phases }}
      # An uploaded folder loses its executable bits and links.
      - run: tar -czf magnetism-heroes.tar.gz -C dist magnetism-heroes
      - uses: actions/upload-artifact@v7
        with:
          name: game-${{ runner.os }}
          path: magnetism-heroes.tar.gz
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: evidence-${{ runner.os }}
          path: artifacts

  voice:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python scripts/test.py --voice
