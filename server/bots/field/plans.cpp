#include "bots/field/plans.hpp"

namespace sandtable::bots::field {
namespace {

// All of these are shares of a whole piece. A whim keeps games from repeating, and is too small to outweigh staying
// put.
constexpr double greatest_whim = 0.012;
constexpr double staying_put = 0.015;
constexpr double shelter = 0.02;
constexpr double lying_low_a_percent = 0.002;

constexpr Length bunched_within = 3 * inch;

// A place that the piece could end its go in.
struct Spot {
  terrain::Place place;
  int moves = 0;
  Length to_go = 0;

  // What it is worth before any fire is counted.
  double value = 0;

  // Only if he stands up first.
  bool needs_rising = false;
};

class Planner {
 public:
  Planner(const Situation& situation, const Fighter& fighter, const Go& go, const Style& style, Random& random)
      : situation_(situation),
        fighter_(fighter),
        go_(go),
        style_(style),
        random_(random),
        errand_(situation, fighter) {}

  std::vector<Plan> plans() {
    plans_.reserve(4 * style_.places);
    const Spot here = spot_here();
    plan_to_stay(here);

    if (go_.may_move) {
      for (const Spot& spot : promising_spots()) {
        plan_to_go(spot, spot.needs_rising ? Plan::Step::pose : Plan::Step::move);
      }
      if (style_.has_poses && skirmish::can_climb(situation_.survey().battlefield, *fighter_.figure)) {
        plan_to_climb(here);
      }
    }

    std::ranges::stable_sort(plans_, std::greater{}, &Plan::value);
    return std::move(plans_);
  }

 private:
  Spot spot_here() const {
    const std::optional<int> station = errand_.ways().stations().at(fighter_.place.at);
    const bool is_sheltered = station && errand_.ways().stations()[*station].is_sheltered;

    Spot here{fighter_.place, 0, errand_.to_go()};
    here.value = value_of(here, is_sheltered) - bunching_at(here.place).value_or(0) + staying_put;
    return here;
  }

  // A roof that is not the goal itself is a climb further from it.
  double value_of(const Spot& spot, bool is_sheltered) const {
    const Length climb = spot.place.on_roof && spot.to_go > 0 ? fighter_.pace : 0;
    return errand_.value_at(spot.to_go + climb) + (is_sheltered ? shelter : 0);
  }

  // Nothing if another piece is in the way.
  std::optional<double> bunching_at(const terrain::Place& place) const {
    const Length base = situation_.survey().battlefield.numbers().base;
    double cost = 0;
    for (const Side side : rules::both_sides) {
      for (const Fighter& other : situation_.side(side)) {
        if (!within(other.place.at, place.at, std::max(base, bunched_within)) || &other == &fighter_ || other.is_lost ||
            other.place.on_roof != place.on_roof) {
          continue;
        }
        if (within(other.place.at, place.at, base - 1)) {
          return std::nullopt;
        }
        cost += side == fighter_.figure->side() ? style_.bunching : 0;
      }
    }
    return cost;
  }

  double whim() { return greatest_whim * static_cast<double>(random_() % 1024) / 1024; }

  // Every station within reach, with the fewest actions that get the piece there.
  std::vector<Spot> reachable_spots() {
    const Stations& stations = errand_.ways().stations();
    const bool may_rise = !style_.move_ends_in_any_pose && fighter_.pose != 0 && go_.actions > 1;
    const Length risen_reach = may_rise ? skirmish::Stride{fighter_.pace, go_.actions - 1}.reach() : 0;
    const std::optional<int> roof =
        fighter_.place.on_roof ? situation_.survey().battlefield.ground().building_at(fighter_.place.at) : std::nullopt;

    const std::vector<Link> reached =
        errand_.ways().within_reach(errand_.entries(), std::max(go_.stride.reach(), risen_reach));
    std::vector<Spot> spots;
    spots.reserve(reached.size() + 1);

    for (const auto [index, cost] : reached) {
      const Station& station = stations[index];
      if (cost == 0 || (roof && station.building != roof)) {
        continue;
      }

      Spot spot{{station.at, fighter_.place.on_roof}, 0, errand_.to_go_from(index)};
      spot.needs_rising = cost > go_.stride.reach();
      spot.moves = spot.needs_rising ? 2 + (cost - 1) / fighter_.pace : 1 + (cost - 1) / go_.stride.allowance;
      spot.value = value_of(spot, station.is_sheltered) + whim();
      spots.push_back(spot);
    }
    return spots;
  }

  // Weighing fire is the costly part, so it is done for the best few near places and the best few far ones.
  std::vector<Spot> promising_spots() {
    std::vector<Spot> spots = reachable_spots();
    std::ranges::sort(spots, std::greater{}, &Spot::value);

    std::vector<Spot> promising;
    promising.reserve(2 * style_.places + 1);
    std::array<std::size_t, 2> taken{};
    for (Spot& spot : spots) {
      std::size_t& count = taken.at(spot.moves == 1 ? 0 : 1);
      const std::optional<double> bunching = count < style_.places ? bunching_at(spot.place) : std::nullopt;
      if (bunching) {
        spot.value -= *bunching;
        promising.push_back(spot);
        ++count;
      }
    }

    const auto is_progress = [&](const Spot& spot) { return spot.to_go < errand_.to_go(); };
    const bool is_at_his_fastest = go_.stride.may_clamber && go_.stride.allowance >= fighter_.pace;
    if (errand_.to_go() > 0 && is_at_his_fastest && !fighter_.place.on_roof &&
        std::ranges::none_of(promising, is_progress)) {
      if (const std::optional<Point> to = errand_.creep(go_.stride)) {
        Spot spot{{*to}, std::min(go_.actions, 2), std::max(1, errand_.to_go() - fighter_.pace)};
        spot.value = value_of(spot, false);
        promising.push_back(spot);
      }
    }
    return promising;
  }

  // Of ending the go there in that pose.
  double stance_value(const Spot& spot, int pose, const Outlook& outlook) const {
    const double to_come = std::min(1.0, fighter_.moves_left());
    const double value = spot.value + style_.foresight * to_come * outlook.shot - style_.caution * outlook.threat;
    if (spot.to_go == 0) {
      return value + lying_low_a_percent * situation_.survey().gunnery.protection(pose);
    }

    // With further to go, he will have to get up again.
    return value - (pose == 0 ? 0 : errand_.price_of_a_move());
  }

  double attacks_value(double first, int actions) const {
    const int attacks = style_.fires_after_moving ? 1 : std::min(go_.attacks, actions);
    return attacks <= 0 ? 0 : first * (1 + go_.next_attack * (attacks - 1));
  }

  int poses() const { return style_.has_poses ? pose_count : 1; }

  void plan_to_stay(const Spot& here) {
    const std::array<Outlook, pose_count> outlooks = outlooks_at(situation_, fighter_, here.place);
    const Outlook& now = outlooks.at(fighter_.pose);
    const double as_he_is = stance_value(here, fighter_.pose, now);

    plans_.push_back({.value = as_he_is + (style_.fires_after_moving ? now.shot : 0)});
    if (go_.attack_here > 0) {
      plans_.push_back({.first = Plan::Step::attack, .value = as_he_is + attacks_value(go_.attack_here, go_.actions)});
    }

    for (int pose = 0; pose < poses() && go_.may_pose; ++pose) {
      if (pose != fighter_.pose) {
        const double value = stance_value(here, pose, outlooks.at(pose)) - staying_put / 2;
        const Plan plan{Plan::Step::pose, here.place.at, pose_at(pose), value};
        plans_.push_back(with_attack(plan, outlooks.at(pose), go_.actions - 1));
      }
    }
  }

  void plan_to_climb(const Spot& here) {
    Spot other{{here.place.at, !here.place.on_roof}, 1, here.to_go};
    if (const std::optional<double> bunching = bunching_at(other.place)) {
      other.value = here.value - staying_put + value_of(other, false) - value_of(here, false) - *bunching;
      plan_to_go(other, Plan::Step::climb);
    }
  }

  // One plan for the spot, in the pose that suits it best.
  void plan_to_go(const Spot& spot, Plan::Step step) {
    const std::array<Outlook, pose_count> outlooks = outlooks_at(situation_, fighter_, spot.place);
    const int arrives_in = spot.needs_rising ? 0 : fighter_.pose;
    const bool pose_is_free = style_.move_ends_in_any_pose && step == Plan::Step::move;

    std::optional<Plan> best;
    for (int pose = 0; pose < poses(); ++pose) {
      const int actions_left = go_.actions - spot.moves - (pose == arrives_in || pose_is_free ? 0 : 1);
      if (actions_left < 0) {
        continue;
      }

      const Plan plan{step, spot.place.at, pose_at(pose_is_free ? pose : arrives_in),
                      stance_value(spot, pose, outlooks.at(pose))};
      const Plan whole = with_attack(plan, outlooks.at(pose), actions_left);
      if (!best || whole.value > best->value) {
        best = whole;
      }
    }

    if (best) {
      plans_.push_back(*best);
    }
  }

  // The actions left over go on attacks: before he sets off or after he arrives, whichever is better.
  Plan with_attack(Plan plan, const Outlook& there, int actions_left) const {
    const double before = style_.fires_after_moving ? 0 : attacks_value(go_.attack_here_then_move, actions_left);
    const double after = attacks_value(there.shot_on_the_move, actions_left);

    plan.value += std::max(before, after);
    if (before > 0 && before >= after) {
      plan.first = Plan::Step::attack_then_move;
    }
    return plan;
  }

  const Situation& situation_;
  const Fighter& fighter_;
  const Go& go_;
  const Style& style_;
  Random& random_;
  Errand errand_;
  std::vector<Plan> plans_;
};

}  // namespace

std::vector<Plan> plans_for(const Situation& situation, const Fighter& fighter, const Go& go, const Style& style,
                            Random& random) {
  return Planner(situation, fighter, go, style, random).plans();
}

}  // namespace sandtable::bots::field
