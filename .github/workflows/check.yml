name: Check

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    defaults:
      run:
        # Runs each command with the pinned tools.
        shell: micromamba-shell {0}
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-file: scripts/environment.yml
      - run: make lint
      - run: make test
      - run: make test-python
      - run: make test-js

  # These use the runners' own Rust, CMake and compilers.
  windows:
    runs-on: windows-2025
    steps:
      - uses: actions/checkout@v5
      - run: cmake -S examples/cpp -B build
      - run: cmake --build build --config Release
      - run: build/Release/balancer.exe

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v5
      - run: cmake -S examples/cpp -B build
      - run: cmake --build build
      - run: build/balancer
