#include "client/terminal/draw/rule_book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

bool mentions(const std::string& text, const std::string& topic) {
  return lower_case(text).find(lower_case(topic)) != std::string::npos;
}

// The text of a link, or this game's value if the link is to a house rule that has been changed.
std::string link_text(const std::string& text, const std::string& target, const wire::RuleBook& book) {
  for (const wire::HouseRule& rule : book.house_rules()) {
    if (rule.value() != rule.book_value() && target == fmt::format("# \"{}\"", rule.name())) {
      return fmt::format("{} (house rule; the book has {})", rule.value(), text);
    }
  }
  return text;
}

std::string without_markup(std::string row, const wire::RuleBook& book) {
  for (std::size_t joint = row.find("]("); joint != std::string::npos; joint = row.find("](")) {
    const std::size_t start = row.rfind('[', joint);
    const std::size_t end = row.find(')', joint);
    if (start == std::string::npos || end == std::string::npos) {
      break;
    }

    std::string text =
        link_text(row.substr(start + 1, joint - start - 1), row.substr(joint + 2, end - joint - 2), book);
    std::erase(text, ']');
    row.replace(start, end + 1 - start, text);
  }

  std::erase(row, '*');
  return row;
}

Lines table_cells(const std::string& row) {
  Lines cells;
  std::istringstream stream(row.substr(1));
  for (std::string cell; std::getline(stream, cell, '|');) {
    cell.erase(0, cell.find_first_not_of(' '));
    cells.emplace_back(cell.substr(0, cell.find_last_not_of(' ') + 1));
  }
  return cells;
}

// The rows between two blank ones: a heading, a table, a list or a paragraph.
Lines draw_block(const std::vector<std::string>& rows) {
  if (rows.front().starts_with('|')) {
    std::vector<Lines> table;
    for (const std::string& row : rows) {
      if (row.find_first_not_of("|-: ") != std::string::npos) {
        table.push_back(table_cells(row));
      }
    }
    return aligned(table);
  }

  Lines lines;
  for (const std::string& row : rows) {
    const std::string text = row.substr(std::min(row.find_first_not_of("# "), row.size()));
    const bool is_item = text.starts_with("- ") || text.find(". ") == text.find_first_not_of("0123456789");
    if (lines.empty() || is_item) {
      lines.emplace_back(text, row.starts_with('#') ? Style::strong : Style::plain);
    } else {
      lines.back().add(" " + text);
    }
  }
  return lines;
}

Lines draw_page(const std::string& page, const wire::RuleBook& book, const std::string& topic) {
  Lines lines;
  std::vector<std::string> block;
  bool wanted = topic.empty();

  std::istringstream stream(page + "\n\n");
  for (std::string row; std::getline(stream, row);) {
    if (row.starts_with('#')) {
      wanted = mentions(row, topic);
    }

    if (!row.empty() && wanted) {
      block.push_back(without_markup(row, book));
    } else if (!block.empty()) {
      append(lines, draw_block(block));
      lines.emplace_back();
      block.clear();
    }
  }
  return lines;
}

}  // namespace

Lines draw_rule_book(const wire::RuleBook& book, const std::string& topic) {
  Lines lines;
  for (const std::string& page : book.pages()) {
    append(lines, draw_page(page, book, topic));
  }

  std::vector<Lines> rows;
  for (const wire::HouseRule& rule : book.house_rules()) {
    if (!topic.empty() && (mentions(rule.name(), topic) || mentions(rule.label(), topic))) {
      rows.push_back({Line(rule.name(), Style::faint), Line(rule.value(), Style::strong), Line(rule.label())});
    }
  }
  append(lines, aligned(rows));
  return lines;
}

}  // namespace sandtable::terminal
