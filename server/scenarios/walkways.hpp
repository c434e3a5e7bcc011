#pragma once

#include <optional>
#include <set>
#include <vector>

#include "rules/terrain/landscape.hpp"

namespace sandtable::scenarios {

// A free table cut into the parts that a piece can get about in, given any number of turns. It is worked out on rows
// about a tenth of an inch apart, so the work grows with the length of the walls and not with the table's area.
// In doubt it lets a piece through: a chink a little too narrow for the rules may count as a way.
class Walkways {
 public:
  using Parts = std::set<int>;

  // From west to east, with both its ends.
  struct Run {
    Length west = 0;
    Length east = 0;
  };

  // Whether the work is within its limit, with that of asking about every zone and objective.
  static bool can_be_worked_out(const wire::Table& table, const terrain::Landscape& landscape);

  Walkways(const terrain::Landscape& landscape, bool on_foot);

  // None where nobody can stand.
  Parts at(Point point) const;
  Parts inside(const wire::Outline& outline) const;

 private:
  void join_to_row_above(int row);
  int part_of(int run);
  void add_parts_on(int row, Run run, Parts& parts) const;

  Length step_;
  int rows_;

  // The open ground, row after row. A row's runs start at `first_run_[row]`.
  std::vector<Run> runs_;
  std::vector<int> first_run_;
  std::vector<int> parts_;
};

bool share_a_part(const Walkways::Parts& one, const Walkways::Parts& other);

}  // namespace sandtable::scenarios
