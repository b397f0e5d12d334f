#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image.
set -euo pipefail
wanted=@JAVA@
version=$(javac -version 2>/dev/null | sed -n 's/^javac \([0-9]*\).*/\1/p' || true)
if [ "${version:-0}" -lt "$wanted" ]; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "openjdk-$wanted-jdk-headless"
fi
