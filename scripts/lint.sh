#!/usr/bin/env bash
# Checks format and style. Run it as "./run lint", which first installs the tools and makes the release build.
set -euo pipefail
cd "$(dirname "$0")/.."

files() {
  git ls-files --cached --others --exclude-standard "$@"
}

# may_include FOLDER ALLOWED: the folder's code includes nothing of the project's but what the pattern allows.
may_include() {
  if grep -rnE --include='*.[ch]pp' '^#include "' "$1" | grep -vE "#include \"($2)"; then
    echo "$1 may include only $2; see docs/architecture.md." >&2
    exit 1
  fi
}

check_layers() {
  local public='common/|wire/' folder
  local rules="$public|state/|rules/"

  may_include common "$public"
  may_include client/terminal "$public|client/terminal/"
  may_include server/rules/core "$public|state/|rules/core/"
  may_include server/rules/terrain "$public|rules/(core|terrain)/"
  for folder in server/rules/*/; do
    may_include "$folder" "$public|state/|rules/(core|terrain|skirmish|$(basename "$folder"))/"
  done
  may_include server/scenarios "$rules|scenarios/"
  may_include server/bots "$rules|bots/"
  may_include server/drawing "$public|drawing/"
  may_include server/lab "$rules|scenarios/|bots/|drawing/|lab/"
  may_include server/record "$public|state/|rules/(core/|systems)|scenarios/|store/|drawing/|record/"
  may_include server/store "$public|state/|store/"
  may_include server/notices "$public|store/outbox|notices/"
  may_include server/host "$public|state/|rules/(core/|systems)|scenarios/|bots/|lab/|store/|record/|notices/|host/"
}

# The baseline is every message as it last stood. Once a change is found compatible, it must be added to the baseline,
# so that its new fields are protected too.
check_messages() {
  npx buf lint
  npx buf breaking --against proto/baseline.binpb
  npx buf build --exclude-source-info -o - | cmp -s - proto/baseline.binpb || {
    echo "Record the new messages: npx buf build --exclude-source-info -o proto/baseline.binpb" >&2
    exit 1
  }
}

# The release build joins each folder into one unit, so clang-tidy reads the heavy headers once a folder.
tidy() {
  find build/release -name 'unity_*.cxx' -not -path 'build/release/proto/*' -print0 |
    xargs -0 -n 1 -P "$(nproc)" clang-tidy-22 -p build/release --quiet --config-file=.clang-tidy \
      --extra-arg=-Wno-unknown-warning-option --extra-arg=-Wno-deprecated-declarations
}

files '*.cpp' '*.hpp' | xargs clang-format --dry-run --Werror
check_layers
check_messages
npm run check
tidy
echo "The format and style are in order."
