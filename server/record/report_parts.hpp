#pragma once

#include "record/story.hpp"

// The parts of the battle report. Each function gives markup, and escapes every text that it puts in.
namespace sandtable::record {

struct Battle {
  Archive& archive;
  const Story& story;

  const wire::ScenarioInfo& info() const { return *archive.record().info; }
  const wire::Table& table() const { return archive.scenario().table(); }
  const std::string& side_name(rules::Side side) const { return info().sides().at(static_cast<int>(side)).name(); }
};

// report.cpp. A section with no body is left out.
std::string section(std::string_view title, std::string_view body);
std::string paragraph(std::string_view text);
std::string paragraphs(const std::string& text);
std::string bullet_list(const std::vector<std::string>& lines);
std::string side_label(const Battle& battle, rules::Side side);

// report_maps.cpp
std::string line_of(const wire::Event& event);
std::string opening_map(const Battle& battle);
std::string latest_map(const Battle& battle);
std::string turning_points_part(const Battle& battle);
std::string turns_part(const Battle& battle);

// diary.cpp. A campaign's report is its diary.
std::string front_map(const Battle& campaign);
std::string diary_turns_part(const Battle& campaign);
std::string battles_part(const Battle& campaign);
std::string forces_part(const Battle& campaign);
std::string rolls_part(const Battle& campaign);

// report_tallies.cpp
std::string losses_part(const Battle& battle);
std::string luck_part(const Battle& battle);
std::string sheets_part(const Battle& battle);

}  // namespace sandtable::record
