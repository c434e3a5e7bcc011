# "./run bench [--json] [NAME]". ./run sources it.

# The servers that Sandtable is compared with have their own packages, which nothing else needs.
bench_serving() {
  (cd tests/bench/serving && install_node_packages all) || return
  node tests/bench/serving/bench.js "$@"
}

# With --json the figures are for a program to judge, so a missed target does not fail the run.
bench() {
  local word program name="" flags=() status=0
  for word in "$@"; do
    if [ "$word" = --json ]; then flags=(--json); else name=$word; fi
  done

  if [ -n "$name" ] && [ "$name" != serving ] && [ ! -f "tests/bench/$name.cpp" ]; then
    say "There is no benchmark \"$name\". They are:" $(basename -s .cpp tests/bench/*.cpp) serving
    exit 2
  fi
  build release --target benchmarks

  if [ "$name" != serving ]; then
    for program in build/release/bench/${name:-*}; do
      "$program" || [ ${#flags[@]} -gt 0 ] || status=1
    done
  fi
  if [ "${name:-serving}" = serving ]; then
    bench_serving "${flags[@]}" || status=1
  fi
  return "$status"
}
