#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/length.hpp"
#include "wire/view.pb.h"

namespace sandtable::drawing {

// A free table or a map of areas, as SVG to put in a page. What is added later lies on top. It uses no ids, so a page
// may hold any number. The table must outlive it.
class TablePicture {
 public:
  explicit TablePicture(const wire::Table& table);

  // Where each side sets up.
  void add_zones();

  // A campaign's: who owns each, and its name and worth.
  void add_regions(const wire::View& view);

  // Who holds the objectives, the marks, and the pieces that are on the table. Those that are gone are crosses.
  void add_view(const wire::View& view);

  void add_piece(const wire::Piece& piece);

  // Any of its roles that has points: lines, circles and labels.
  void add_mark(const wire::Mark& mark);

  // Where one of the side's men fell.
  void add_cross(Point at, std::uint32_t side, std::string_view title);

  // The side's shape, which the ground shows through. `size` is a share of the greatest area, from 0 to 1.
  void add_blot(Point at, std::uint32_t side, double size, std::string_view title);

  // `description` is for those who cannot see it.
  std::string svg(std::string_view description) const;

 private:
  std::string objective_names() const;

  const wire::Table* table_;

  // The length on the table of one pixel, when the picture fills a page.
  double pixel_;

  std::string added_;
};

}  // namespace sandtable::drawing
