#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/length.hpp"
#include "wire/draft.pb.h"

namespace sandtable::scenarios {

// A part of a draft, and perhaps one of the keys that it has in a file.
struct Where {
  wire::SubjectKind kind = wire::SUBJECT_KIND_UNSPECIFIED;
  int index = 0;
  std::optional<std::uint32_t> side;

  // A literal.
  std::string_view key;
  std::optional<Point> at;

  static Where of_side(std::uint32_t number) { return {wire::SUBJECT_KIND_SIDE, static_cast<int>(number), number}; }

  Where with_key(std::string_view name) const { return {kind, index, side, name, at}; }

  // Left unmarked if the point is nowhere near any table.
  Where marked_at(const wire::Point& point) const;
};

struct Finding {
  Where where;
  wire::Problem problem;
};

// The problems found in a draft so far. Past the limit of those listed, they are dropped.
class Findings {
 public:
  void error(const Where& where, std::string_view text, std::string_view mend);
  void warn(const Where& where, std::string_view text, std::string_view mend);

  // In these, `what` starts the sentence: "The title".
  void check_line(const Where& where, std::string_view what, const std::string& text, std::size_t most_characters);
  void check_name(const Where& where, std::string_view what, const std::string& name);
  void check_paragraphs(const Where& where, std::string_view what, const std::string& text);
  void check_number(const Where& where, std::string_view what, std::int64_t number, int least, int most);
  void check_length(const Where& where, std::string_view what, Length length, Length least, Length most);

  // Whether it is one of the words.
  bool check_word(const Where& where, std::string_view what, const std::string& word,
                  const std::vector<std::string>& words);

  bool has_errors() const { return !errors_.empty(); }
  bool has_error_in(wire::SubjectKind kind) const;

  // Errors first.
  std::vector<Finding> all() const;

 private:
  void check_characters(const Where& where, std::string_view what, const std::string& text, std::size_t most,
                        bool has_lines);

  std::vector<Finding> errors_;
  std::vector<Finding> warnings_;
};

// Geometry is safe only with such points.
bool is_near_the_table(const wire::Point& point);

// "Line 8, column 1: the text. The mend."
std::string problem_text(const wire::Problem& problem);

}  // namespace sandtable::scenarios
