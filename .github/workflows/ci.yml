name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      - uses: mamba-org/setup-micromamba@v2
        with: { init-shell: none }
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/bouncer
            .ci/llama
          key: models-${{ hashFiles('.ci/get-llama', '.ci/gguf_model.py', 'models/embedded/files.ts') }}
      - run: sudo apt-get update && sudo apt-get install --yes gnumeric poppler-utils
      # The tests with this tag read data sets that are not in this repository.
      - run: .ci/run '--tags-filter=!labelled-sets'

  current-node:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: lts/*, cache: npm }
      - run: npm ci && npm test
