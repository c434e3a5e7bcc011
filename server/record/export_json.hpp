#pragma once

#include <string>
#include <string_view>

#include "store/export.pb.h"

namespace sandtable::record {

// Protobuf JSON, with a line for each entry. Refuses a game that is too long to be read back.
std::string write_export(stored::Export file);

// Refuses what is not an export that this version can read. It does not yet check what the file says.
stored::Export read_export(std::string_view bytes);

void require_exportable_size(std::size_t bytes);

}  // namespace sandtable::record
