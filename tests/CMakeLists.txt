include(GoogleTest)

add_subdirectory(support)

sandtable_library(rules_test_support FOLDER rules/support USES scenarios)
target_include_directories(rules_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(rules_test_support PRIVATE SANDTABLE_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

sandtable_tests(common_tests FOLDER common USES common)
sandtable_tests(terrain_tests FOLDER rules/terrain USES rules_terrain)
sandtable_tests(scenario_tests FOLDER scenarios USES rules_test_support)

foreach(folder core conformance fire_teams burst_fire snap_shot armour island campaign hidden_movement)
  sandtable_tests(${folder}_tests FOLDER rules/${folder} USES rules_test_support)
endforeach()

sandtable_tests(bots_tests FOLDER bots USES bots lab rules_island rules_test_support)
sandtable_tests(lab_tests FOLDER lab USES lab scenarios)
sandtable_tests(store_tests FOLDER store USES store test_support SQLiteCpp)
sandtable_tests(host_tests FOLDER host USES host rules_systems test_support SQLiteCpp)
sandtable_tests(net_tests FOLDER net USES net rules_systems test_support)

# Too long for every run, so only "./run soak" builds them.
add_executable(bot_matches EXCLUDE_FROM_ALL bots/matches/matches_test.cpp)
target_include_directories(bot_matches PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(bot_matches PRIVATE lab scenarios GTest::gtest_main)

add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(samples)

# These run the real programs.
sandtable_tests(end_to_end_tests FOLDER end_to_end USES store rules_systems test_support SQLiteCpp)
sandtable_tests(faults_tests FOLDER faults USES net record rules_systems test_support SQLiteCpp)
sandtable_tests(notices_tests FOLDER notices USES notices test_support)
sandtable_tests(record_tests FOLDER record USES host record test_support)
sandtable_tests(terminal_tests FOLDER terminal USES terminal_draw test_support OpenSSL::SSL)
add_dependencies(end_to_end_tests sandtable sandtable-client)
add_dependencies(faults_tests sandtable)
add_dependencies(notices_tests sandtable)
add_dependencies(record_tests sandtable)
add_dependencies(terminal_tests sandtable sandtable-client)

sandtable_tests(operating_tests FOLDER operating USES store test_support SQLiteCpp)
target_compile_definitions(operating_tests PRIVATE
  SANDTABLE_CMAKE="${CMAKE_COMMAND}" SANDTABLE_BUILD_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(operating_tests sandtable sandtable-client)

sandtable_tests(library_tests FOLDER library USES host record rules_systems test_support SQLiteCpp)
target_sources(library_tests PRIVATE host/local_venue.cpp record/files.cpp)
add_dependencies(library_tests sandtable)
