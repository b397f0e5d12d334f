#!/usr/bin/env bash
# Grades a class. Builds the grader first if its sources have changed. See ./grade.sh --help.
set -euo pipefail

die() {
  printf 'grade.sh: %s\n' "$2" >&2
  exit "$1"
}

self=$0
while [ -L "$self" ]; do
  target=$(readlink "$self")
  case $target in /*) self=$target ;; *) self=$(dirname "$self")/$target ;; esac
done
home=$(CDPATH='' cd -- "$(dirname -- "$self")" && pwd -P)

find_java() {
  local cure='Install a JDK, version 17 or newer, and put it on PATH or set JAVA_HOME to it.' version
  java=${JAVA_HOME:+$JAVA_HOME/bin/}java
  javac=${JAVA_HOME:+$JAVA_HOME/bin/}javac
  version=$("$java" -fullversion 2>&1) || die 2 "Java was not found${JAVA_HOME:+ in JAVA_HOME ($JAVA_HOME)}. $cure"
  jdk=$(printf '%s\n' "$version" | sed -n 's/.*version "\([^"]*\)".*/\1/p' | head -n 1)
  [ "${jdk%%[!0-9]*}" -ge 17 ] 2>/dev/null || die 2 "Java ${jdk:-of unknown version} is too old. $cure"
  command -v "$javac" >/dev/null || die 2 "This Java has no compiler. $cure"
}

# An assignment is no part of the build. The grader reads and compiles it at run time.
sources_checksum() {
  cd "$home"
  find pom.xml grader/*/pom.xml grader/*/src/main grader/cli/src/assembly -type f -exec cksum {} + |
    LC_ALL=C sort | cksum | tr ' ' -
}

# A link appears in one step together with its target, which names the lock's holder.
lock() {
  local holder
  mkdir -p "$home/.build" 2>/dev/null || true
  [ -w "$home/.build" ] || die 2 "Cannot build in $home. Use a copy that you can write to."
  until ln -s "$$" "$home/.build/lock" 2>/dev/null; do
    if holder=$(readlink "$home/.build/lock") && ! kill -0 "$holder" 2>/dev/null; then
      rm -f "$home/.build/lock"
    fi
    sleep 1
  done
  trap 'rm -f "$home/.build/lock"' EXIT
}

# Each build has a folder of its own, so a run never sees old or half-made jars.
build() {
  local work=$home/.build/work-$$ log=$home/.build/build.log
  command -v mvn >/dev/null || die 2 'Maven is needed to build the grader. Install it, so that mvn is on PATH.'
  echo 'Building the grader. This happens once, and after each change to the kit.' >&2
  rm -rf "$home"/.build/work-*
  if ! (cd "$home" && mvn --batch-mode --quiet --projects grader/cli --also-make package "-Dkit.build=$work") >"$log" 2>&1 </dev/null; then
    grep 'ERROR' "$log" | head -n 8 >&2 || true
    die 3 "The grader could not be built, so nobody was graded. The whole log is in $log."
  fi
  find "$home/.build" -maxdepth 1 -name 'lib-*' -mtime +0 -exec rm -rf {} +
  mv "$work/gradekit-cli/lib" "$lib"
  rm -rf "$work"
}

# A JVM starts much sooner from an archive of its classes. A trial run lists them. Grading works without it too.
archive_classes() (
  # It would slow the command down, so it waits until that has ended.
  while kill -0 "$$"; do sleep 1; done
  [ ! -f "$archive" ] || return
  work=$archive.work
  # The folder also keeps a second command from doing the same work, unless it was left long ago.
  find "$work" -maxdepth 0 -mmin +10 -exec rm -rf {} + || true
  mkdir "$work" || return
  trap 'rm -rf "$work"' EXIT
  cd "$work" || return
  quietly=(nice -n 19 "$java")
  "${quietly[@]}" "${grader[@]}" new trial &&
    GITHUB_ACTIONS='' "${quietly[@]}" "-XX:DumpLoadedClassList=grader.list" "-Dgradekit.classdata=-XX:DumpLoadedClassList=$work/worker.list" \
      "${grader[@]}" -a trial trial/solution --sandbox off --jobs 1 &&
    sed 's/ id: .*//' grader.list worker.list >all.list &&
    "${quietly[@]}" -Xshare:dump -XX:SharedClassListFile=all.list -XX:SharedArchiveFile=archive -cp "$lib/*" &&
    mv archive "$archive"
)

find_java
# Java decodes file names by the locale, and students' names are not all ASCII.
if [ "$(locale charmap 2>/dev/null)" != UTF-8 ] && [ "$(uname)" != Darwin ]; then
  export LC_ALL=C.UTF-8
fi
# Messages name the command as the user types it.
command=$0
[ "$(command -v "${0##*/}")" != "$0" ] || command=${0##*/}
terminal=false
[ ! -t 1 ] || terminal=true

# An installed kit brings its jars, and has no sources to build.
lib=$home/lib
[ ! -f "$home/pom.xml" ] || lib=$home/.build/lib-$(sources_checksum)
archive=$lib/jdk-$jdk.jsa
# The environment's options may choose another collector, or be wrong. Java would exit with 1, which means a low score here.
tuning=(-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms32m)
if [ -n "${JAVA_TOOL_OPTIONS:-}${JDK_JAVA_OPTIONS:-}${_JAVA_OPTIONS:-}" ] && ! "$java" "${tuning[@]}" -version >/dev/null 2>&1; then
  tuning=(-XX:TieredStopAtLevel=1)
  problem=$("$java" "${tuning[@]}" -version 2>&1) ||
    die 2 "Java cannot start. Correct or unset JAVA_TOOL_OPTIONS, JDK_JAVA_OPTIONS and _JAVA_OPTIONS. It says: $problem"
fi
grader=("${tuning[@]}" -XX:-UsePerfData -Xlog:disable -Duser.language=en -Duser.country=US
  "-Dgradekit.home=$home" "-Dgradekit.lib=$lib" "-Dgradekit.terminal=$terminal" "-Dgradekit.command=$command"
  -cp "$lib/*:$lib/review/*" gradekit.cli.command.Main)

if [ -f "$home/pom.xml" ] && [ ! -d "$lib" ]; then
  lock
  [ -d "$lib" ] || build
  rm -f "$home/.build/lock"
  trap - EXIT
fi
# Nobody waits for the archive, which serves later commands. An autograder, which has no docs, runs only once.
if [ ! -f "$archive" ] && [ -w "$lib" ] && [ -d "$home/docs" ]; then
  archive_classes >/dev/null 2>&1 </dev/null &
fi
if [ -f "$archive" ]; then
  grader=("-XX:SharedArchiveFile=$archive" "-Dgradekit.classdata=-XX:SharedArchiveFile=$archive" "${grader[@]}")
fi
exec "$java" "${grader[@]}" "$@"
