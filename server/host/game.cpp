#include "host/game.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "record/battle_links.hpp"
#include "rules/core/referee.hpp"

namespace sandtable::host {
namespace {

rules::HouseValues values_at(store::Reader& reader, store::GameKey game, const rules::System& system,
                             const stored::Entry& entry) {
  return rules::HouseValues::from_stored(system.house_rules, reader.house_rules(game, entry.house_rules_revision()));
}

}  // namespace

void Position::forget_the_past() {
  // A new message, because clearing a field keeps its memory.
  stored::Entry brief;
  brief.set_number(entry.number());
  brief.set_kind(entry.kind());
  brief.set_house_rules_revision(entry.house_rules_revision());
  brief.mutable_updates()->Swap(entry.mutable_updates());
  brief.set_allocated_undoable(entry.release_undoable());
  brief.set_allocated_standing(entry.release_standing());
  brief.set_allocated_conduct(entry.release_conduct());
  entry = std::move(brief);
}

wire::View Game::view(rules::Audience audience) const {
  return record::with_battle_links(rules::view_for(*rules, now.state, audience), conduct());
}

const rules::State& Game::known_to(rules::Audience audience) const {
  std::optional<rules::State>& known = redacted.at(static_cast<std::size_t>(audience));
  if (!known) {
    known = rules->redact(now.state, audience);
  }
  return *known;
}

rules::PackedView Game::packed_view(rules::Audience audience, const rules::Prints& held, rules::ViewMemo& memo) const {
  rules::PackedView shown = rules->packed_view(known_to(audience), audience, held, memo);
  shown.loose = record::with_battle_links(std::move(shown.loose), conduct());
  return shown;
}

wire::View Game::headlines() const {
  return record::with_battle_links(rules->headlines(now.state), conduct());
}

void Game::play_on_from(Game later) {
  seed = later.seed;
  rules = std::move(later.rules);
  now = std::move(later.now);
  agenda = std::move(later.agenda);
  goes = std::move(later.goes);
  prints = std::move(later.prints);
  redacted = {};
}

Game load_game(store::Reader& reader, const FindSystem& find_system, RuleCache& prepared, store::GameRecord record) {
  const std::string id = record.id;
  const store::GameKey key = record.key;

  try {
    const state::Scenario scenario = reader.scenario(key);
    const rules::System& system = find_system(scenario.system());
    Position now = read_position(system, reader.last_entry(key));
    now.forget_the_past();

    auto rules = prepared.prepare(system, scenario, values_at(reader, key, system, now.entry));

    // The rules trust a state's indexes, so a damaged one could take the whole server down.
    rules->check(now.state);

    Game game{std::move(record), reader.seed(key), system, std::move(rules), std::move(now)};
    game.chat_lines = reader.chat_lines(key);
    game.agenda = reader.agenda(key);
    game.goes = goes_in(game);
    game.redacted = {};
    return game;
  } catch (const std::exception& error) {
    throw std::runtime_error(fmt::format("game {} cannot be loaded: {}", id, error.what()));
  }
}

Position read_position(const rules::System& system, stored::Entry entry) {
  rules::State state = system.read_state(entry.state(), entry.state_version());
  return {std::move(entry), std::move(state)};
}

rules::HouseValues read_house_values(store::Reader& reader, const Game& game) {
  return values_at(reader, game.record.key, game.system, game.now.entry);
}

rules::HouseValues read_house_values(store::Reader& reader, const rules::System& system, store::GameKey game) {
  return values_at(reader, game, system, reader.last_entry(game));
}

}  // namespace sandtable::host
