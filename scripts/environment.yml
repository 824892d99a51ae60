# The pinned tools for `make lint` and the tests, as a conda environment. The GitHub workflow and
# .ci/run both install this file. Formatters and linters change their output between versions.
name: dungeon
channels:
  - conda-forge
dependencies:
  - rust=1.94.0
  - rust-std-wasm32-unknown-unknown=1.94.0
  - clang-format=14.0.6
  - shellcheck=0.11.0
  - actionlint=1.7.12
  - go-nocgo=1.26.3
  - nodejs=20.20.2
  - typescript=5.9.3
  - python=3.11
  - pip
  - pip:
      - ruff==0.17.8
      - mypy==2.5.0
      - matplotlib==3.11.2
      - numba==0.68.1
      - numpy==2.4.6
      - pandas==3.1.2
