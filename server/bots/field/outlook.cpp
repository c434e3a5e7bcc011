#include "bots/field/outlook.hpp"

namespace sandtable::bots::field {
namespace {

// Enemies have others to fire at, so those after the most dangerous count for less.
constexpr double share_of_lesser_threats = 0.3;

bool is_target(const Fighter& enemy, Sightline line) {
  return !enemy.is_lost && !(enemy.is_down && line.far_has_cover);
}

Circumstances shot_at(const Fighter& fighter, int pose, const Fighter& enemy, int range, Sightline line) {
  return {fighter.weapon, range, pose, enemy.pose, line.far_has_cover, line.near_has_rest};
}

}  // namespace

std::array<Outlook, pose_count> outlooks_at(const Situation& situation, const Fighter& fighter,
                                            const terrain::Place& place) {
  const Survey& survey = situation.survey();
  std::array<Outlook, pose_count> outlooks{};
  std::array<double, pose_count> worst{};

  for (const Fighter& enemy : situation.enemies_of(fighter)) {
    survey.sightlines.expect(place, enemy.place);
  }

  for (const Fighter& enemy : situation.enemies_of(fighter)) {
    const Sightline line = survey.sightlines.between(place, enemy.place);
    if (line.sight == 0) {
      continue;
    }

    const int range = distance(place.at, enemy.place.at) / inch;
    for (int pose = 0; pose < pose_count; ++pose) {
      if (!line.is_clear(pose, enemy.pose)) {
        continue;
      }

      Outlook& outlook = outlooks[pose];
      const double threat = enemy.firepower * survey.gunnery.harm({enemy.weapon, range, enemy.pose, pose,
                                                                   line.near_has_cover, line.far_has_rest});
      outlook.threat += share_of_lesser_threats * threat;
      worst[pose] = std::max(worst[pose], threat);

      if (is_target(enemy, line)) {
        Circumstances shot = shot_at(fighter, pose, enemy, range, line);
        const double weight = fighter.firepower * enemy.priority;
        outlook.shot = std::max(outlook.shot, weight * survey.gunnery.harm(shot));
        shot.moved = true;
        outlook.shot_on_the_move = std::max(outlook.shot_on_the_move, weight * survey.gunnery.harm(shot));
      }
    }
  }

  for (int pose = 0; pose < pose_count; ++pose) {
    outlooks[pose].threat += (1 - share_of_lesser_threats) * worst[pose];
  }
  return outlooks;
}

std::vector<Target> targets_of(const Situation& situation, const Fighter& fighter, bool moved) {
  const Survey& survey = situation.survey();

  std::vector<Target> targets;
  for (const Fighter& enemy : situation.enemies_of(fighter)) {
    const Sightline line = survey.sightlines.between(fighter.place, enemy.place);

    // An order must be legal, so sight is the rules' own last word.
    if (line.is_clear(fighter.pose, enemy.pose) && is_target(enemy, line) &&
        survey.battlefield.sees(*fighter.figure, *enemy.figure)) {
      Circumstances shot =
          shot_at(fighter, fighter.pose, enemy, distance(fighter.place.at, enemy.place.at) / inch, line);
      shot.moved = moved;
      targets.push_back({&enemy, shot, fighter.firepower * enemy.priority * survey.gunnery.harm(shot)});
    }
  }

  std::ranges::sort(targets, {}, [](const Target& target) { return std::pair(-target.value, target.enemy->id()); });
  return targets;
}

}  // namespace sandtable::bots::field
