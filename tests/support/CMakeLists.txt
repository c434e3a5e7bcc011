# Processes, sockets and a client that speaks the wire, for the tests of anything that talks to a server.
sandtable_library(test_support USES common GTest::gmock HIDES Boost::headers PkgConfig::sodium)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
set_source_files_properties(process.cpp PROPERTIES COMPILE_DEFINITIONS SANDTABLE_BIN_DIR="${SANDTABLE_BIN_DIR}")

# Optimising it takes longer than the tests that use it.
if(CMAKE_UNITY_BUILD)
  target_compile_options(test_support PRIVATE -O0)
endif()
