#!/usr/bin/env bash
# Writes all in the two packages that mirrors openapi/openapi.json, and the JavaScript package's declarations.
# With --check, it fails if that changes anything. Needs Python, Dart, and what tests/e2e/prepare.sh installs.
set -euo pipefail
cd "$(dirname "$0")"
export PATH=$PWD/../tests/e2e/node_modules/.bin:$PATH

digest() { sha256sum js/src/api.js js/types/* dart/lib/src/*.g.dart; }
before=$([ "${1:-}" != --check ] || digest)

rm -rf js/types
mkdir js/types
python3 -B generator/javascript.py js
prettier --print-width 120 --log-level warn --write js/src/api.js js/types
tsc --project js --outDir js/types

python3 -B generator/dart.py dart
dart pub get --offline --directory dart >/dev/null
dart format --summary none --show none dart/lib/src/*.g.dart

if [ -n "$before" ] && [ "$before" != "$(digest)" ]; then
  echo 'The SDKs were out of date, and sdk/generate.sh has rewritten them: commit that.' >&2
  exit 1
fi
