sandtable_library(host USES store rules_core HIDES scenarios spdlog::spdlog PkgConfig::sodium)
