sandtable_library(common USES wire_messages fmt::fmt HIDES PkgConfig::sodium)
target_include_directories(common PUBLIC ${PROJECT_SOURCE_DIR})
