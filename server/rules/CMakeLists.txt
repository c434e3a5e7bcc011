sandtable_library(rules_core FOLDER core USES common state_messages)
target_include_directories(rules_core PUBLIC ${PROJECT_SOURCE_DIR}/server)
