#pragma once

#include <google/protobuf/struct.pb.h>

namespace sandtable::cli {

// One line on standard output.
void print_json(const google::protobuf::Message& message);

}  // namespace sandtable::cli
