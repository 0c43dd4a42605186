#!/usr/bin/env bash
# Plays a match in each place where an app may run the SDKs. Run `sdk/build.sh wasm` and prepare.sh first.
# Needs Chromium, Dart, Node.js 22 for Expo, and Debian's firefox-esr, webkit2gtk-driver and xvfb.
#   tests/e2e/platforms.sh PATH_TO_TALON [PLATFORM...]
set -euo pipefail

talon=$(realpath "$1")
cd "$(dirname "$0")"
export PATH=$PWD/node_modules/.bin:$PATH
tsx platforms/run.ts "$talon" ../../target/e2e/screenshots "${@:2}"
