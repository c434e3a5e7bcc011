set(script ${PROJECT_BINARY_DIR}/tests/fuzz/targets/script.pb)
add_custom_command(
  OUTPUT ${script}.cc ${script}.h
  COMMAND protobuf::protoc -I ${PROJECT_SOURCE_DIR}/tests -I ${PROJECT_SOURCE_DIR}/proto
          --cpp_out ${PROJECT_BINARY_DIR}/tests fuzz/targets/script.proto
  DEPENDS targets/script.proto)
add_library(fuzz_script STATIC ${script}.cc)
target_include_directories(fuzz_script SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(fuzz_script PUBLIC wire_messages)
target_compile_options(fuzz_script PRIVATE -w)
set_target_properties(fuzz_script PROPERTIES UNITY_BUILD OFF)

# What the targets borrow from the program and from other tests.
add_library(fuzz_borrowed STATIC ../host/local_venue.cpp ../scenarios/made_files.cpp
  ${PROJECT_SOURCE_DIR}/server/cli/files.cpp ${PROJECT_SOURCE_DIR}/server/cli/settings.cpp
  ${PROJECT_SOURCE_DIR}/server/cli/reading_settings.cpp)
target_link_libraries(fuzz_borrowed PUBLIC net notices record scenarios test_support
  PRIVATE SQLiteCpp tomlplusplus::tomlplusplus)
sandtable_reuse_headers(fuzz_borrowed common_headers)

sandtable_library(fuzz_targets FOLDER targets
  USES fuzz_script fuzz_borrowed HIDES bots terminal_net spdlog::spdlog PkgConfig::sodium)
target_compile_definitions(fuzz_targets PRIVATE SANDTABLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

sandtable_tests(fuzz_tests FOLDER . USES fuzz_targets)

if(SANDTABLE_SANITIZE MATCHES fuzzer)
  add_executable(sandtable-fuzz driver/main.cpp)
  target_link_libraries(sandtable-fuzz PRIVATE fuzz_targets)
  target_link_options(sandtable-fuzz PRIVATE -fsanitize=fuzzer)
  set_target_properties(sandtable-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${SANDTABLE_BIN_DIR})
elseif(CMAKE_UNITY_BUILD)
  # Optimising them takes longer than the tests that use them.
  target_compile_options(fuzz_borrowed PRIVATE -O0)
  target_compile_options(fuzz_targets PRIVATE -O0)
endif()
