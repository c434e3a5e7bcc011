#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "wire/table.pb.h"

// Small pieces of SVG. `paint` is a list of attributes, and is never a user's text.
namespace sandtable::drawing {

using Points = google::protobuf::RepeatedPtrField<wire::Point>;

std::string_view side_colour(std::uint32_t side);

// A disc for the first side and a diamond for the second, so that they differ by more than colour.
std::string side_shape(std::uint32_t side, double x, double y, double radius, std::string_view paint = {});

std::string polygon(const Points& points, std::string_view paint);
std::string polyline(const Points& points, std::string_view colour, double width, std::string_view paint = {});
std::string circle(double x, double y, double radius, std::string_view paint);

// Light text on a dark plate, centred on the point.
std::string plate(double x, double y, double size, std::string_view text);

// The markup, with a text that a pointer or a screen reader finds on it.
std::string titled(std::string_view title, std::string_view markup);

}  // namespace sandtable::drawing
