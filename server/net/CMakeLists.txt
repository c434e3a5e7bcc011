sandtable_library(net USES common host HIDES Boost::headers spdlog::spdlog)

# In a unity build g++ takes server.cpp for a header, and warns that its private types could differ between units.
target_compile_options(net PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
