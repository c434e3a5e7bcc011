#include "bots/core/search.hpp"

#include <bit>
#include <cmath>
#include <numeric>

#include "rules/core/referee.hpp"

namespace sandtable::bots {
namespace {

// With fewer, nothing can be said of how much the results vary.
constexpr int fewest_worlds = 2;

// A candidate, and how it did in each world so far.
struct Trial {
  wire::Order order;
  std::vector<double> results;

  double total() const { return std::accumulate(results.begin(), results.end(), 0.0); }
};

// The dice of an imagined world. They start afresh at each turn and each time that play changes hands, so that two
// playouts which have used different numbers of rolls soon share their luck again.
class WorldDice {
 public:
  explicit WorldDice(std::uint64_t world) : world_(world), position_(world) {}

  void keep_step(int turn, Side side) {
    if (turn != turn_ || side != side_) {
      handovers_ = turn == turn_ ? handovers_ + 1 : side;
      turn_ = turn;
      side_ = side;
      position_ = scrambled(scrambled(world_ + turn) + handovers_);
    }
  }

  std::uint32_t roll(std::uint32_t sides) { return 1 + scrambled(++position_) % sides; }

 private:
  // SplitMix64, which costs nothing to seed.
  static std::uint64_t scrambled(std::uint64_t bits) {
    bits *= 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t world_;
  std::uint64_t position_;
  std::uint64_t handovers_ = 0;
  int turn_ = -1;
  Side side_ = 0;
};

double score_for(Side side, const wire::Result& result) {
  if (!result.has_winner()) {
    return 0.5;
  }
  return result.winner() == side ? 1 : 0;
}

// Halvings until one rival is left, and a last round for it and the scripted choice.
int rounds_for(std::size_t rivals) {
  return 1 + static_cast<int>(std::bit_width(rivals - 1));
}

// The first trial is the scripted choice, which stays to the end as the one to beat.
void drop_worse_half(std::vector<Trial>& trials) {
  std::stable_sort(trials.begin() + 1, trials.end(),
                   [](const Trial& one, const Trial& other) { return one.total() > other.total(); });
  trials.resize(1 + trials.size() / 2);
}

// Whether its lead, world for world, is more than so many standard errors.
bool is_clearly_better(const Trial& rival, const Trial& usual, double standard_errors) {
  const auto worlds = static_cast<double>(usual.results.size());
  const double lead = (rival.total() - usual.total()) / worlds;

  double squares = 0;
  for (std::size_t world = 0; world < usual.results.size(); ++world) {
    squares += std::pow(rival.results[world] - usual.results[world] - lead, 2);
  }
  return lead > standard_errors * std::sqrt(squares / (worlds - 1) / worlds);
}

}  // namespace

Search::Search(const rules::Rules& rules, std::unique_ptr<const Tactics> tactics, std::optional<int> playouts)
    : rules_(rules), tactics_(std::move(tactics)), lookahead_(tactics_->lookahead()) {
  lookahead_.playouts = playouts.value_or(lookahead_.playouts);
}

wire::Order Search::choose(const rules::State& known, const Charge& charge, Random& random) const {
  std::vector<wire::Order> orders = tactics_->candidates(known, charge, random);
  orders.resize(std::clamp<std::size_t>(lookahead_.playouts / fewest_worlds, 1, orders.size()));
  if (orders.size() == 1) {
    return std::move(orders.front());
  }

  std::vector<Trial> trials;
  trials.reserve(orders.size());
  for (wire::Order& order : orders) {
    trials.push_back({std::move(order), {}});
  }

  std::vector<std::uint64_t> worlds;
  int playouts_left = lookahead_.playouts;
  for (int rounds_left = rounds_for(trials.size() - 1); rounds_left > 0; --rounds_left) {
    const int in_play = static_cast<int>(trials.size());
    const int more_worlds = std::max(playouts_left / rounds_left / in_play, worlds.empty() ? fewest_worlds : 0);
    playouts_left -= more_worlds * in_play;
    std::generate_n(std::back_inserter(worlds), more_worlds, std::ref(random));

    for (Trial& trial : trials) {
      while (trial.results.size() < worlds.size()) {
        trial.results.push_back(play_out(known, trial.order, worlds[trial.results.size()]));
      }
    }
    drop_worse_half(trials);
  }
  return std::move(trials[is_clearly_better(trials[1], trials[0], lookahead_.caution) ? 1 : 0].order);
}

double Search::play_out(const rules::State& known, const wire::Order& order, std::uint64_t world) const {
  Random whims(world);
  WorldDice luck(world);
  rules::Dice dice = rules::Dice::unrecorded([&luck](std::uint32_t sides) { return luck.roll(sides); });
  rules::Journal journal(rules::Journal::Keeps::nothing);

  rules::State state = rules_.imagine(known, dice);
  const int horizon = rules_.progress(state).turn + lookahead_.turns;
  luck.keep_step(rules_.progress(state).turn, order.side());
  rules::play_in_place(rules_, state, order, dice, journal);

  for (int orders = 1;; ++orders) {
    const rules::Progress progress = rules_.progress(state);
    if (progress.result != nullptr) {
      return score_for(order.side(), *progress.result);
    }
    if (progress.turn >= horizon || orders >= lookahead_.orders) {
      return tactics_->worth(state, order.side());
    }

    const Side side = progress.waits_for[0] ? 0 : 1;
    const wire::Order next = tactics_->choose(rules_.redact(state, rules::audience_of(side)), {side}, whims);
    luck.keep_step(progress.turn, side);
    rules::play_in_place(rules_, state, next, dice, journal);
  }
}

}  // namespace sandtable::bots
