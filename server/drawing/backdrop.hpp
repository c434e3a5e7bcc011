#pragma once

#include <string>
#include <string_view>

#include "wire/table.pb.h"

// A table's own picture. A page holds it once, however many times it draws the table.
namespace sandtable::drawing {

// It covers the painted ground if the page has the definition, and otherwise shows nothing.
std::string show_backdrop(const wire::Table& table);

// Markup that takes no room, with the picture and the terrain that was traced over it.
std::string define_backdrop(const wire::Table& table, std::string_view media_type, std::string_view base64);

}  // namespace sandtable::drawing
