#!/usr/bin/env bash
# Plays a whole match with curl and jq: two people, one of whom follows the hints.
#   examples/play.sh [snapszer|chinchon] [server URL]
set -euo pipefail

game=${1:-snapszer} server=${2:-http://127.0.0.1:8080}

# call TOKEN PATH [BODY]: a GET, or a POST if there is a body.
call() { curl -sS --fail-with-body --retry 3 -H "Authorization: Bearer $1" "$server/v1$2" ${3:+-d "$3"}; }

names=(Anna Béla) tokens=()
for name in "${names[@]}"; do
  tokens+=("$(call none /players "{\"name\":\"$name\"}" | jq -r .access_token)")
done

view=$(call "${tokens[0]}" /games "$(jq -n --arg game "$game" '{$game, hints: true}')")
view=$(call "${tokens[1]}" /games/join "$(jq '{invite_code}' <<<"$view")")
id=$(jq -r .id <<<"$view")

while seat=$(jq -e .turn <<<"$view"); do
  if [ "$seat" = 0 ]; then
    move=$(call "${tokens[0]}" "/games/$id/hint" | jq -c .move)
  else
    move=$(call "${tokens[1]}" "/games/$id" | jq -c '.legal_moves[0]')
  fi
  echo "${names[seat]}: $move"
  view=$(call "${tokens[seat]}" "/games/$id/moves" "$move")
done

echo "${names[$(jq -e .winner <<<"$view")]} won: $(jq -c .state.scores <<<"$view")"
