# A folder is a target, made of every .cpp file in it.

# The headers that nearly every file needs, compiled once. With g++, a unity build gains too little to use them.
function(sandtable_precompiled_headers name)
  file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/${name}.cpp CONTENT "")
  add_library(${name} OBJECT ${CMAKE_BINARY_DIR}/${name}.cpp)
  target_link_libraries(${name} PRIVATE fmt::fmt)
  target_precompile_headers(${name} PRIVATE
    <algorithm> <array> <chrono> <filesystem> <functional> <map> <memory> <optional> <ranges> <span> <string>
    <vector> <fmt/format.h> <google/protobuf/generated_message_reflection.h> <google/protobuf/message.h>
    <google/protobuf/repeated_field.h> <google/protobuf/extension_set.h> ${ARGN})
endfunction()

function(sandtable_reuse_headers target headers)
  if(SANDTABLE_PRECOMPILE)
    target_precompile_headers(${target} REUSE_FROM ${headers})
  endif()
endfunction()

if(SANDTABLE_PRECOMPILE)
  sandtable_precompiled_headers(common_headers)
  if(SANDTABLE_TESTS)
    sandtable_precompiled_headers(test_headers <gtest/gtest.h> <gmock/gmock.h>)
    target_link_libraries(test_headers PRIVATE GTest::gmock)
  endif()
endif()

# sandtable_library(NAME [FOLDER dir] [USES public dependencies] [HIDES private dependencies])
function(sandtable_library name)
  cmake_parse_arguments(arg "" "FOLDER" "USES;HIDES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${arg_FOLDER}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_HIDES})
  sandtable_reuse_headers(${name} common_headers)
endfunction()

# The tests spend their time in these folders. Optimising the rest would take longer than running it.
function(sandtable_add_play_flags)
  if(NOT SANDTABLE_PLAY_FLAGS)
    return()
  endif()

  foreach(folder IN LISTS ARGN)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
      target_compile_options(${target} BEFORE PRIVATE ${SANDTABLE_PLAY_FLAGS})
      set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    endforeach()
  endforeach()
endfunction()

# sandtable_tests(NAME FOLDER dir USES dependencies): one GoogleTest program.
function(sandtable_tests name)
  cmake_parse_arguments(arg "" "FOLDER" "USES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${arg_FOLDER}/*.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${arg_USES} GTest::gmock GTest::gtest_main)
  target_compile_definitions(${name} PRIVATE SANDTABLE_TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")
  # Optimising a test takes longer than running it.
  if(CMAKE_UNITY_BUILD)
    target_compile_options(${name} PRIVATE -O0)
  endif()
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests)
  sandtable_reuse_headers(${name} test_headers)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
endfunction()
