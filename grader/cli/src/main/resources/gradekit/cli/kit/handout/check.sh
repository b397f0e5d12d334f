#!/bin/sh
# Checks your work against the handouts' examples, and packs the zip to hand in.
cd "$(dirname "$0")" || exit 2
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
if ! "$java" --list-modules 2>/dev/null | grep -Eq '^jdk.compiler@(1[7-9]|[2-9][0-9])'; then
  echo 'No JDK of version 17 or newer was found. Install one, and then run this again.' >&2
  exit 2
fi
exec "$java" -XX:TieredStopAtLevel=1 -Dgradekit.home=check -cp 'check/lib/*' gradekit.cli.command.Main self-check -a check/assignment .
