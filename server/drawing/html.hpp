#pragma once

#include <string>
#include <string_view>
#include <vector>

// What the pages that stand alone share: the lab's and the battle report.
namespace sandtable::drawing {

// Any text, made fit for an element's content or a quoted attribute, in HTML or SVG.
std::string escaped(std::string_view text);

// Of texts, which it escapes. The first row holds the headings, and the first column the names.
std::string html_table(const std::vector<std::vector<std::string>>& rows);

// A whole page, which can fetch nothing and run nothing. `body` is markup; `style` adds to the common style, which
// covers header, main, section, h1 to h3, figure, table, .quiet and .columns.
std::string html_page(std::string_view title, std::string_view style, std::string_view body);

}  // namespace sandtable::drawing
