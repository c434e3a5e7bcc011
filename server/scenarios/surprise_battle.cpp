#include <fmt/format.h>

#include <algorithm>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "scenarios/surprise_kinds.hpp"
#include "scenarios/surprise_themes.hpp"

namespace sandtable::scenarios::surprises {
namespace {

struct Recruit {
  std::string kind;
  std::uint32_t team = 1;
  std::uint32_t cards = 0;
};

// How large a system's battles are. Both sides get the same force.
struct Muster {
  Point table;
  std::vector<Recruit> force;
  // "Three teams".
  std::string strength;
  bool of_vehicles = false;
};

std::vector<Recruit> three_teams(Luck& luck) {
  std::vector<Recruit> men;
  std::uint32_t team = 0;
  for (const std::string& support : luck.shuffled(Names{"lmg", "rifle", luck.pick(Names{"lmg", "rifle", "smg"})})) {
    ++team;
    men.insert(men.end(), {{"rifle", team}, {"smg", team}, {support, team}});
  }
  return men;
}

Muster muster_for(const std::string& system, Luck& luck) {
  if (system == "fire-teams") {
    return {{luck.pick(std::vector{60, 72}) * inch, 48 * inch}, three_teams(luck), "Three teams"};
  }
  if (system == "burst-fire") {
    return {{48 * inch, 48 * inch}, three_teams(luck), "Three squads"};
  }
  if (system == "snap-shot") {
    const std::string last = luck.pick(Names{"rifle", "smg"});
    return {{48 * inch, 36 * inch},
            {{"smg", 1, 5}, {"machine-gun", 1, 3}, {"pistol", 1, 6}, {last, 1, 3}, {"rifle", 1, 4}},
            "Five men"};
  }

  require(system == "armour", "There are no surprises for these rules yet.");
  std::vector<Recruit> units;
  for (const std::string& type :
       luck.shuffled(Names{"heavy-tanks", "medium-tanks", "light-tanks", "anti-tank-guns", "infantry",
                           luck.pick(Names{"medium-tanks", "medium-tanks", "light-tanks", "infantry"})})) {
    units.push_back({type});
  }
  return {{72 * inch, 48 * inch}, units, "Six battalions", true};
}

// In two staggered ranks. The second side stands exactly opposite the first.
void deploy(Site& site, const Muster& muster, const Stance& zone, Point half_zone, wire::Draft& draft) {
  const Length margin = muster.of_vehicles ? 2 * inch : inch;
  const int last = static_cast<int>(muster.force.size()) - 1;

  for (const std::uint32_t side : {0U, 1U}) {
    const Stance stance = side == 0 ? zone : site.opposite(zone);
    const Points outline = oblong(stance, half_zone.x, half_zone.y);
    wire::Zone& placed = *site.table().add_zones();
    placed.set_side(side);
    *placed.mutable_outline() = tidy_outline(outline);
    site.reserve(outline);

    wire::DraftSide& army = *draft.mutable_sides(static_cast<int>(side));
    army.set_name(side == 0 ? "Blue" : "Red");
    Names names = muster.of_vehicles ? call_signs(side) : surnames(side);

    for (int index = 0; index <= last; ++index) {
      const Recruit& recruit = muster.force[index];
      const Length ahead = (index % 2 == 0 ? 1 : -1) * (half_zone.x - margin);
      wire::DraftPiece& piece = *army.add_pieces();
      piece.set_name(site.luck().take(names));
      piece.set_kind(recruit.kind);
      piece.set_team(recruit.team);
      piece.set_cards(recruit.cards);
      *piece.mutable_at() = tidy_point(stance.step(ahead, (half_zone.y - margin) * (2 * index - last) / last));
    }
  }
}

void write_briefing(const Muster& muster, const Story& story, wire::Draft& draft) {
  const auto& objectives = draft.table().objectives();
  draft.set_title(story.title);
  draft.set_summary(fmt::format("{} a side fight for {}", muster.strength, story.goal));
  draft.set_briefing(fmt::format(
      "{}: Blue from the west, and Red from the east. {} is worth {} points, and {} and {} are worth {} each. You hold "
      "one while you alone have {} there. More points win when the last turn ends.\n\n{}",
      draft.summary(), objectives[0].name(), objectives[0].points(), lower_case(objectives[1].name()),
      lower_case(objectives[2].name()), objectives[1].points(), muster.of_vehicles ? "a unit" : "a man", story.advice));
}

}  // namespace

void make_battle(Luck& luck, wire::Draft& draft) {
  const Muster muster = muster_for(draft.system(), luck);
  wire::Table& table = *draft.mutable_table();
  table.set_width(muster.table.x);
  table.set_depth(muster.table.y);
  table.set_ground("grass");
  Site site(luck, table);
  const Point centre = site.centre();

  // The first side's zone lies north or south of the middle, and the high road comes in on its other hand.
  const Point half_zone = muster.of_vehicles ? Point{450, 900} : Point{250, muster.table.y / 8};
  const int hand = luck.sign();
  const Length lean = hand * luck.between(4, muster.table.y / inch / 7) * inch;
  const Stance zone{{half_zone.x + inch / 2, centre.y + lean}};
  deploy(site, muster, zone, half_zone, draft);

  Bones bones;
  bones.prize = muster.of_vehicles ? 450 : 350;
  bones.screen = zone.moved(half_zone.x + 350, hand * inch / 2).turned(90);

  const Point way_in{-2 * inch, zone.at.y - hand * (half_zone.y + luck.between(350, 650))};
  bones.high_road = meander(way_in, site.opposite(way_in), -hand * luck.between(40, 220), 2, 12);
  site.add_road(bones.high_road, 280);

  const Point north{centre.x - lean * centre.y / (centre.x - zone.at.x), 0};
  bones.midline = meander(north, site.opposite(north), luck.either_way(130), 2, 12);

  write_briefing(muster, lay_out_theme(site, bones), draft);
}

}  // namespace sandtable::scenarios::surprises
