#!/bin/sh
# Gets each named program that is not on PATH from the system's package manager.
set -eu
PATH="$PATH:/usr/sbin" # Debian keeps nginx there

missing=""
for program in "$@"; do
  command -v "$program" >/dev/null || missing="$missing $program"
done
[ -n "$missing" ] || exit 0

sudo=""
[ "$(id -u)" = 0 ] || sudo="sudo "
redis_named_plainly=$(echo "$missing" | sed 's/redis-server/redis/')
if command -v apt-get >/dev/null; then
  line="${sudo}apt-get update && ${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y$missing"
elif command -v dnf >/dev/null; then
  line="${sudo}dnf install -y$redis_named_plainly"
elif command -v brew >/dev/null; then
  line="brew install$redis_named_plainly"
else
  echo "Not on PATH:$missing. Install with your package manager, as in: apt-get install$missing" >&2
  exit 1
fi

echo "Not on PATH:$missing. Installing with: $line"
sh -c "$line" || {
  echo "That failed. Run this line yourself, then try again: $line" >&2
  exit 1
}
