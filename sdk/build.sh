#!/usr/bin/env bash
# Builds the engine that the SDKs play offline with.
#   sdk/build.sh wasm      sdk/js/talon.wasm; needs `rustup target add wasm32-unknown-unknown`
#   sdk/build.sh native    the C library for this machine, in target/release
set -euo pipefail
cd "$(dirname "$0")/.."

case ${1:-} in
  wasm)
    RUSTFLAGS='-C target-feature=+simd128 -C strip=symbols' \
      cargo build --locked --release --package talon-offline --target wasm32-unknown-unknown
    cp "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/release/talon_offline.wasm" sdk/js/talon.wasm
    ;;
  native) cargo build --locked --release --package talon-offline ;;
  *) echo 'Usage: sdk/build.sh wasm|native' >&2 && exit 2 ;;
esac
