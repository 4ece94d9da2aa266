#!/bin/sh
# Publishes each version that npm does not have yet. The Release workflow runs this.
set -eu
cd "$(dirname "$0")/.."
url="git+${GITHUB_SERVER_URL:?}/${GITHUB_REPOSITORY:?}.git"

pnpm build
# npm accepts provenance only from the repository that the package names.
for folder in packages/core packages/redis packages/http packages/client apps/gateway; do
  (cd "$folder" && npm pkg set repository.type=git repository.url="$url" repository.directory="$folder")
done
# Everything is built, and prepack scripts run side by side would overwrite each other's output.
NPM_CONFIG_PROVENANCE=true npm_config_ignore_scripts=true pnpm changeset publish
