# The web page, built into whatever links `web_page`. Its code lists the files with embedded::web_files().
find_program(NODE_PROGRAM NAMES node nodejs REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/* ${PROJECT_SOURCE_DIR}/proto/wire/*.proto)

set(page ${CMAKE_CURRENT_BINARY_DIR}/page)
set(files "")
foreach(name index.html app.js shared.js editor.js app.css icon.svg)
  list(APPEND files ${page}/${name} ${page}/${name}.gz)
endforeach()

add_custom_command(
  OUTPUT ${files}
  COMMAND ${CMAKE_COMMAND} -E env PROTOC=$<TARGET_FILE:protobuf::protoc>
          ${NODE_PROGRAM} ${CMAKE_CURRENT_SOURCE_DIR}/build.mjs ${page}
  DEPENDS ${sources} build.mjs index.html icon.svg tsconfig.json ${PROJECT_SOURCE_DIR}/package-lock.json
  COMMENT "Building the web page")

# An empty source, since a library needs one.
file(CONFIGURE OUTPUT web_page.cpp CONTENT "")
add_library(web_page STATIC ${CMAKE_CURRENT_BINARY_DIR}/web_page.cpp)
sandtable_embed(web_page web_files ${files})
