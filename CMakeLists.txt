cmake_minimum_required(VERSION 3.25)
project(Sandtable VERSION 0.1.0 LANGUAGES CXX)

option(SANDTABLE_TESTS "Build the tests" ON)
option(SANDTABLE_WARNINGS_AS_ERRORS "Stop at a compiler warning" OFF)
set(SANDTABLE_SANITIZE "" CACHE STRING "The sanitizers to build with, such as address,undefined")
set(SANDTABLE_BIN_DIR "${CMAKE_BINARY_DIR}/bin" CACHE PATH "Where the two programs go")

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)
include(cmake/embed.cmake)

add_subdirectory(proto)
add_subdirectory(common)
add_subdirectory(client/terminal)
add_subdirectory(client/web)

add_subdirectory(server/rules)
add_subdirectory(server/store)
add_subdirectory(server/host)
add_subdirectory(server/net)
add_subdirectory(server/cli)
add_subdirectory(server/scenarios)

if(SANDTABLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
