#include "drawing/html.hpp"

#include <fmt/format.h>

#include "common/text.hpp"

namespace sandtable::drawing {
namespace {

constexpr std::string_view common_style = R"(
* { box-sizing: border-box; }
body { margin: 0; background: #ebe3cd; color: #23241c; font: 17px/1.45 system-ui, sans-serif; }
header, main { padding: 24px max(12px, 50% - 520px); }
header { background: #161b19; color: #f4efe2; border-bottom: 4px solid #f0c25e; }
header p { margin: 4px 0; color: #b9c0b4; }
h1, h2, h3 { margin: 0 0 12px; font-family: Georgia, 'Times New Roman', serif; line-height: 1.2; }
h1, h2, h3, p { overflow-wrap: anywhere; }
section { margin-bottom: 20px; padding: 20px; border-radius: 12px; background: #faf6ea; box-shadow: 0 1px 3px #0003; }
figure { margin: 0 0 16px; break-inside: avoid; }
figcaption, .quiet { color: #595645; font-size: 15px; }
figure > svg { display: block; width: 100%; height: auto; margin-bottom: 6px; }
svg.table { border: 6px solid #6b4226; border-radius: 6px; }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 400px), 1fr)); gap: 8px 32px; }
.rows { margin-bottom: 16px; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 16px; font-variant-numeric: tabular-nums; }
th, td { padding: 6px 8px; border-bottom: 1px solid #ddd3b8; text-align: right; }
td { white-space: nowrap; }
tr > :first-child { padding-left: 0; text-align: left; }
thead th { border-bottom: 2px solid #23241c; color: #595645; font-size: 15px; vertical-align: bottom; }
@media print {
  body, header, section { padding-inline: 0; background: none; box-shadow: none; color: #000; }
  header p { color: #333; }
}
)";

std::string_view entity_for(const char& character) {
  switch (character) {
    case '&':
      return "&amp;";
    case '<':
      return "&lt;";
    case '>':
      return "&gt;";
    case '"':
      return "&quot;";
    case '\'':
      return "&#39;";
    default:
      return {&character, 1};
  }
}

std::string html_row(const std::vector<std::string>& cells, bool headings) {
  std::string row;
  for (const std::string& cell : cells) {
    if (headings || row.empty()) {
      row += fmt::format(R"(<th scope="{}">{}</th>)", headings ? "col" : "row", escaped(cell));
    } else {
      row += fmt::format("<td>{}</td>", escaped(cell));
    }
  }
  return fmt::format("<tr>{}</tr>\n", row);
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string markup;
  for (const char& character : printable(text)) {
    markup += entity_for(character);
  }
  return markup;
}

std::string html_table(const std::vector<std::vector<std::string>>& rows) {
  std::string body;
  for (std::size_t row = 1; row < rows.size(); ++row) {
    body += html_row(rows[row], false);
  }
  return fmt::format("<div class=\"rows\"><table><thead>{}</thead><tbody>\n{}</tbody></table></div>\n",
                     html_row(rows.at(0), true), body);
}

std::string html_page(std::string_view title, std::string_view style, std::string_view body) {
  return fmt::format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>{}{}</style>
</head>
<body>
{}</body>
</html>
)",
                     escaped(title), common_style, style, body);
}

}  // namespace sandtable::drawing
