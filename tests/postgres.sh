#!/usr/bin/env bash
# A throw-away PostgreSQL cluster on loopback, with TLS, for tests and benchmarks.
#   postgres.sh start DIR PORT    creates it if need be, starts it and prints its URL
#   postgres.sh stop DIR          stops it as a crash would
set -euo pipefail

action=$1 dir=$2
initdb=$(command -v initdb || find /usr/lib/postgresql -name initdb | sort -V | tail -n 1)
bin=$(dirname "$initdb")

# PostgreSQL refuses to run as root.
as_owner() { if [ "$(id -u)" = 0 ]; then runuser -u postgres -- "$@"; else "$@"; fi; }

create() {
  mkdir -p "$dir" && cd "$dir"
  if [ "$(id -u)" = 0 ]; then chown postgres .; fi
  as_owner "$bin/initdb" --no-sync --auth=trust --username=postgres --encoding=UTF8 --locale=C data
  local new=(openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 30)
  as_owner "${new[@]}" -subj /CN=talon-test-ca -keyout ca.key -out ca.crt
  as_owner "${new[@]}" -subj /CN=localhost -CA ca.crt -CAkey ca.key -keyout data/server.key -out data/server.crt \
    -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE
}

case $action in
  start)
    [ -d "$dir/data" ] || create >/dev/null 2>&1
    cd "$dir"
    as_owner "$bin/pg_ctl" start --silent --wait --pgdata data --log log \
      --options "-h 127.0.0.1 -p $3 -k '' -c ssl=on -c max_connections=300"
    echo "postgres://postgres@127.0.0.1:$3/postgres"
    ;;
  stop)
    cd "$dir"
    as_owner "$bin/pg_ctl" stop --silent --wait --pgdata data --mode immediate
    ;;
  *) exit 2 ;;
esac
