#!/usr/bin/env bash
# Plays the scenes in Chromium, a few files at a time, since they mostly wait. Run prepare.sh first.
#   tests/e2e/browser.sh PATH_TO_TALON
set -euo pipefail

talon=$(realpath "$1")
cd "$(dirname "$0")"
export PATH=$PWD/node_modules/.bin:$PATH
failures=$(mktemp)
# The failures come last, where the end of a log has them.
trap 'cat "$failures" >&2; rm "$failures"' EXIT
find scenes -name '*.ts' -printf '%f\n' | sort |
  xargs -n 1 -P 2 tsx browser.ts "$talon" ../../target/e2e/screenshots 2>>"$failures"
