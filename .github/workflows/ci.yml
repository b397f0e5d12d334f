name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  ci:
    # Later images forbid the namespaces that bubblewrap needs.
    runs-on: ubuntu-22.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: |
            25
            17
          cache: maven
      - uses: mamba-org/setup-micromamba@v2
      - run: JDK25_HOME=$JAVA_HOME_25_X64 .ci/run
