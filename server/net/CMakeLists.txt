sandtable_library(net USES common host HIDES Boost::headers spdlog::spdlog PkgConfig::sodium)
