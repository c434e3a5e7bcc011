#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "wire/library.pb.h"

// The words that a scenario is written in.
namespace sandtable::scenarios {

inline constexpr int scenario_format = 1;

struct KindOfTerrain {
  std::string name;
  wire::TerrainKind kind;
  bool is_line = false;
  bool has_height = false;
};

const std::vector<KindOfTerrain>& kinds_of_terrain();

// Null if there is no such kind.
const KindOfTerrain* terrain_of_kind(wire::TerrainKind kind);

const std::vector<std::string>& ground_words();
const std::vector<std::string>& style_words();
const std::vector<std::string>& role_words();
std::vector<std::string> system_words();

// The system of that name, or the one that it is a misspelling of. Null if there is neither.
const wire::SystemKit* likely_kit(std::string_view system);

// The key that gives a piece's kind: a man has a "weapon", and anything else a "type".
std::string_view kind_key(const wire::SystemKit& kit);

std::string without_outer_spaces(std::string_view text);

// " Low wall" and "LOW_WALL" are "low-wall".
std::string as_keyword(std::string_view text);

// A name that may be of any length and hold anything, made fit to stand in a sentence.
std::string fit_to_show(std::string_view name, std::string_view if_empty = "");

}  // namespace sandtable::scenarios
