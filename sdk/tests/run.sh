#!/usr/bin/env bash
# Tests both SDKs against the real server and the real engine.
# Needs Node.js and Dart. Run `cargo build`, `sdk/build.sh wasm` and tests/e2e/prepare.sh first.
#   sdk/tests/run.sh target/debug
set -euo pipefail

built=$(realpath "$1")
cd "$(dirname "$0")/.."
sdk=$PWD work=$(mktemp -d)
export PATH=$sdk/../tests/e2e/node_modules/.bin:$PATH

# Two tests make the engine panic, and a backtrace would look like a failure.
export RUST_BACKTRACE=0
export TALON_ADMIN_TOKEN=the-operators-own-token TALON_ENGINE=$built/libtalon_offline.so TALON_TRANSCRIPTS=$work/transcripts.json
"$built/talon" --listen 127.0.0.1:0 --database "$work/talon.db" --rate-limit off 2>"$work/log" &
server=$!
trap 'kill $server; wait $server; rm -rf "$work"' EXIT
TALON_URL=$(../tests/listening.sh $server "$work/log")
export TALON_URL

node tests/transcripts.js "$TALON_URL" >"$TALON_TRANSCRIPTS"
timeout --verbose 600 node --test --test-reporter spec js/test/*.test.js
for test in online offline; do timeout --verbose 600 dart run "dart/test/$test.dart"; done

export TALON=$built/talon TALON_DART_AGENT=$work/agent.dill
dart compile kernel --verbosity error dart/test/agent.dart --output "$TALON_DART_AGENT"
timeout --verbose 1200 node --test --test-reporter spec tests/*.test.js

dart compile kernel --verbosity error dart/test/player.dart --output "$work/player.dill"
node tests/proof.js "$built/talon" "$work" "$work/player.dill"

python3 tests/test_flutter.py

# Prints a README's example: as it stands, or with its `talon` made as the next block makes it.
example() {
  awk -v fence="\`\`\`$2" -v offline="$3" '
    /^```/ { block += $0 == fence; inside = $0 == fence; next }
    inside && block == 1 { lines[++count] = $0 }
    inside && block == 2 { if (/^import/) imports = imports $0 "\n"; else maker = $0 }
    END {
      if (offline) printf "%s", imports
      for (at = 1; at <= count; at++) print offline && lines[at] ~ / talon = / ? maker : lines[at]
    }' "$sdk/$1/README.md" | sed "s|http://127.0.0.1:8080|$TALON_URL|"
}

# Each package, in an empty project: JavaScript from a tarball, and Dart from a path.
mkdir "$work/js" "$work/dart"
cd "$work/js"
echo '{"type": "module"}' >package.json
npm install --silent --no-audit --no-fund "./$(npm pack --silent "$sdk/js")"
cp "$sdk/js/test/types.ts" .
for offline in 0 1; do example js js $offline >"match-$offline.js" && node "match-$offline.js" | tail -n 1 | grep 'won'; done
tsc --strict --noEmit --checkJs --module nodenext --target es2023 ./*.js types.ts

cd "$work/dart"
printf 'name: app\nenvironment: {sdk: ^3.8.0}\ndependencies: {talon: {path: %s}}\n' "$sdk/dart" >pubspec.yaml
dart pub get --offline >/dev/null
for offline in 0 1; do
  example dart dart $offline >"match_$offline.dart"
  LD_LIBRARY_PATH=$built dart run "match_$offline.dart" | tail -n 1 | grep 'won'
done
dart analyze --fatal-infos
