#include "host/rewind.hpp"

#include "common/text.hpp"
#include "host/battle_list.hpp"
#include "host/call.hpp"
#include "host/history.hpp"
#include "host/updates.hpp"

namespace sandtable::host {
namespace {

// They are read on the event loop.
constexpr std::uint32_t most_entries_weighed = 2000;

struct Revelations {
  int orders = 0;
  int edits = 0;
  int rolls = 0;
  std::array<int, 2> cards{};
  std::array<int, 2> sightings{};

  void add(const wire::Event& event) {
    const std::string& role = event.role();
    rolls += event.rolls_size();
    cards.at(event.side()) += event.has_side() && (role == "card" || role == "strike" || role == "parry") ? 1 : 0;
    sightings.at(event.side()) += role == "sighting" ? 1 : 0;
  }
};

bool is_an_edit(const wire::Event& event) {
  return event.role() == "umpire" && event.target() != 0;
}

// What was shown in an order that has been taken back is still known, though the order no longer counts.
Revelations revelations_since(store::Reader& reader, const Game& game, rules::Audience audience, std::uint32_t since) {
  Revelations found;
  std::uint32_t stands_from = game.now.entry.number();

  for (std::uint32_t number = game.now.entry.number(); number > since; --number) {
    const stored::Entry entry = reader.entry(game.record.key, number);
    for (const wire::Event& event : events_told(entry, audience)) {
      found.add(event);
    }

    if (number <= stands_from) {
      found.orders += entry.kind() == stored::ENTRY_KIND_ORDER && was_seen_by(entry, audience) ? 1 : 0;
      found.edits += std::ranges::any_of(events_told(entry, audience), is_an_edit) ? 1 : 0;
      stands_from = entry.back_to() != 0 ? entry.back_to() : number;
    }
  }
  return found;
}

bool has_other_rules(store::Reader& reader, const Game& game, const stored::Entry& target) {
  const std::uint32_t revision = game.now.entry.house_rules_revision();
  if (revision == target.house_rules_revision()) {
    return false;
  }

  const auto is_same = [](const wire::Setting& one, const wire::Setting& other) {
    return one.name() == other.name() && one.value() == other.value();
  };
  return !std::ranges::equal(reader.house_rules(game.record.key, revision),
                             reader.house_rules(game.record.key, target.house_rules_revision()), is_same);
}

void list_revealed(wire::RewindCost& cost, const Game& game, const Revelations& since) {
  if (game.standing().finished()) {
    cost.add_revealed("The game is over, so everyone may have seen all of it. It goes on with new dice.");
  }
  if (since.edits > 0) {
    cost.add_revealed(fmt::format("{} taken back too.",
                                  counted(since.edits, "edit of the umpire's is", "edits of the umpire's are")));
  }
  if (game.awaits_dice()) {
    cost.add_revealed("An order is waiting for dice, and the table may have seen part of it.");
  }
  if (since.rolls > 0) {
    cost.add_revealed(
        fmt::format("The table has seen {}. Play goes on with fresh dice.", counted(since.rolls, "roll")));
  }

  for (const rules::Side side : rules::both_sides) {
    if (const int cards = since.cards.at(side); cards > 0) {
      cost.add_revealed(fmt::format("{} has shown {}.", side_name(game.record, side), counted(cards, "card")));
    }
  }
  if (const int sightings = since.sightings[0] + since.sightings[1]; sightings > 0) {
    cost.add_revealed(fmt::format("Hidden pieces have been sighted {}.", counted(sightings, "time")));
  }
}

}  // namespace

stored::Entry rewind_target(store::Reader& reader, const Game& game, rules::Audience audience, std::uint32_t update) {
  require_no_finished_battle(game);
  require_or(wire::REFUSAL_CODE_ILLEGAL, update >= 1 && update < update_number(game.now.entry, audience),
             "The game can go back only to an earlier point.");
  return reader.entry(game.record.key, entry_that_made(reader, game, audience, update));
}

wire::RewindCost rewind_cost(store::Reader& reader, const Game& game, rules::Audience audience,
                             const stored::Entry& target) {
  const std::uint32_t last = game.now.entry.number();
  const bool is_far = last - target.number() > most_entries_weighed;
  const Revelations since =
      revelations_since(reader, game, audience, is_far ? last - most_entries_weighed : target.number());

  const Events events = events_told(target, audience);
  const bool says_no_more = events.empty() || events.rbegin()->text() == target.standing().stage();
  const std::string after = says_no_more ? "" : fmt::format(", after \"{}\"", events.rbegin()->text());

  wire::RewindCost cost;
  cost.set_summary(fmt::format("Back to {}{}: {}{} taken back.", stage_in_words(target), after,
                               is_far ? "at least " : "", counted(since.orders, "order is", "orders are")));
  list_revealed(cost, game, since);
  warn_of_lost_battles(cost, game, target.conduct());
  if (has_other_rules(reader, game, target)) {
    cost.add_revealed("The house rules have changed since, and go back to what they were.");
  }
  return cost;
}

void rewind_to(Change& change, store::Reader& reader, stored::Entry target, std::string_view who,
               const std::string& reason) {
  const Game& game = change.game;
  require_no_finished_battle(game);
  change.conduct().mutable_battles()->CopyFrom(target.conduct().battles());
  change.conduct().set_called_off(target.conduct().called_off());
  if (has_other_rules(reader, game, target)) {
    const auto settings = reader.house_rules(game.record.key, target.house_rules_revision());
    change.revise_rules(reader.scenario(game.record.key),
                        rules::HouseValues::from_stored(game.system.house_rules, settings));
  }

  // The old seed has been given away.
  if (game.standing().finished() && !target.standing().finished()) {
    change.seed = fresh_seed();
  }

  const std::string text = fmt::format("{} the game back to {}", who, stage_in_words(target));
  for (const rules::Audience audience : rules::every_audience) {
    wire::Event& event = change.tell(rules::bit_of(audience), "rewind", text);
    event.set_back_to(update_number(target, audience));
    event.set_reason(reason);
  }

  change.entry.set_back_to(target.number());
  change.take(stored::ENTRY_KIND_REWIND, {read_position(game.system, std::move(target)).state});
  change.intervene();
  change.agenda.clear_awaited();
  change.agenda.clear_proposal();
  change.agenda.clear_timer();
}

std::string stage_in_words(const stored::Entry& entry) {
  const std::string& stage = entry.standing().stage();
  return entry.standing().finished()
             ? "its end"
             : lower_case(stage.substr(0, 1)) + stage.substr(std::min<std::size_t>(1, stage.size()));
}

}  // namespace sandtable::host
