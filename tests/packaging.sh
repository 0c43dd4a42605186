#!/usr/bin/env bash
# What can be checked of the Dockerfile and compose.yaml without a container engine.
#   tests/packaging.sh PATH_TO_TALON
set -euo pipefail
listed=$(realpath "$1.d")

cd "$(dirname "$0")/.."
root=$PWD context=$(mktemp -d)
trap 'rm -rf "$context"' EXIT

if grep -qi '^VOLUME' Dockerfile; then
  echo 'Railway refuses a Dockerfile with VOLUME' >&2
  exit 1
fi

# The files that the build stage copies are enough to build: the manifests hold with them alone, and they include every
# file that the compiler read for the given binary, which cargo lists beside it.
sed -n '/^RUN cargo build/q; s/^COPY //p' Dockerfile | while read -ra words; do
  mkdir -p "$context/$(dirname "${words[-1]}x")"
  cp -r "${words[@]:0:${#words[@]}-1}" "$context/${words[-1]}"
done
cd "$context"
cargo tree --locked --depth 0 >/dev/null
cut -d: -f2- "$listed" | tr ' ' '\n' | sed -n "s|^$root/||p" | grep -v '^target/' | xargs ls -d >/dev/null

# The command at the top of compose.yaml makes a password once, and keeps it.
prepare=$(sed -n 's/^#  *\(.*POSTGRES_PASSWORD.*\)/\1/p' "$root/compose.yaml")
first=$(bash -c "$prepare" && grep -Ex 'POSTGRES_PASSWORD=[0-9a-f]{32}' .env)
[ "$first" = "$(bash -c "$prepare" && cat .env)" ]
echo 'The Dockerfile copies enough to build, and compose.yaml keeps its password'
