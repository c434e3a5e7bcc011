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
