# Each benchmark is a program of its own, which prints its figures and fails if it misses a target.
# Only "./run bench" builds and runs them.
add_custom_target(benchmarks)

# sandtable_benchmark(NAME dependencies...), from NAME.cpp
function(sandtable_benchmark name)
  add_executable(${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bench)
  add_dependencies(benchmarks ${name})
endfunction()

sandtable_benchmark(bot_games lab scenarios)
sandtable_benchmark(hand_overs lab scenarios)
target_include_directories(hand_overs PRIVATE ${PROJECT_SOURCE_DIR}/tests)

add_library(bench_support STATIC EXCLUDE_FROM_ALL support/inner_club.cpp support/scripted_game.cpp)
target_link_libraries(bench_support PUBLIC host bots scenarios PRIVATE spdlog::spdlog)
target_include_directories(bench_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

sandtable_benchmark(big_table bench_support)

# What serving/bench.js runs.
add_executable(prepare_games EXCLUDE_FROM_ALL serving/prepare_games.cpp)
add_executable(relay EXCLUDE_FROM_ALL serving/relay.cpp)
target_link_libraries(prepare_games PRIVATE bench_support)
target_link_libraries(relay PRIVATE Boost::headers Threads::Threads)
set_target_properties(prepare_games relay PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/serving)
add_dependencies(benchmarks prepare_games relay sandtable)
