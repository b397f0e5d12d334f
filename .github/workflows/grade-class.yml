# For an instructor's private repository: the log and the artifact hold grades and hidden inputs.
name: Grade a class
on:
  workflow_dispatch:
    inputs:
      path:
        description: The class folder or LMS download, in this repository
        default: tests/samples/class
      settings:
        description: The assignment's settings file, in this repository (optional)
      earlier-run:
        description: For a regrade, the id of the run whose reports to go on from (optional)
      decisions:
        description: A folder in this repository that holds adjustments/ and replacements/ (optional)
permissions:
  contents: read
  actions: read
jobs:
  grade:
    if: github.event.repository.private
    runs-on: ubuntu-24.04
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
      # Bubblewrap needs namespaces, which this image forbids by default.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - uses: actions/download-artifact@v7
        if: inputs.earlier-run != ''
        with:
          name: reports
          path: reports
          run-id: ${{ inputs.earlier-run }}
          github-token: ${{ github.token }}
      - if: inputs.decisions != ''
        run: mkdir -p reports && cp -R "$DECISIONS/." reports
        env:
          DECISIONS: ${{ inputs.decisions }}
      - run: ./grade.sh "$CLASS" ${SETTINGS:+--config "$SETTINGS"} --sandbox require --junit --out reports
        env:
          CLASS: ${{ inputs.path }}
          SETTINGS: ${{ inputs.settings }}
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: reports
          path: reports
          # reports/.gradekit ties each decision to the submission that it was made for.
          include-hidden-files: true
