#include "record/battle_links.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/digest.hpp"

namespace sandtable::record {

wire::View with_battle_links(wire::View view, const stored::Conduct& conduct) {
  for (wire::Battle& battle : *view.mutable_battles()) {
    const auto linked = std::ranges::find(conduct.battles(), battle.number(), &stored::BattleGame::number);
    if (linked != conduct.battles().end() && linked->opened()) {
      battle.set_game(linked->game());
    }
  }

  if (view.has_result() && !conduct.called_off().empty()) {
    view.set_stage("Called off");
    view.set_prompt("The battle is called off. " + conduct.called_off());
    view.mutable_result()->set_headline(view.stage());
    view.mutable_result()->set_reason(conduct.called_off());
  }
  return view;
}

bool withholds_seeds(store::Reader& reader, const store::GameRecord& game) {
  try {
    const std::optional<store::GameRecord> campaign = game.origin ? reader.game(game.origin->campaign()) : std::nullopt;
    return campaign && !reader.last_entry(campaign->key).standing().finished();
  } catch (const std::exception&) {
    return true;
  }
}

std::string battle_game_id(const Seed& seed, std::uint32_t entry, std::uint32_t battle) {
  const std::string source = fmt::format("battle {} of entry {} of {:02x}", battle, entry, fmt::join(seed, ""));

  constexpr std::size_t id_bytes = 8;
  return hexadecimal_of(sha256_of(source).substr(0, id_bytes));
}

}  // namespace sandtable::record
