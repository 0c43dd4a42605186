#!/usr/bin/env bash
# Waits for a server to start, however busy the machine is, and prints its URL. Shows its log if it ends instead.
#   tests/listening.sh PROCESS_ID LOG_FILE
set -euo pipefail

until grep -s -m 1 -oP 'listening on \K\S+' "$2"; do
  kill -0 "$1" || { cat "$2" >&2 && exit 1; }
  sleep 0.1
done
