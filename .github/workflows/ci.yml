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
    env:
      BOUNCER_TEST_DATA: ${{ github.workspace }}/.ci/data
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
      - run: sudo apt-get update && sudo apt-get install --yes poppler-utils
      # The labelled public sets are not in this repository. docs/contributing.md says what the archive holds.
      # Without it the tests that need them fail, and the rest still run.
      - if: vars.TEST_DATA_URL != ''
        run: mkdir "$BOUNCER_TEST_DATA" && curl --fail --location "$ARCHIVE" | tar -xz -C "$BOUNCER_TEST_DATA"
        env:
          ARCHIVE: ${{ vars.TEST_DATA_URL }}
      - run: .ci/run

  current-node:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: lts/*, cache: npm }
      - run: npm ci && npm test
