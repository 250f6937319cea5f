name: test

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90 # With empty caches, two slow cores take about 50.
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: actions/setup-go@v7
        with:
          go-version-file: src/it/demo/provider/go.mod
          cache-dependency-path: src/it/**/go.sum
      - uses: mamba-org/setup-micromamba@v2
      - name: Allow the user namespaces in which providers run with no network
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/fetch-test-data
      - run: .ci/run
