#include "bots/field/situation.hpp"

#include <cmath>

namespace sandtable::bots::field {
namespace {

constexpr int no_objective = -1;

// A wounded man still fires and holds ground as well as a whole one.
double weight_of(const Fighter& fighter) {
  return (0.4 + 0.6 * fighter.strength) * (fighter.is_down ? 0.6 : 1);
}

}  // namespace

void Situation::add(const state::Figure& figure, const Mettle& mettle) {
  std::vector<Fighter>& fighters = sides_.at(figure.side());
  fighters.reserve(field_.figures_size());

  Fighter& fighter = fighters.emplace_back(Fighter{mettle, &figure, skirmish::place_of(figure)});
  fighter.pose = pose_index(figure.pose());
  fighter.is_down = skirmish::is_down(figure);
  fighter.is_lost = figure.gone();

  // A wounded man is nearer to being put out, and one who is down is half out already.
  fighter.priority = (1.25 - 0.25 * mettle.strength) * (fighter.is_down ? 0.75 : 1);
  if (fighter.is_down) {
    fighter.firepower *= 0.25;
  }

  // The older a sighting, the less it says of where he is.
  if (fighter.is_lost) {
    fighter.firepower /= 2.0 + field_.turn() - std::min(field_.turn(), figure.last_seen_in_turn());
  }
}

const Fighter& Situation::fighter(PieceId id) const {
  return *std::ranges::find(side(skirmish::figure_of(field_, id).side()), id, &Fighter::id);
}

bool Situation::is_in(int objective, const Fighter& fighter) const {
  return terrain::contains(survey_.battlefield.table().objectives(objective).outline(), fighter.place.at);
}

double Situation::stake_in(const Fighter& fighter) const {
  double stake = 0;
  for (int objective = 0; objective < objectives(); ++objective) {
    const auto holds = [&](const Fighter& piece) { return !piece.is_down && is_in(objective, piece); };
    if (holds(fighter)) {
      const double points = survey_.battlefield.table().objectives(objective).points();
      stake += points / static_cast<double>(std::ranges::count_if(side(fighter.figure->side()), holds));
    }
  }
  return stake;
}

bool Situation::is_taken(const terrain::Place& place) const {
  const auto is_there = [&](const Fighter& piece) {
    return !piece.is_lost && piece.place.on_roof == place.on_roof &&
           within(piece.place.at, place.at, survey_.battlefield.numbers().base - 1);
  };
  return std::ranges::any_of(sides_[0], is_there) || std::ranges::any_of(sides_[1], is_there);
}

const Situation::Bid& Situation::bid(Side side, std::size_t fighter, int objective) const {
  if (bids_[side].empty()) {
    work_out_bids(side);
  }
  return bids_[side][fighter * objectives() + objective];
}

void Situation::work_out_bids(Side side) const {
  const auto& wanted = survey_.battlefield.table().objectives();
  bids_[side].reserve(sides_[side].size() * wanted.size());

  for (const Fighter& fighter : sides_[side]) {
    const Ways& ways = survey_.ways_for(*fighter.figure);
    const std::optional<Link> nearest = ways.nearest_to(fighter.place.at);

    for (int objective = 0; objective < wanted.size(); ++objective) {
      const Length distance = nearest ? ways.to_objective(objective)[nearest->station] : no_way;
      const double moves = distance == 0 ? 0 : 0.5 + static_cast<double>(distance) / fighter.pace;
      const double arrival =
          std::clamp((1.25 - moves / (fighter.moves_left() + fighter.moves_now + 0.1)) / 0.75, 0.0, 1.0);
      const double appeal = distance < no_way ? wanted[objective].points() * (arrival + 0.02) / (1 + moves / 4) : 0;
      bids_[side].push_back({arrival, appeal});
    }
  }
}

std::vector<double> Situation::expected_strength(Side side) const {
  std::vector<double> strength(objectives());
  for (std::size_t index = 0; index < sides_[side].size(); ++index) {
    const auto leaning = [&](int objective) {
      const double appeal = bid(side, index, objective).appeal;
      return appeal * appeal * appeal;
    };

    double all_leanings = 1e-12;
    for (int objective = 0; objective < objectives(); ++objective) {
      all_leanings += leaning(objective);
    }
    for (int objective = 0; objective < objectives(); ++objective) {
      strength[objective] +=
          weight_of(sides_[side][index]) * bid(side, index, objective).arrival * leaning(objective) / all_leanings;
    }
  }
  return strength;
}

// One piece at a time goes where it adds most. An objective wants a piece to hold it, and more to outnumber the enemy.
std::vector<int> Situation::share_out(Side side) const {
  const std::vector<Fighter>& fighters = sides_[side];
  const std::vector<double> opposed = expected_strength(rules::enemy_of(side));
  std::vector<double> sent(objectives());
  std::vector<int> chosen(fighters.size(), no_objective);

  for (std::size_t round = 0; round < fighters.size(); ++round) {
    double best = 0;
    std::pair<std::size_t, int> pick;
    for (int objective = 0; objective < objectives(); ++objective) {
      const double surplus = std::max(0.0, sent[objective] - 1.3 * opposed[objective]);
      const double need = 1 / ((1 + 3 * surplus) * (1 + 0.6 * opposed[objective]));

      for (std::size_t index = 0; index < fighters.size(); ++index) {
        const double gain = chosen[index] == no_objective ? need * bid(side, index, objective).appeal : 0;
        if (gain > best) {
          best = gain;
          pick = {index, objective};
        }
      }
    }
    if (best == 0) {
      break;
    }

    chosen[pick.first] = pick.second;
    sent[pick.second] += weight_of(fighters[pick.first]);
  }
  return chosen;
}

std::optional<int> Situation::objective_of(const Fighter& fighter) const {
  const Side own = fighter.figure->side();
  if (objectives_[own].empty()) {
    objectives_[own] = share_out(own);
  }

  const int objective = objectives_[own][&fighter - sides_[own].data()];
  return objective == no_objective ? std::nullopt : std::optional(objective);
}

double Situation::worth(Side side) const {
  std::array<double, 2> force{};
  std::array<std::vector<double>, 2> brought;
  for (const Side each : rules::both_sides) {
    brought[each].resize(objectives());
    for (std::size_t index = 0; index < sides_[each].size(); ++index) {
      const Fighter& fighter = sides_[each][index];
      force[each] += weight_of(fighter);
      if (const std::optional<int> objective = objective_of(fighter)) {
        brought[each][*objective] += weight_of(fighter) * bid(each, index, *objective).arrival;
      }
    }
  }

  const Side enemy = rules::enemy_of(side);
  double points = 1e-9;
  double lead = 0;
  for (int objective = 0; objective < objectives(); ++objective) {
    const double own = brought[side][objective];
    const double other = brought[enemy][objective];
    const int at_stake = survey_.battlefield.table().objectives(objective).points();
    points += at_stake;
    lead += at_stake * (own - other) / (own + other + 0.15);
  }

  const double odds = (force[side] - force[enemy]) / (force[side] + force[enemy] + 1e-9);
  return 1 / (1 + std::exp(-4 * lead / points - 6 * odds));
}

int turns_to_come(const skirmish::Battlefield& battlefield, const state::Field& field) {
  return std::max(0, battlefield.numbers().turns - static_cast<int>(field.turn()));
}

}  // namespace sandtable::bots::field
