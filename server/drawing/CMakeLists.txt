sandtable_library(drawing USES common)
target_include_directories(drawing PUBLIC ${PROJECT_SOURCE_DIR}/server)
