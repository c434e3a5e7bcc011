sandtable_library(host USES notices record store rules_core HIDES bots lab scenarios spdlog::spdlog PkgConfig::sodium)
