#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "wire/lab.pb.h"

// The charts of the lab's page, as SVG. `description` is for those who cannot see them.
namespace sandtable::lab {

struct Bar {
  std::string label;
  std::string_view colour;
  double value = 0;

  // The value in words.
  std::string text;

  std::optional<std::pair<double, double>> interval;
};

// Bars across, of which one of `full` would fill the width.
std::string bar_chart(const std::vector<Bar>& bars, double full, std::string_view description);

// Bars upright, each over its label.
std::string column_chart(const std::vector<Bar>& columns, std::string_view description);

// What each side came to under one set of rules.
struct Reading {
  std::string label;
  std::array<wire::Share, 2> shares;
};

// Each side's share from one reading to the next, with its interval. `fair_band` shades the shares that are fair.
std::string trend_chart(const std::vector<Reading>& readings, bool fair_band, std::string_view description);

}  // namespace sandtable::lab
