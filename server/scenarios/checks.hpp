#pragma once

#include "common/limits.hpp"
#include "rules/core/house_rules.hpp"
#include "scenarios/findings.hpp"
#include "wire/library.pb.h"

// The steps of problems_in. Each takes a draft that has been tidied.
namespace sandtable::scenarios {

inline constexpr Length shortest_table_side = 6 * inch;
inline constexpr Length longest_table_side = limits::table_side_inches * inch;

// The form of a scenario is what it needs to be stored, and is quick to check. The whole is what it needs to be played.
enum class Scrutiny { form, whole };

Findings findings_in(const wire::Draft& draft, Scrutiny scrutiny);

// It has a known system and two sides, and no list past its limit.
bool fits_the_editor(const wire::Draft& draft);

// The other steps need a draft in which this finds nothing.
void check_counts(const wire::Draft& draft, Findings& found);

// Refuses with the first thing that check_counts finds.
void require_counts(const wire::Draft& draft);

// The book's values, and those of the draft's house rules that are sound.
rules::HouseValues check_house_rules(const wire::Draft& draft, const wire::SystemKit& kit, Findings& found);

// These check the form. `kit` is null if the system is unknown.
void check_table_form(const wire::Table& table, Findings& found);
void check_sides_form(const wire::Draft& draft, const wire::SystemKit* kit, Findings& found);
void check_areas_form(const wire::Draft& draft, const wire::SystemKit& kit, Findings& found);

// These check the rest, and need two sides. The form may have errors.
void check_shapes(const wire::Table& table, Findings& found);
void check_free_table(const wire::Draft& draft, const wire::SystemKit& kit, const rules::HouseValues& values,
                      Findings& found);
void check_island(const wire::Draft& draft, Findings& found);
void check_campaign(const wire::Draft& draft, const rules::HouseValues& values, Findings& found);

// Of an outline or a line. `what` starts the sentence.
using WirePoints = google::protobuf::RepeatedPtrField<wire::Point>;
void check_points(const Where& where, std::string_view what, const WirePoints& points, int fewest, Findings& found);

// Geometry can be done with it.
bool is_sound_outline(const WirePoints& points);
bool has_sound_size(const wire::Table& table);

// Where to mark a problem with the whole of an outline.
wire::Point middle_of_outline(const WirePoints& points);

}  // namespace sandtable::scenarios
