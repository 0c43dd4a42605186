#!/usr/bin/env bash
# Builds the engine that the SDKs play offline with.
#   sdk/build.sh wasm      the WebAssembly, in sdk/js; needs `rustup target add wasm32-unknown-unknown`
#   sdk/build.sh native    the C library for this machine, in target/release
set -euo pipefail
cd "$(dirname "$0")/.."

as_module() { printf 'export default "%s";\n' "$(base64 <"$1" | tr -d '\n')"; }

case ${1:-} in
  wasm)
    RUSTFLAGS=' -C strip=symbols' \
      cargo build --locked --release --package talon-offline --target wasm32-unknown-unknown
    cp "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/release/talon_offline.wasm" sdk/js/talon.wasm
    as_module sdk/js/talon.wasm >sdk/js/built/wasm.js
    as_module sdk/js/src/worker.js >sdk/js/built/worker.js
    ;;
  native) cargo build --locked --release --package talon-offline ;;
  *) echo 'Usage: sdk/build.sh wasm|native' >&2 && exit 2 ;;
esac
