# The parts of "./run soak". ./run sources it.

fuzz_targets=(wire scenarios imports exports text)
fuzz_packages=(clang libclang-rt-dev llvm)

# Debian 12's sanitizers can crash at the start on a kernel that spreads addresses widely.
with_fixed_addresses() {
  if setarch -R true 2>/dev/null; then
    setarch -R "$@"
  else
    "$@"
  fi
}

soak_games() {
  build release --target conformance_tests bots_tests bot_matches
  build/release/tests/conformance_tests --gtest_shuffle --gtest_repeat=50 --gtest_brief=1
  build/release/tests/bots_tests --gtest_filter='*FieldBots*' --gtest_shuffle --gtest_repeat=20 --gtest_brief=1
  build/release/tests/bot_matches
}

soak_faults() {
  build release --target faults_tests net_tests end_to_end_tests
  SANDTABLE_KILLS=${SANDTABLE_KILLS:-100} build/release/tests/faults_tests --gtest_filter='Kills.*'
  build/release/tests/faults_tests --gtest_filter='-Kills.*' --gtest_repeat=10 --gtest_brief=1
  build/release/tests/net_tests --gtest_repeat=10 --gtest_brief=1
  build/release/tests/end_to_end_tests --gtest_filter='Durability.*' --gtest_repeat=10 --gtest_brief=1
}

soak_pages() {
  build release --target sandtable sandtable-client
  SANDTABLE_LAG_MS=${SANDTABLE_LAG_MS:-300} npm run test:browser
}

soak_threads() {
  local tests
  build tsan --target store_tests host_tests net_tests
  for tests in store_tests host_tests net_tests; do
    TSAN_OPTIONS=halt_on_error=1 with_fixed_addresses "build/tsan/tests/$tests" --gtest_brief=1
  done
}

# What a target has learnt, its log and any finding are kept in build/fuzz/runs/TARGET/.
fuzz_one() {
  local folder=build/fuzz/runs/$1 status=0 scratch
  mkdir -p "$folder"

  # Many inputs have a database of their own, and syncing a disk would take most of the time.
  scratch=$(mktemp -d -p /dev/shm 2>/dev/null || mktemp -d)
  say "Fuzzing $1."
  TMPDIR=$scratch UBSAN_OPTIONS=print_stacktrace=1 with_fixed_addresses build/fuzz/bin/sandtable-fuzz \
    --target="$1" --seed-into="$folder/inputs" -artifact_prefix="$folder/" \
    -max_total_time="${SANDTABLE_FUZZ_SECONDS:-600}" -timeout=60 "$folder/inputs" >"$folder/log" 2>&1 || status=$?
  rm -rf "$scratch"

  tail -n $((status == 0 ? 2 : 60)) "$folder/log"
  return "$status"
}

soak_fuzz() {
  local target status=0
  install_packages "${fuzz_packages[@]}"
  build fuzz
  [ $# -gt 0 ] || set -- "${fuzz_targets[@]}"
  for target in "$@"; do
    fuzz_one "$target" || status=1
  done
  return "$status"
}

soak() {
  case "${1:-}" in
    games | faults | pages | threads | fuzz)
      "soak_$1" "${@:2}"
      ;;
    "")
      soak_games
      soak_faults
      soak_pages
      soak_threads
      soak_fuzz
      ;;
    *)
      say "There is no part \"$1\". The parts are games, faults, pages, threads and fuzz."
      exit 2
      ;;
  esac
}
