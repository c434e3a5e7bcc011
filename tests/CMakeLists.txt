include(GoogleTest)

add_subdirectory(support)

sandtable_tests(common_tests FOLDER common USES common)
sandtable_tests(terrain_tests FOLDER rules/terrain USES rules_terrain)
sandtable_tests(store_tests FOLDER store USES store test_support SQLiteCpp)
