# For an instructor's private repository: the log and the artifact hold grades and hidden inputs.
name: Grade a class
on:
  workflow_dispatch:
    inputs:
      path:
        description: The class folder or LMS download, in this repository
        default: tests/samples/class
permissions:
  contents: read
jobs:
  grade:
    if: github.event.repository.private
    runs-on: ubuntu-22.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
          cache: maven
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq bubblewrap
      - run: ./grade.sh "$CLASS" --sandbox require --junit --out reports
        env:
          CLASS: ${{ inputs.path }}
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: reports
          path: reports
