# The target "samples" writes this version's sample database and exports.
add_executable(make_samples EXCLUDE_FROM_ALL make_samples.cpp ../record/files.cpp)
target_link_libraries(make_samples PRIVATE record test_support SQLiteCpp GTest::gtest_main)
set_source_files_properties(make_samples.cpp PROPERTIES COMPILE_DEFINITIONS
  "SANDTABLE_SAMPLES_DIR=\"${CMAKE_CURRENT_SOURCE_DIR}\";SANDTABLE_VERSION=\"${PROJECT_VERSION}\"")
add_custom_target(samples COMMAND make_samples DEPENDS sandtable USES_TERMINAL)
