#!/usr/bin/env bash
# Checks a running binary from outside: the README, the examples, generated clients, a browser and schemathesis.
# Also lints and type-checks everything that is not Rust. Needs curl, jq, Node.js, Python, Java and Chromium.
#   tests/e2e/run.sh PATH_TO_TALON
set -euo pipefail

talon=$(realpath "$1")
cd "$(dirname "$0")/../.."
root=$PWD e2e=$PWD/tests/e2e work=$PWD/target/e2e
mkdir -p "$work/screenshots"

[ -d "$work/venv" ] || python3 -m venv "$work/venv"
export PATH=$work/venv/bin:$e2e/node_modules/.bin:$PATH
pip install --quiet --requirement "$e2e/requirements.txt"
for project in tests/e2e benches/peer; do npm ci --prefix $project --silent --no-audit --no-fund; done

openapi-typescript openapi/openapi.json --output "$e2e/generated/talon.d.ts"
openapi-python-client generate --path openapi/openapi.json --meta none --overwrite --fail-on-warning \
  --output-path "$e2e/generated/talon_client"
mkdir -p "$work/released"
openapi-python-client generate --path tests/fixtures/released-openapi.json --meta none --overwrite \
  --output-path "$work/released/talon_client"

scripts=(src/web/*.js benches/peer/*.cjs tests/e2e/*.ts)
prettier --print-width 120 --check "${scripts[@]}"
eslint --config "$e2e/eslint.config.js" --max-warnings 0 "${scripts[@]}"
tsc --project "$e2e"
python_files=(examples/*.py benches/*.py tests/*/*.py)
ruff check --no-cache --config "$e2e/ruff.toml" "${python_files[@]}"
ruff format --no-cache --config "$e2e/ruff.toml" --check "${python_files[@]}"
MYPYPATH=$e2e/generated mypy --strict --follow-imports silent --cache-dir "$work/mypy" "${python_files[@]}"
shellcheck .ci/run examples/*.sh tests/*.sh tests/*/*.sh

data=$(mktemp -d)
cd "$data"
admin_token=$(openssl rand -hex 16)
env -u DATABASE_URL -u TALON_DATABASE TALON_ADMIN_TOKEN="$admin_token" "$talon" --listen 127.0.0.1:0 --rate-limit off 2>server.log &
server=$!
trap 'kill $server; wait $server; rm -rf "$data"' EXIT
for _ in $(seq 100); do
  url=$(grep -o -m 1 'http://[0-9.:]*' server.log | head -n 1) && break
  sleep 0.1
done

# The README's first move, exactly as it is pasted.
sed -n '/^TALON=/,/^```/p' "$root/README.md" | sed "/^\`\`\`/d; s|http://127.0.0.1:8080|$url|" >readme.sh
bash -euo pipefail readme.sh | jq -se 'last.version == 2'

for game in snapszer chinchon; do "$root/examples/play.sh" $game "$url" | tail -n 1 | grep ' won: '; done
tsx "$e2e/play.ts" "$url"
PYTHONPATH=$e2e/generated python "$e2e/play.py" "$url"
# A client that was generated from the released document must go on working.
PYTHONPATH=$work/released python "$e2e/play.py" "$url"
"$root/tests/clients/run.sh" java "$url"
tsx "$e2e/browser.ts" "$url" "$work/screenshots"

fuzz() {
  local token=${as:-$(curl -sS "$url/v1/players" -d '{"name":"Fuzz"}' | jq -r .access_token)}
  schemathesis --config-file "$e2e/schemathesis.toml" run "$url/openapi.json" --header "Authorization: Bearer $token" "$@"
}
# The two that revoke the token go last, each with its own.
fuzz --exclude-operation-id log_out --exclude-operation-id delete_me --exclude-tag operator
fuzz --include-operation-id log_out --phases coverage
fuzz --include-operation-id delete_me --phases coverage
as=$admin_token fuzz --include-tag operator --phases examples,coverage
if grep ERROR server.log; then exit 1; fi
