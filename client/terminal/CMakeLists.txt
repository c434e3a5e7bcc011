sandtable_library(terminal_net FOLDER net USES common HIDES Boost::headers OpenSSL::SSL PkgConfig::sodium)
sandtable_library(terminal_draw FOLDER draw USES terminal_net)
sandtable_library(terminal_play FOLDER play USES terminal_draw HIDES PkgConfig::libedit)

add_executable(sandtable-client main.cpp new_game.cpp play_game.cpp scenario_source.cpp)
target_link_libraries(sandtable-client PRIVATE terminal_play CLI11::CLI11)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS SANDTABLE_VERSION="${PROJECT_VERSION}")
set_target_properties(sandtable-client PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${SANDTABLE_BIN_DIR})
sandtable_reuse_headers(sandtable-client common_headers)
