#include "client/terminal/draw/line.hpp"

#include <algorithm>
#include <cwchar>
#include <sstream>

#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

constexpr int indent_width = 2;

std::string spaces(int count) {
  std::string blank(std::max(0, count), ' ');
  return blank;
}

// Each word with the spaces before it. A word may be of several styles.
Lines words_of(const Line& line) {
  Lines words(1);
  bool in_word = false;

  for (const Span& span : line.spans()) {
    for (std::size_t at = 0; at < span.text.size();) {
      const bool is_space = span.text[at] == ' ';
      const std::size_t end = is_space ? span.text.find_first_not_of(' ', at) : span.text.find(' ', at);
      if (is_space && in_word) {
        words.emplace_back();
      }
      words.back().add(span.text.substr(at, end - at), span.style);
      in_word = !is_space;
      at = end;
    }
  }
  return words;
}

Line without_leading_spaces(const Line& word) {
  Line bare;
  for (const Span& span : word.spans()) {
    bare.add(span.text.substr(std::min(span.text.find_first_not_of(' '), span.text.size())), span.style);
  }
  return bare;
}

}  // namespace

Style side_style(std::uint32_t side) {
  return side == 0 ? Style::first_side : Style::second_side;
}

Line& Line::add(std::string_view text, Style style) {
  if (text.empty()) {
    return *this;
  }
  if (spans_.empty() || spans_.back().style != style) {
    spans_.push_back({.style = style});
  }
  spans_.back().text += printable(text);
  return *this;
}

Line& Line::add(const Line& more) {
  for (const Span& span : more.spans_) {
    add(span.text, span.style);
  }
  return *this;
}

std::string Line::text() const {
  std::string whole;
  for (const Span& span : spans_) {
    whole += span.text;
  }
  return whole;
}

int Line::width() const {
  int columns = 0;
  for (const char32_t character : decode_utf8(text()).value_or(U"")) {
    const int own = wcwidth(static_cast<wchar_t>(character));
    columns += own < 0 ? 1 : own;
  }
  return columns;
}

void append(Lines& lines, const Lines& more) {
  lines.insert(lines.end(), more.begin(), more.end());
}

Lines paragraphs(const std::string& text) {
  Lines lines;
  bool open = false;

  std::istringstream stream(text);
  for (std::string row; std::getline(stream, row); open = !row.empty()) {
    if (open && !row.empty()) {
      lines.back().add(" " + row);
    } else if (!row.empty()) {
      lines.emplace_back(row);
    }
  }
  return lines;
}

Lines aligned(const std::vector<Lines>& rows) {
  std::vector<int> widths;
  for (const Lines& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], row[column].width());
    }
  }

  Lines lines;
  for (const Lines& row : rows) {
    Line& line = lines.emplace_back();
    int start = indent_width;
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (row[column].width() > 0) {
        line.add(spaces(start - line.width())).add(row[column]);
      }
      start += widths[column] > 0 ? widths[column] + indent_width : 0;
    }
  }
  return lines;
}

Lines wrapped(const Line& line, int width) {
  if (line.width() <= width) {
    return {line};
  }

  const auto indent = static_cast<int>(std::min<std::size_t>(line.text().find_first_not_of(' '), width / 2));
  Lines lines(1);
  for (const Line& word : words_of(line)) {
    if (lines.back().width() > 0 && lines.back().width() + word.width() > width) {
      lines.emplace_back(spaces(indent > 0 ? indent + indent_width : 0)).add(without_leading_spaces(word));
    } else {
      lines.back().add(word);
    }
  }
  return lines;
}

Lines flowed(const Lines& items, int width, const Line& heading) {
  const Line start = Line(spaces(heading.width() > 0 ? indent_width : 0)).add(heading);

  Lines lines;
  for (const Line& item : items) {
    if (lines.empty() || lines.back().width() + indent_width + item.width() > width) {
      lines.push_back(lines.empty() ? start : Line(spaces(start.width())));
    }
    lines.back().add(spaces(indent_width)).add(item);
  }
  return lines;
}

}  // namespace sandtable::terminal
