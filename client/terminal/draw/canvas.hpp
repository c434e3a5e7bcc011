#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/terminal/draw/line.hpp"
#include "common/length.hpp"

namespace sandtable::terminal {

struct Ink {
  char glyph = ' ';
  Style style = Style::plain;
};

// A rectangle of the table.
struct Window {
  Point north_west;
  Point south_east;
};

// A grid of characters that lies over a window. A character is twice as tall as it is wide, and so is its cell.
class Canvas {
 public:
  // At the largest handy scale at which the grid and its axes fit in so many columns and rows.
  Canvas(Window window, int most_columns, int most_rows);

  Length column_width() const { return column_width_; }

  void stroke(std::span<const Point> path, Ink ink, Length width = 0);
  void outline(std::span<const Point> corners, Ink ink);
  void fill(std::span<const Point> corners, Ink ink);

  // Puts text in the free cells nearest to a point, and no later text covers it. False if the point is not shown.
  bool place(Point at, std::string_view text, Style style);

  // With the axes, in inches.
  Lines lines() const;

 private:
  struct Cell {
    Ink ink;
    bool taken = false;
  };

  bool shows(Point point) const;
  int column_of(Length x) const;
  int row_of(Length y) const;
  void paint(Point point, Ink ink);
  bool is_free(int column, int row, int length) const;
  Line top_axis() const;
  std::string row_label(int row) const;

  Window window_;
  Length column_width_;
  int columns_;
  int rows_;
  std::vector<std::vector<Cell>> cells_;
};

}  // namespace sandtable::terminal
