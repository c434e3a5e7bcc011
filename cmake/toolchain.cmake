set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 raises these falsely inside the standard library and protobuf when it optimises.
  add_compile_options(-Wno-restrict -Wno-array-bounds -Wno-stringop-overflow -Wno-stringop-overread)
else()
  # The standard library's own stable_sort raises this under clang. g++ still reports any of ours.
  add_compile_options(-Wno-deprecated-declarations)
  # Or ccache would miss whenever a precompiled header is made again.
  add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
endif()

if(SANDTABLE_WARNINGS_AS_ERRORS)
  add_compile_options(-Werror)
endif()

if(SANDTABLE_SANITIZE)
  add_compile_options(-fsanitize=${SANDTABLE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  # The vptr check opens a pipe to probe memory, so it condemns sound objects in a server that has run out of files.
  add_compile_options(-fno-sanitize=vptr)
  add_link_options(-fsanitize=${SANDTABLE_SANITIZE})
endif()

# Protobuf's maps would change their layout, and no longer match Debian's library. The standard library must still know.
if(SANDTABLE_SANITIZE STREQUAL "thread")
  add_compile_options(-U__SANITIZE_THREAD__ -D_GLIBCXX_TSAN=1)
  # Asio has fences, which the sanitizer ignores.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  # These settings let ccache work with a precompiled header, and across checkouts.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
if(HAVE_MOLD)
  add_link_options(-fuse-ld=mold)
endif()
