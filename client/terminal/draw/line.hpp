#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// What is drawn is lines of styled text. Only the Screen turns them into bytes for a terminal.
namespace sandtable::terminal {

enum class Style { plain, strong, faint, warning, first_side, second_side, leaves, earth, water, prize };

Style side_style(std::uint32_t side);

struct Span {
  std::string text;
  Style style = Style::plain;
};

// Control characters cannot get into a line: each becomes "?" as it is added.
class Line {
 public:
  Line() = default;
  explicit Line(std::string_view text, Style style = Style::plain) { add(text, style); }

  Line& add(std::string_view text, Style style = Style::plain);
  Line& add(const Line& more);

  const std::vector<Span>& spans() const { return spans_; }
  std::string text() const;

  // In a terminal's columns.
  int width() const;

 private:
  std::vector<Span> spans_;
};

using Lines = std::vector<Line>;

void append(Lines& lines, const Lines& more);

// Text of several lines, with a Line for each paragraph.
Lines paragraphs(const std::string& text);

// Rows of cells, indented, and with each column as wide as its widest cell.
Lines aligned(const std::vector<Lines>& rows);

// Broken between words where it is wider than `width`. If it is indented, its later lines are indented more.
Lines wrapped(const Line& line, int width);

// Items side by side, as many to a line as fit, and all to the right of the heading.
Lines flowed(const Lines& items, int width, const Line& heading = {});

}  // namespace sandtable::terminal
