#include "record/turning_points.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"

namespace sandtable::record {
namespace {

class PointFinder {
 public:
  PointFinder(const Story& story, const wire::ScenarioInfo& scenario) : story_(story), scenario_(scenario) {}

  std::vector<TurningPoint> find() {
    find_first_blood();
    find_turn_of_the_tide();
    for (const rules::Side side : rules::both_sides) {
      find_heaviest_blow(side);
    }
    find_longest_odds();

    std::ranges::sort(points_, {}, [](const TurningPoint& point) { return point.clash->entry; });
    return std::move(points_);
  }

 private:
  const std::string& side_name(rules::Side side) const { return scenario_.sides(static_cast<int>(side)).name(); }

  void add(const Clash& clash, std::string title, std::string text) {
    const auto same = std::ranges::find(points_, &clash, &TurningPoint::clash);
    if (same == points_.end()) {
      points_.push_back({&clash, std::move(title), std::move(text)});
    } else {
      same->text += " " + text;
    }
  }

  void find_first_blood() {
    for (const Clash& clash : story_.clashes) {
      const auto blow =
          std::ranges::find_if(clash.blows, [](const auto& one) { return one.hit() && one.target() != 0; });
      if (blow != clash.blows.end()) {
        return add(clash, "First blood",
                   fmt::format("{} of {} is the first to be hit.", capitalised(story_.name_of(blow->target())),
                               side_name(blow->target_side())));
      }
    }
  }

  // The last time that the side which had lost more came to have lost less.
  void find_turn_of_the_tide() {
    const Clash* turning = nullptr;
    std::optional<rules::Side> ahead;
    Losses total{};
    Losses then{};

    for (const Clash& clash : story_.clashes) {
      total = {total[0] + clash.losses[0], total[1] + clash.losses[1]};
      if (total[0] != total[1]) {
        const rules::Side leader = total[0] < total[1] ? 0 : 1;
        if (ahead && *ahead != leader) {
          turning = &clash;
          then = total;
        }
        ahead = leader;
      }
    }

    if (turning != nullptr && ahead) {
      add(*turning, "The tide turns",
          fmt::format("{} has now lost {} to {}'s {}, and never again has the better of it.",
                      side_name(rules::enemy_of(*ahead)), loss_text(then[rules::enemy_of(*ahead)], story_.unit),
                      side_name(*ahead), then[*ahead]));
    }
  }

  void find_heaviest_blow(rules::Side side) {
    const auto harm = [side](const Clash& clash) {
      const bool struck = std::ranges::count(clash.blows, side, &state::Blow::side) > 0;
      return struck ? clash.losses[rules::enemy_of(side)] : 0;
    };

    const auto heaviest = std::ranges::max_element(story_.clashes, {}, harm);
    if (heaviest != story_.clashes.end() && harm(*heaviest) > 0) {
      add(*heaviest, fmt::format("{} strikes hard", side_name(side)),
          fmt::format("{} loses {}, the most that its enemy takes at one stroke.", side_name(rules::enemy_of(side)),
                      loss_text(harm(*heaviest), story_.unit)));
    }
  }

  void find_longest_odds() {
    const Clash* luckiest = nullptr;
    const state::Blow* shot = nullptr;
    double longest = 1.0 / 3;

    for (const Clash& clash : story_.clashes) {
      for (const state::Blow& blow : clash.blows) {
        const bool is_a_shot = blow.actor() != 0 && blow.target() != 0 && !fell_on_a_friend(blow);
        if (is_a_shot && blow.hit() && blow.chance() < longest) {
          longest = blow.chance();
          luckiest = &clash;
          shot = &blow;
        }
      }
    }

    if (luckiest != nullptr) {
      add(*luckiest, "Against the odds",
          fmt::format("{} hits {} with a chance of {:.0f}%, the longest shot to go home.",
                      capitalised(story_.name_of(shot->actor())), story_.name_of(shot->target()), 100 * longest));
    }
  }

  const Story& story_;
  const wire::ScenarioInfo& scenario_;
  std::vector<TurningPoint> points_;
};

}  // namespace

std::vector<TurningPoint> turning_points(const Story& story, const wire::ScenarioInfo& scenario) {
  return PointFinder(story, scenario).find();
}

std::string loss_text(int loss, const std::string& unit) {
  static const std::map<std::string, std::string> one_of{{"men", "man"}, {"boxes", "box"}, {"tokens", "token"}};
  return fmt::format("{} {}", loss, loss == 1 && one_of.contains(unit) ? one_of.at(unit) : unit);
}

}  // namespace sandtable::record
