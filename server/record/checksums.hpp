#pragma once

#include "store/export.pb.h"

// They are taken of what a file says and not of its text, so its spacing and the order of its keys do not matter.
namespace sandtable::record {

// It replaces any that the file has.
void add_checksums(stored::Export& file);

// Each refuses with the place of the first change that it finds.
void require_unaltered_rolls(const stored::Export& file);
void require_unaltered(const stored::Export& file);

}  // namespace sandtable::record
