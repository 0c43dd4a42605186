#!/usr/bin/env bash
# Checks a running binary from outside: the README, the examples, generated clients and schemathesis.
# Run prepare.sh first. Needs curl, jq, Node.js, Python and Java.
#   tests/e2e/run.sh PATH_TO_TALON
set -euo pipefail

talon=$(realpath "$1")
cd "$(dirname "$0")/../.."
root=$PWD e2e=$PWD/tests/e2e work=$PWD/target/e2e
export PATH=$work/venv/bin:$e2e/node_modules/.bin:$PATH

data=$(mktemp -d)
cd "$data"
admin_token=$(openssl rand -hex 16)
env -u DATABASE_URL -u TALON_DATABASE TALON_ADMIN_TOKEN="$admin_token" "$talon" --listen 127.0.0.1:0 --rate-limit off 2>server.log &
server=$!
trap 'kill $server; wait $server; rm -rf "$data"' EXIT
url=$("$root/tests/listening.sh" $server server.log)

# The README's first move, exactly as it is pasted.
sed -n '/^TALON=/,/^```/p' "$root/README.md" | sed "/^\`\`\`/d; s|http://127.0.0.1:8080|$url|" >readme.sh
bash -euo pipefail readme.sh | jq -se 'last.version == 2'

for game in snapszer chinchon; do "$root/examples/play.sh" $game "$url" | tail -n 1 | grep ' won: '; done
"$root/examples/league.py" "$talon" | awk '{ print; wins += $2 } END { exit wins != 6 }'
tsx "$e2e/play.ts" "$url"
PYTHONPATH=$e2e/generated python "$e2e/play.py" "$url"
python "$e2e/push.py" "$talon"
python "$e2e/examples.py" "$talon"
"$root/tests/clients/run.sh" java "$url"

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
