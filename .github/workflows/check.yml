name: Check

on: [push, pull_request]

permissions:
  contents: read

defaults:
  run:
    # Runs each command with the pinned tools.
    shell: micromamba-shell {0}

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-file: scripts/environment.yml
      - run: make lint
      - run: make test
      - run: make test-python
      - run: make test-js
