include(GoogleTest)

add_subdirectory(support)

sandtable_tests(common_tests FOLDER common USES common)
sandtable_tests(terrain_tests FOLDER rules/terrain USES rules_terrain)
sandtable_tests(store_tests FOLDER store USES store test_support SQLiteCpp)

sandtable_library(rules_test_support FOLDER rules/support USES scenarios)
target_include_directories(rules_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

sandtable_tests(conformance_tests FOLDER rules/conformance USES rules_test_support)
sandtable_tests(core_tests FOLDER rules/core USES rules_test_support)
sandtable_tests(fire_teams_tests FOLDER rules/fire_teams USES rules_test_support)
sandtable_tests(island_tests FOLDER rules/island USES rules_test_support)
sandtable_tests(burst_fire_tests FOLDER rules/burst_fire USES rules_test_support)
sandtable_tests(snap_shot_tests FOLDER rules/snap_shot USES rules_test_support)
sandtable_tests(scenario_tests FOLDER scenarios USES rules_test_support)
sandtable_tests(host_tests FOLDER host USES host rules_systems test_support SQLiteCpp)
sandtable_tests(net_tests FOLDER net USES net rules_systems test_support)

sandtable_tests(end_to_end_tests FOLDER end_to_end USES store rules_systems test_support SQLiteCpp)
add_dependencies(end_to_end_tests sandtable sandtable-client)

sandtable_tests(terminal_tests FOLDER terminal USES terminal_draw test_support OpenSSL::SSL)
add_dependencies(terminal_tests sandtable sandtable-client)
sandtable_tests(armour_tests FOLDER rules/armour USES rules_test_support)
