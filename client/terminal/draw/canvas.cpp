#include "client/terminal/draw/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>

namespace sandtable::terminal {
namespace {

// A row's label and the frame on both sides.
constexpr int label_columns = 3;
constexpr int margin_columns = label_columns + 2;

// The top axis and the frame above and below.
constexpr int margin_rows = 3;

int cells_to_cover(Length length, Length cell) {
  return std::max(1, (length + cell - 1) / cell);
}

Length fitting_scale(Point size, int columns, int rows) {
  Length width = inch / 4;
  while (cells_to_cover(size.x, width) > std::max(1, columns) ||
         cells_to_cover(size.y, 2 * width) > std::max(1, rows)) {
    width += width < 2 * inch ? inch / 4 : inch;
  }
  return width;
}

// The shortest round distance that is at least `least`.
Length round_step(Length least) {
  constexpr std::array inches = {1, 2, 4, 10, 20, 50, 100, 200};
  const auto step = std::find_if(inches.begin(), inches.end(), [&](int count) { return count * inch >= least; });
  return step == inches.end() ? least : *step * inch;
}

Length next_multiple(Length from, Length step) {
  return (from + step - 1) / step * step;
}

// Where the outline's edges cross a line that runs east at `y`, from west to east.
std::vector<Length> crossings(std::span<const Point> corners, Length y) {
  std::vector<Length> xs;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Point from = corners[index];
    const Point to = corners[(index + 1) % corners.size()];
    if ((from.y > y) != (to.y > y)) {
      xs.push_back(from.x + static_cast<Length>(std::int64_t{y - from.y} * (to.x - from.x) / (to.y - from.y)));
    }
  }
  std::sort(xs.begin(), xs.end());
  return xs;
}

}  // namespace

Canvas::Canvas(Window window, int most_columns, int most_rows)
    : window_(window),
      column_width_(
          fitting_scale(window.south_east - window.north_west, most_columns - margin_columns, most_rows - margin_rows)),
      columns_(cells_to_cover(window.south_east.x - window.north_west.x, column_width_)),
      rows_(cells_to_cover(window.south_east.y - window.north_west.y, 2 * column_width_)),
      cells_(rows_, std::vector<Cell>(columns_)) {}

void Canvas::stroke(std::span<const Point> path, Ink ink, Length width) {
  const Length step = column_width_ / 2;

  // Half a cell is painted in any case.
  const Length reach = std::max(0, width / 2 - step) / step * step;

  for (std::size_t index = 1; index < path.size(); ++index) {
    const Point from = path[index - 1];
    const Length length = distance(from, path[index]);
    for (Length gone = 0; gone < length + step; gone += step) {
      const Point centre = along(from, path[index], std::min(gone, length));
      for (Length aside = -reach; aside <= reach; aside += step) {
        paint(centre + Point{aside, 0}, ink);
        paint(centre + Point{0, aside}, ink);
      }
    }
  }
}

void Canvas::outline(std::span<const Point> corners, Ink ink) {
  if (!corners.empty()) {
    stroke(corners, ink);
    stroke(std::array{corners.back(), corners.front()}, ink);
  }
}

void Canvas::fill(std::span<const Point> corners, Ink ink) {
  bool any = false;
  for (int row = 0; row < rows_; ++row) {
    const std::vector<Length> xs = crossings(corners, window_.north_west.y + (2 * row + 1) * column_width_);
    for (int column = 0; column < columns_; ++column) {
      const Length x = window_.north_west.x + column * column_width_ + column_width_ / 2;
      if ((std::upper_bound(xs.begin(), xs.end(), x) - xs.begin()) % 2 == 1) {
        cells_[row][column].ink = ink;
        any = true;
      }
    }
  }

  // What is too small to cover the middle of any cell is still shown.
  if (!any) {
    outline(corners, ink);
  }
}

bool Canvas::place(Point at, std::string_view text, Style style) {
  if (!shows(at)) {
    return false;
  }

  const auto length = static_cast<int>(text.size());
  const int wanted_column = column_of(at.x) - length / 2;
  const int wanted_row = row_of(at.y);

  Cell* nearest_cell = nullptr;
  int least = std::numeric_limits<int>::max();
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      const int away = std::abs(column - wanted_column) + 2 * std::abs(row - wanted_row);
      if (away < least && is_free(column, row, length)) {
        least = away;
        nearest_cell = &cells_[row][column];
      }
    }
  }

  for (int index = 0; nearest_cell != nullptr && index < length; ++index) {
    nearest_cell[index] = {{text[index], style}, true};
  }
  return true;
}

Lines Canvas::lines() const {
  const Line frame(fmt::format("{:{}}+{:-<{}}+", "", label_columns, "", columns_), Style::faint);

  Lines drawn = {top_axis(), frame};
  for (int row = 0; row < rows_; ++row) {
    Line& line = drawn.emplace_back(fmt::format("{:>{}}|", row_label(row), label_columns), Style::faint);
    for (const Cell& cell : cells_[row]) {
      line.add({&cell.ink.glyph, 1}, cell.ink.style);
    }
    line.add("|", Style::faint);
  }
  drawn.push_back(frame);
  return drawn;
}

bool Canvas::shows(Point point) const {
  return point.x >= window_.north_west.x && point.x <= window_.south_east.x && point.y >= window_.north_west.y &&
         point.y <= window_.south_east.y;
}

int Canvas::column_of(Length x) const {
  return std::min((x - window_.north_west.x) / column_width_, columns_ - 1);
}

int Canvas::row_of(Length y) const {
  return std::min((y - window_.north_west.y) / (2 * column_width_), rows_ - 1);
}

void Canvas::paint(Point point, Ink ink) {
  if (shows(point)) {
    cells_[row_of(point.y)][column_of(point.x)].ink = ink;
  }
}

bool Canvas::is_free(int column, int row, int length) const {
  const auto first = cells_[row].begin() + column;
  return column + length <= columns_ && std::none_of(first, first + length, [](Cell cell) { return cell.taken; });
}

// Each number starts over the column that it labels.
Line Canvas::top_axis() const {
  const Length step = round_step(6 * column_width_);

  std::string axis;
  for (Length x = next_multiple(window_.north_west.x, step); x < window_.south_east.x; x += step) {
    const std::string number = inches_text(x);
    if (column_of(x) + std::ssize(number) <= columns_ + 1) {
      axis.resize(label_columns + 1 + column_of(x), ' ');
      axis += number;
    }
  }
  return Line(axis, Style::faint);
}

std::string Canvas::row_label(int row) const {
  const Length top = window_.north_west.y + 2 * row * column_width_;
  const Length y = next_multiple(top, round_step(4 * column_width_));
  return y < top + 2 * column_width_ ? inches_text(y) : "";
}

}  // namespace sandtable::terminal
