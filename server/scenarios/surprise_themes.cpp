#include "scenarios/surprise_themes.hpp"

#include <fmt/format.h>

#include <array>

#include "common/text.hpp"

namespace sandtable::scenarios::surprises {
namespace {

constexpr int centre_worth = 3;
constexpr int flank_worth = 2;
constexpr Length lane_width = 2 * inch;
constexpr Length track_width = 160;

// Near the two ends of the midline, facing the centre.
std::array<Stance, 2> flanks_of(const Bones& bones) {
  const Points& line = bones.midline;
  return {{{line[2], line[3] - line[2]}, {line[10], line[9] - line[10]}}};
}

// So many for a table of 48 inches square, and more for a larger one.
int for_size(const Site& site, int pairs) {
  const int square_inches = (site.table().width() / inch) * (site.table().depth() / inch);
  return (pairs * square_inches + 48 * 24) / (48 * 48);
}

void add_screens(Site& site, const Bones& bones, bool wooded) {
  for (const bool west : {true, false}) {
    const Points outline = blob(site.luck(), west ? bones.screen : site.opposite(bones.screen), 550, 240);
    const std::string name = fmt::format("the {} {}", west ? "west" : "east", wooded ? "wood" : "dune");
    site.add(
        {outline,
         {wooded ? feature_along(wire::TERRAIN_KIND_WOODS, outline, name) : hill_within(outline, 2 * inch, name)}});
  }
}

void add_centre_prize(Site& site, const Bones& bones, const std::string& name) {
  site.add_objective(name, centre_worth, oblong({site.centre()}, bones.prize, bones.prize));
}

// The objective takes in the yard, so that tanks can hold it.
void add_homestead(Site& site, const Bones& bones, const Stance& stance, const std::string& name, bool flat_roof) {
  Plot plot = walled_house(site.luck(), stance, 3 * inch);
  if (flat_roof) {
    plot.features.front().set_flat_roof(true);
    plot.features.front().clear_style();
  }
  site.add(std::move(plot), name);
  site.add_objective(capitalised(name), flank_worth, oblong(stance.moved(inch, 0), bones.prize, bones.prize + 60));
}

// From one flank's door to the other's.
Points add_track(Site& site, const Bones& bones) {
  Points track(bones.midline.begin() + 3, bones.midline.end() - 3);
  site.add_road(track, track_width);
  return track;
}

void add_cover_at_centre(Site& site) {
  site.sow_near(site.centre(), 7 * inch, {wall_corner, 1, 180, 260});
  site.sow_near(site.centre(), 6 * inch, {stores, 1, 70, 90});
}

void add_countryside(Site& site, int fields, int copses) {
  site.wood_corners();
  site.sow({hedged_field, for_size(site, fields), 300, 450});
  site.sow({copse, for_size(site, copses), 220, 380});
  site.dress(knoll, 4 * inch);
  site.dress(pond, 170);
  site.sow({broken_ground, for_size(site, 1), 170, 240});
  site.sow({copse, for_size(site, 1), 150, 200});
}

Story village_theme(Site& site, const Bones& bones) {
  Luck& luck = site.luck();
  const std::string name = village_name(luck);

  add_screens(site, bones, true);
  const Points street = add_track(site, bones);
  add_centre_prize(site, bones, "The crossroads");

  const auto [north, south] = flanks_of(bones);
  add_homestead(site, bones, north, luck.pick(Names{"the manor", "the church", "the town hall"}), true);
  add_homestead(site, bones, south, luck.pick(Names{"the brewery", "the school", "the corn store"}), true);

  site.line_road(
      bones.high_road, 470, {cottage, for_size(site, 2), 240, 310},
      luck.shuffled(Names{"the inn", "the forge", "the bakery", "the post office", "the dairy", "the shop"}));
  site.line_road(street, 400, {cottage, 1, 220, 270}, {"the rectory", "the almshouse"});
  add_cover_at_centre(site);
  add_countryside(site, 2, 1);
  return {fmt::format("The Battle of {}", name), fmt::format("the village of {}", name),
          "The houses give cover, and the two with flat roofs look down the street at each other."};
}

Story farm_theme(Site& site, const Bones& bones) {
  Luck& luck = site.luck();
  const std::string name = fmt::format("{} Farm", luck.pick(namesakes()));

  add_screens(site, bones, true);
  add_track(site, bones);
  add_centre_prize(site, bones, "The farmyard");

  const std::vector<Stance> flanks = luck.shuffled(std::vector{flanks_of(bones)[0], flanks_of(bones)[1]});
  add_homestead(site, bones, flanks[0], luck.pick(Names{"the dairy", "the granary", "the stables"}), false);
  const Points orchard = site.kept_on_table(blob(luck, flanks[1], 330, 520));
  site.add({orchard, {feature_along(wire::TERRAIN_KIND_WOODS, orchard, "the orchard")}});
  site.add_objective("The orchard", flank_worth, oblong(flanks[1], bones.prize, bones.prize + 60));

  site.line_road(bones.high_road, 680, {walled_house, 1, 280, 330}, luck.shuffled(Names{"the farmhouse", "the barn"}));
  add_cover_at_centre(site);
  add_countryside(site, 4, 1);
  return {name, name, "Hedges and standing crops give cover on the way in, and slow whoever takes it."};
}

Story river_theme(Site& site, const Bones& bones) {
  Luck& luck = site.luck();
  const std::string name = luck.pick(Names{"Arle", "Brede", "Calder", "Dene", "Isen", "Lode", "Marl", "Sarn", "Teme"});

  Points banks;
  const Length ripple = luck.sign() * 170;
  for (int index = 0; index < std::ssize(bones.midline); ++index) {
    // It winds between the bridges, and passes straight under each.
    const Point point = bones.midline[index] + Point{swing(ripple, 45 * (index - 6)), 0};
    banks.push_back(point + Point{luck.between(130, 180), 0});
    banks.insert(banks.begin(), point - Point{luck.between(130, 180), 0});
  }
  site.add({banks, {feature_along(wire::TERRAIN_KIND_WATER, banks, fmt::format("the {}", name))}});
  add_screens(site, bones, true);
  add_centre_prize(site, bones, "The great bridge");

  // Each lane comes in from the side of the table, crosses the river, and leaves by the nearer edge.
  const Point bridge = bones.midline[2];
  const int way = bones.screen.at.y > site.centre().y ? 1 : -1;
  const Length edge = way > 0 ? -2 * inch : site.table().width() + 2 * inch;
  Points lane = meander({edge, bridge.y + luck.either_way(inch)}, bridge - Point{way * 4 * inch, 0}, 70, 2, 6);
  for (const Point bend : {Point{400, 0}, Point{700, -100}, Point{900, -350}}) {
    lane.push_back(bridge + Point{way * bend.x, bend.y});
  }
  lane.push_back({bridge.x + way * 10 * inch, -2 * inch});

  site.add_road(lane, lane_width);
  site.add_road(site.opposite(lane), lane_width);
  site.add_objective("The north bridge", flank_worth, oblong({bridge}, bones.prize + 50, 3 * inch));
  site.add_objective("The south bridge", flank_worth, oblong({site.opposite(bridge)}, bones.prize + 50, 3 * inch));

  site.line_road(bones.high_road, 470, {cottage, 1, 250, 310}, luck.shuffled(Names{"the mill", "the toll house"}));
  add_cover_at_centre(site);
  site.sow_near(bridge, 7 * inch, {wall_corner, 2, 150, 220});
  add_countryside(site, 2, 2);
  return {fmt::format("Bridges on the {}", name), fmt::format("the bridges on the {}", name),
          "The river can be crossed only by its three bridges."};
}

// Rounded about each of the two tops, and narrower at the pass between them.
Points ridge_foot(Luck& luck, const Stance& crest, Length to_top) {
  Points foot;
  for (const Stance& half : {crest, crest.turned(180)}) {
    foot.push_back(half.step(0, -luck.between(430, 520)));
    foot.push_back(half.step(to_top / 2, -luck.between(520, 640)));
    for (int angle = -90; angle <= 90; angle += 30) {
      const Length reach = luck.between(580, 680);
      foot.push_back(half.step(to_top + swing(reach, angle + 90), swing(reach, angle)));
    }
    foot.push_back(half.step(to_top / 2, luck.between(520, 640)));
  }
  return foot;
}

Story ridge_theme(Site& site, const Bones& bones) {
  Luck& luck = site.luck();
  const std::string name = fmt::format("{} Ridge", luck.pick(namesakes()));

  const Stance crest{site.centre(), bones.midline[3] - site.centre()};
  const Length to_top = distance(crest.at, bones.midline[3]);
  const Points foot = ridge_foot(luck, crest, to_top);
  *site.table().add_features() = hill_within(site.kept_on_table(foot), inch, name);
  add_screens(site, bones, true);
  add_centre_prize(site, bones, "The pass");

  Names tops{"the beacon", "the cairn", "the old fort", "the sheepfold"};
  for (const Stance& flank : {crest.moved(to_top, 0), site.opposite(crest).moved(to_top, 0)}) {
    const std::string top = luck.take(tops);
    const Points summit = blob(luck, flank, 420, 350);
    Plot plot{summit, {hill_within(summit, inch)}};
    for (const int hand : {-1, 1}) {
      const Points wall{flank.step(-200, hand * 110), flank.step(-90, hand * 210), flank.step(90, hand * 210),
                        flank.step(200, hand * 110)};
      plot.features.push_back(feature_along(wire::TERRAIN_KIND_LOW_WALL, wall));
    }
    site.add(std::move(plot), top);
    site.add_objective(capitalised(top), flank_worth, summit);
  }

  site.sow_near(site.centre(), 6 * inch, {broken_ground, 1, 120, 170});
  site.reserve(foot);
  site.line_road(bones.high_road, 450, {cottage, 1, 230, 280}, {"the shepherd's house", "the inn"});
  site.sow({broken_ground, for_size(site, 2), 200, 300});
  add_countryside(site, 1, 1);
  return {name, name, "The ridge hides each side from the other until someone climbs it."};
}

Story desert_theme(Site& site, const Bones& bones) {
  Luck& luck = site.luck();
  const std::string name = desert_name(luck);
  site.table().set_ground("sand");

  add_screens(site, bones, false);
  add_track(site, bones);
  add_centre_prize(site, bones, "The market");

  const std::vector<Stance> flanks = luck.shuffled(std::vector{flanks_of(bones)[0], flanks_of(bones)[1]});
  add_homestead(site, bones, flanks[0], luck.pick(Names{"the fort", "the caravanserai", "the customs post"}), true);
  Plot oasis{oblong(flanks[1], 3 * inch, 6 * inch),
             {feature_along(wire::TERRAIN_KIND_WATER, blob(luck, flanks[1].moved(-inch, 0), 130, 170), "the pool")}};
  for (const int hand : {-1, 1}) {
    const Points palms = site.kept_on_table(blob(luck, flanks[1].moved(0, hand * 400), 280, 170));
    oasis.features.push_back(feature_along(wire::TERRAIN_KIND_WOODS, palms, "the palms"));
  }
  site.add(std::move(oasis));
  site.add_objective("The oasis", flank_worth, oblong(flanks[1], bones.prize, bones.prize + inch));

  site.line_road(bones.high_road, 430, {mud_house, 2, 200, 260},
                 luck.shuffled(Names{"the well house", "the granary", "the rest house", "the pottery"}));
  add_cover_at_centre(site);
  site.sow({dune, for_size(site, 2), 200, 320});
  site.sow({broken_ground, for_size(site, 3), 200, 340});
  return {fmt::format("The Wells of {}", name), fmt::format("the wells of {}", name),
          "The dunes hide an approach. Outside the village there is little cover but the rocks."};
}

Story forest_theme(Site& site, const Bones& bones) {
  Luck& luck = site.luck();
  const std::string name = fmt::format("{} Wood", luck.pick(namesakes()));

  add_screens(site, bones, true);
  add_track(site, bones);
  add_centre_prize(site, bones, "The clearing");

  Names huts{"the lodge", "the sawmill", "the hermitage", "the kennels"};
  for (const Stance& flank : flanks_of(bones)) {
    add_homestead(site, bones, flank, luck.take(huts), false);
  }

  add_cover_at_centre(site);
  site.reserve(oblong({site.centre()}, bones.prize, bones.prize));
  site.wood_corners();
  site.sow({copse, for_size(site, 3), 380, 520});
  site.dress(pond, 190);
  site.sow({copse, for_size(site, 5), 200, 320});
  site.sow({broken_ground, for_size(site, 1), 150, 220});
  site.sow({copse, for_size(site, 6), 130, 200});
  return {fmt::format("The Fight in {}", name), name,
          "Nobody sees far into the trees, and the going is slow off the tracks."};
}

}  // namespace

Story lay_out_theme(Site& site, const Bones& bones) {
  const auto lay_out =
      site.luck().pick(std::vector{village_theme, farm_theme, river_theme, ridge_theme, desert_theme, forest_theme});
  return lay_out(site, bones);
}

}  // namespace sandtable::scenarios::surprises
