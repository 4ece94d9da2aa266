#!/bin/sh
# Runs the tests on programs that Debian does not ship. micromamba fetches them from conda-forge.
#   servers  the Redis store's tests, on Redis 8 and on Valkey 9
#   node     every test, on Node 24
set -eu
cd "$(dirname "$0")/.."
command -v micromamba >/dev/null || {
  echo "micromamba is needed. Install it with: curl -fsSL https://micro.mamba.pm/install.sh | bash" >&2
  exit 1
}

# Installs a package in a folder of its own, once, and prints where its programs are.
fetch() {
  prefix="${XDG_CACHE_HOME:-$HOME/.cache}/rl/$1-$2"
  [ -d "$prefix/bin" ] || micromamba create -qy -p "$prefix" --override-channels -c conda-forge "$1=$2" >&2
  echo "$prefix/bin"
}

case "${1:-}" in
servers)
  redis=$(fetch redis-server 8)
  valkey=$(fetch valkey-server 9)
  for server in "$redis/redis-server" "$valkey/valkey-server"; do
    "$server" --version
    REDIS_SERVER="$server" npx vitest run packages/redis
  done
  ;;
node)
  bin=$(fetch nodejs 24)
  PATH="$bin:$PATH"
  node --version
  npx vitest run
  ;;
*)
  echo "Usage: $0 servers|node" >&2
  exit 2
  ;;
esac
