# One library for each folder of .proto files. Code includes "wire/view.pb.h".
function(sandtable_messages folder)
  file(GLOB protos CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.proto)
  set(sources "")

  foreach(proto IN LISTS protos)
    string(REGEX REPLACE "\\.proto$" "" stem ${CMAKE_CURRENT_BINARY_DIR}/${proto})
    add_custom_command(
      OUTPUT ${stem}.pb.cc ${stem}.pb.h
      COMMAND protobuf::protoc -I ${CMAKE_CURRENT_SOURCE_DIR} --cpp_out ${CMAKE_CURRENT_BINARY_DIR} ${proto}
      DEPENDS ${proto})
    list(APPEND sources ${stem}.pb.cc)
  endforeach()

  add_library(${folder}_messages STATIC ${sources})
  target_include_directories(${folder}_messages SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${folder}_messages PUBLIC protobuf::libprotobuf ${ARGN} PRIVATE fmt::fmt)
  if(CMAKE_UNITY_BUILD)
    set_target_properties(${folder}_messages PROPERTIES UNITY_BUILD_UNIQUE_ID GENERATED_FILE
      UNITY_BUILD_CODE_BEFORE_INCLUDE "#include \"${CMAKE_CURRENT_SOURCE_DIR}/joining.hpp\"")
  endif()
  # This code is protoc's, and very slow to compile under UBSan.
  target_compile_options(${folder}_messages PRIVATE -w -fno-sanitize=undefined)
  sandtable_reuse_headers(${folder}_messages common_headers)
endfunction()

sandtable_messages(wire)
sandtable_messages(state wire_messages)
sandtable_messages(store state_messages)
