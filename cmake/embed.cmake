# sandtable_embed(TARGET FUNCTION files...) builds the files into the target. Its code declares
#
#   namespace sandtable::embedded { std::span<const EmbeddedFile> FUNCTION(); }
#
# which lists them by file name, in the order given.
function(sandtable_embed target function)
  set(blobs "")
  set(rows "")
  set(index 0)

  foreach(file IN LISTS ARGN)
    get_filename_component(name ${file} NAME)
    set(start sandtable_${function}_${index})
    string(APPEND blobs
      "asm(R\"(.pushsection .rodata\n${start}: .incbin \"${file}\"\n${start}_end:\n.popsection)\");\n"
      "extern \"C\" const char ${start}[], ${start}_end[];\n")
    string(APPEND rows "      {\"${name}\", {${start}, ${start}_end}},\n")
    math(EXPR index "${index} + 1")
  endforeach()

  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "common/embedded_file.hpp"

@blobs@
namespace sandtable::embedded {

std::span<const EmbeddedFile> @function@() {
  static const EmbeddedFile files[] = {
@rows@  };
  return files;
}

}  // namespace sandtable::embedded
]])

  # A library of its own, kept from ccache, which cannot see what .incbin reads.
  add_library(embedded_${function} STATIC ${source})
  target_include_directories(embedded_${function} PRIVATE ${PROJECT_SOURCE_DIR})
  set_target_properties(embedded_${function} PROPERTIES CXX_COMPILER_LAUNCHER "" UNITY_BUILD OFF)
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${ARGN}")
  target_link_libraries(${target} PRIVATE embedded_${function})
endfunction()
