include(GoogleTest)

sandtable_tests(common_tests FOLDER common USES common)
