#include "rules/fire_teams/grenade.hpp"

#include <algorithm>
#include <map>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/core/parts.hpp"
#include "rules/fire_teams/injury.hpp"
#include "rules/fire_teams/sequence.hpp"

namespace sandtable::fire_teams {
namespace {

constexpr std::array<std::string_view, 3> landing_names{"short", "on the point", "long"};

struct Throw {
  PieceId thrower;
  Point aim;

  // Where it bursts if it lands short, on the point or long.
  std::array<terrain::Place, 3> bursts;
};

std::array<Point, 3> landings_of(const Battle& battle, Point from, Point aim) {
  const Length scatter = battle.numbers.grenade.scatter;
  const Point short_of_aim = within(from, aim, scatter) ? from : along(aim, from, scatter);
  const Point beyond_aim = battle.battlefield.ground().short_of_high_wall(from, along(aim, from, -scatter));
  return {short_of_aim, aim, beyond_aim};
}

// The building whose flat roof a grenade would come down on there. A man inside cannot throw on to his own roof.
std::optional<int> roof_over(const terrain::Ground& ground, const Figure& thrower, Point landing) {
  const auto building = ground.building_at(landing);
  const bool from_inside = !thrower.on_roof() && building == ground.building_at(skirmish::point_of(thrower));
  return building && ground.has_flat_roof(*building) && !from_inside ? building : std::nullopt;
}

// The default goes for whichever enemy in or on the building is nearest to the point.
bool read_aim_for_window(const Battle& battle, const Figure& thrower, Point point, int building, Form& form) {
  const auto from_point = [&](const Figure& man) { return distance_squared(point, skirmish::point_of(man)); };

  const Figure* nearest = nullptr;
  for (const PieceId id : skirmish::enemies_seen_by(battle.field(), thrower.side())) {
    const Figure& enemy = battle.man(id);
    if (battle.battlefield.ground().building_at(skirmish::point_of(enemy)) == building &&
        (nearest == nullptr || from_point(enemy) < from_point(*nearest))) {
      nearest = &enemy;
    }
  }

  const std::string aim = form.choice({
      .label = "Aim for",
      .hint = "A burst reaches one level only",
      .choices = {{"roof", {"The roof"}}, {"window", {"A window"}}},
      .default_name = nearest != nullptr && !nearest->on_roof() ? "window" : "roof",
  });
  return aim == "window";
}

Throw read_throw(const Battle& battle, Form& form) {
  const terrain::Ground& ground = battle.battlefield.ground();
  const auto& grenade = battle.numbers.grenade;
  const Figure& thrower = attacking_man(battle, form);
  const Point from = skirmish::point_of(thrower);
  require(battle.sheet(thrower.id()).grenades() > 0, "{} has no grenade left.", thrower.name());

  const Point aim = form.point({"Throw at", "Throw it where?", from, grenade.range});
  require(within(from, aim, grenade.range), "That is beyond a throw of {} in.", inches_text(grenade.range));
  require(ground.is_on_table(aim), "That is off the table.");
  require(aim != from, "{} cannot throw it at himself.", thrower.name());
  require(!ground.high_wall_between(from, aim), "{} cannot throw through a high wall.", thrower.name());

  Throw thrown{thrower.id(), aim};
  std::optional<bool> for_window;
  const std::array<Point, 3> landings = landings_of(battle, from, aim);

  for (std::size_t band = 0; band < landings.size(); ++band) {
    const auto roof = roof_over(ground, thrower, landings[band]);
    const bool window_in_range = roof && ground.is_near_building(from, *roof, grenade.window_range);
    if (window_in_range && !for_window) {
      for_window = read_aim_for_window(battle, thrower, aim, *roof, form);
    }
    thrown.bursts[band] = {landings[band], roof && !(window_in_range && *for_window)};
  }
  return thrown;
}

std::vector<PieceId> men_in_blast(const Battle& battle, const terrain::Place& burst, Length radius) {
  std::vector<PieceId> men;
  for (const Figure& man : battle.field().figures()) {
    if (!man.gone() && within(burst.at, skirmish::point_of(man), radius) &&
        !battle.battlefield.ground().shields(burst, skirmish::place_of(man))) {
      men.push_back(man.id());
    }
  }
  return men;
}

std::array<int, 3> rolls_in_each_band(const Bands& bands) {
  std::array<int, 3> rolls{};
  for (int roll = 1; roll <= 100; ++roll) {
    ++rolls.at(bands.band_of(roll));
  }
  return rolls;
}

// Out of the 10,000 pairs of rolls.
struct BlastOdds {
  std::map<PieceId, int> ways_caught;
  std::map<int, int> ways_by_enemies_caught;
};

BlastOdds odds_of(const Battle& battle, const Throw& thrown) {
  const std::array<int, 3> rolls = rolls_in_each_band(battle.numbers.grenade.bands);
  const Side side = battle.man(thrown.thrower).side();
  BlastOdds odds;

  for (std::size_t landing = 0; landing < rolls.size(); ++landing) {
    for (std::size_t size = 0; size < rolls.size(); ++size) {
      const int ways = rolls[landing] * rolls[size];
      if (ways == 0) {
        continue;
      }

      int enemies = 0;
      for (const PieceId id : men_in_blast(battle, thrown.bursts[landing], battle.numbers.grenade.radius[size])) {
        odds.ways_caught[id] += ways;
        enemies += battle.man(id).side() == side ? 0 : 1;
      }
      odds.ways_by_enemies_caught[enemies] += ways;
    }
  }
  return odds;
}

void show_landings(wire::Preview& preview, const Battle& battle, const Throw& thrown) {
  const auto& grenade = battle.numbers.grenade;
  const std::array<int, 3> rolls = rolls_in_each_band(grenade.bands);
  const Length widest = *std::max_element(grenade.radius.begin(), grenade.radius.end());

  std::vector<std::string> chances;
  for (std::size_t band = 0; band < rolls.size(); ++band) {
    if (rolls[band] > 0) {
      *preview.add_marks() = rules::make_mark("blast", {thrown.bursts[band].at}, {}, widest);
      *preview.add_marks() = rules::make_mark("landing", {thrown.bursts[band].at});
      chances.push_back(fmt::format("{} ({}%)", landing_names[band], rolls[band]));
    }
  }

  preview.add_notes(fmt::format("It lands {}, with a blast of {}, {} or {} in.", listed(chances, "or"),
                                inches_text(grenade.radius[0]), inches_text(grenade.radius[1]),
                                inches_text(grenade.radius[2])));
}

void show_blast_odds(wire::Preview& preview, const Battle& battle, const Throw& thrown) {
  constexpr int most_told_apart = 4;
  const BlastOdds odds = odds_of(battle, thrown);
  preview.set_out_of(100 * 100);

  int ways_to_catch_any = 0;
  for (const auto& [enemies, ways] : odds.ways_by_enemies_caught) {
    const std::string label = enemies < most_told_apart ? counted(enemies, "man", "men") : "4 or more";
    rules::add_outcome(preview, enemies == 0 ? "Nobody" : label, ways, std::min(enemies, most_told_apart));
    ways_to_catch_any += enemies > 0 ? ways : 0;
  }
  preview.set_total_label("Catches an enemy");
  preview.set_total(rules::percent_text(ways_to_catch_any, preview.out_of()));

  std::vector<std::string> friends;
  for (const auto& [id, ways] : odds.ways_caught) {
    const bool is_friend = battle.man(id).side() == battle.man(thrown.thrower).side();
    const std::string chance = rules::percent_text(ways, preview.out_of());
    *preview.add_marks() = rules::make_badge(is_friend ? "danger" : "badge", id, chance);
    if (is_friend) {
      friends.push_back(fmt::format("{} ({})", battle.man(id).name(), chance));
    }
  }
  if (!friends.empty()) {
    preview.add_warnings(fmt::format("It may catch your own men: {}.", listed(friends)));
  }
}

terrain::Place roll_landing(Play& play, const Throw& thrown) {
  const Figure& thrower = play.man(thrown.thrower);
  const Bands& bands = play.numbers.grenade.bands;
  const int roll = play.dice.percent("for where it lands");
  const terrain::Place burst = thrown.bursts.at(bands.band_of(roll));

  skirmish::tell_witnesses(play.field(), thrower, play.journal, "throw",
                           fmt::format("{}'s grenade lands {}", thrower.name(), landing_names.at(bands.band_of(roll))))

      .actor(thrower.id())
      .roll(roll)
      .detail(fmt::format("Rolled {}: short up to {}, long above {}", roll, bands.low, bands.middle))
      .mark(rules::make_mark("throw", {skirmish::point_of(thrower), burst.at}));
  return burst;
}

// Each enemy that it catches sees who threw it. The thrower's side can tell that only if it sees him caught.
void expose_thrower(Play& play, const Figure& thrower, const std::vector<PieceId>& caught) {
  std::vector<PieceId> enemies = caught;
  std::erase_if(enemies, [&](PieceId id) { return play.man(id).side() == thrower.side(); });
  if (!enemies.empty()) {
    const auto is_seen_by_all = [&](PieceId id) { return skirmish::is_known_to_all(play.field(), play.man(id)); };
    skirmish::expose_attacker(play.scene(), thrower.id(), std::ranges::any_of(enemies, is_seen_by_all));
  }
}

struct Blast {
  terrain::Place burst;
  int roll = 0;
  Length radius = 0;
  std::vector<PieceId> caught;
};

// Everyone knows where it burst, but counts only the men that he sees. The audiences must all see the same.
void tell_blast(Play& play, std::uint32_t audiences, const Figure& thrower, const Blast& blast, bool saw_throw) {
  const auto sees = [&](PieceId id) { return (skirmish::witnesses_of(play.field(), play.man(id)) & audiences) != 0; };
  const int count = static_cast<int>(std::ranges::count_if(blast.caught, sees));
  const bool sees_all = (audiences & rules::bit_of(rules::Audience::all_seeing)) != 0;

  const std::string text = fmt::format(
      "{} bursts {} and catches {}{}", saw_throw ? "It" : "A grenade", play.battlefield.ground().describe(blast.burst),
      count == 0 ? "nobody" : counted(count, "man", "men"), sees_all ? "" : " in sight");
  play.journal.tell_audiences(audiences, "blast", text)
      .side(thrower.side())
      .actor(sees(thrower.id()) ? thrower.id() : 0)
      .roll(blast.roll)
      .detail(fmt::format("Rolled {}: a blast of {} in", blast.roll, inches_text(blast.radius)))
      .mark(rules::make_mark("blast", {blast.burst.at}, {}, blast.radius));
}

std::vector<PieceId> roll_blast(Play& play, const Figure& thrower, const terrain::Place& burst) {
  Blast blast{burst, play.dice.percent("for the blast")};
  blast.radius = play.numbers.grenade.radius.at(play.numbers.grenade.bands.band_of(blast.roll));
  blast.caught = men_in_blast(play.battle(), burst, blast.radius);

  if (!skirmish::has_hidden_movement(play.field())) {
    tell_blast(play, rules::everyone, thrower, blast, true);
    return blast.caught;
  }

  const std::uint32_t saw_throw = skirmish::witnesses_of(play.field(), thrower);
  expose_thrower(play, thrower, blast.caught);
  for (const rules::Audience audience : rules::every_audience) {
    tell_blast(play, rules::bit_of(audience), thrower, blast, (saw_throw & rules::bit_of(audience)) != 0);
  }
  return blast.caught;
}

}  // namespace

std::map<PieceId, int> ways_to_be_caught(const Battle& battle, Form& form) {
  return odds_of(battle, read_throw(battle, form)).ways_caught;
}

wire::Preview ask_grenade(const Battle& battle, Form& form) {
  const Throw thrown = read_throw(battle, form);
  if (!form.wants_preview()) {
    return {};
  }

  const Figure& thrower = battle.man(thrown.thrower);
  const Point from = skirmish::point_of(thrower);

  wire::Preview preview;
  preview.set_title(fmt::format("{} throws a grenade", thrower.name()));
  preview.set_subtitle(fmt::format("To burst {}", battle.battlefield.ground().describe(thrown.bursts[1])));
  *preview.add_marks() =
      rules::make_mark("throw", {from, thrown.aim}, fmt::format("{} in", distance(from, thrown.aim) / inch));
  show_landings(preview, battle, thrown);
  show_blast_odds(preview, battle, thrown);
  preview.set_action("Throw");
  preview.set_confirm(true);
  return preview;
}

void apply_grenade(Play& play, Form& form) {
  const Throw thrown = read_throw(play.battle(), form);
  spend_attacking(play, thrown.thrower);
  play.sheet(thrown.thrower).set_grenades(play.sheet(thrown.thrower).grenades() - 1);
  skirmish::face(play.man(thrown.thrower), thrown.aim);

  const BlastOdds odds = odds_of(play.battle(), thrown);
  const terrain::Place burst = roll_landing(play, thrown);
  const std::vector<PieceId> caught = roll_blast(play, play.man(thrown.thrower), burst);

  // It is an attack on everyone whom it might have caught. The unseen come last, so that the dice that the thrower's
  // side is shown do not depend on them.
  std::vector<std::pair<PieceId, int>> at_risk(odds.ways_caught.begin(), odds.ways_caught.end());
  std::stable_partition(at_risk.begin(), at_risk.end(), [&](const auto& risk) {
    return skirmish::is_known_to(play.field(), play.man(risk.first), form.side());
  });

  for (const auto& [man, ways] : at_risk) {
    const bool is_caught = std::ranges::find(caught, man) != caught.end();
    take_strike(play, {thrown.thrower, man, "Grenade", ways / (100.0 * 100), is_caught});
    if (is_caught) {
      test_reaction(play, man);
    }
  }
}

}  // namespace sandtable::fire_teams
