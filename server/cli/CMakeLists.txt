file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sandtable ${sources})
target_link_libraries(sandtable PRIVATE net host record lab store rules_systems scenarios web_page
  CLI11::CLI11 spdlog::spdlog tomlplusplus::tomlplusplus)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS SANDTABLE_VERSION="${PROJECT_VERSION}")
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(sandtable PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${SANDTABLE_BIN_DIR})

# An order makes many small messages, and this allocator hands out first what was freed last, which is still in the
# processor's cache. A sanitizer must bring its own.
if(NOT SANDTABLE_SANITIZE)
  target_link_libraries(sandtable PRIVATE PkgConfig::tcmalloc)
  target_compile_definitions(sandtable PRIVATE SANDTABLE_TCMALLOC)
endif()
