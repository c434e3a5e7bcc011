#include "support/front.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/match.hpp"

namespace sandtable::testing {
namespace {

template <typename Messages, typename Value, typename Field>
const auto& the_one(const Messages& messages, const Value& value, Field field) {
  const auto found = std::ranges::find(messages, value, field);
  if (found == messages.end()) {
    throw std::runtime_error(fmt::format("there is no {}", value));
  }
  return *found;
}

}  // namespace

Front::Front(Venue& venue, const std::vector<Chair>& chairs, int turns)
    : ClubNight(venue, chairs, "long-front", {setting("game.turns", std::to_string(turns))}), place_(venue) {}

wire::Request Front::order(const std::string& verb, const std::string& force, const std::string& answers) {
  const wire::Piece& piece = force_called(force);
  return request_from(fmt::format("give_order {{ order {{ verb: '{}' side: {} piece: {} {} }} }}", verb, piece.side(),
                                  piece.id(), answers));
}

void Front::give(const std::string& verb, const std::string& force, const std::string& answers) {
  const auto is_it = [&](const wire::Offer& offer) {
    return offer.verb() == verb && offer.piece() == force_called(force).id();
  };

  for (const std::string& name : names()) {
    if (std::ranges::any_of((*this)[name].update().offers(), is_it)) {
      call(name, order(verb, force, answers));
      return;
    }
  }
  throw std::runtime_error(fmt::format("nobody is offered {} for {}", verb, force));
}

void Front::march(const std::string& force, const std::string& region) {
  const wire::Area& area = the_one(creator.snapshot().table().areas(), region, &wire::Area::name);
  give("march", force, fmt::format("answers {{ area: {} }}", area.id()));
}

void Front::send_orders() {
  const std::string turn = creator.update().view().stage();
  for (const std::string& name : names()) {
    const bool is_same_turn = creator.update().view().stage() == turn;
    if (is_same_turn && !seat_of(name).umpire() && offer_of_kind((*this)[name], wire::OFFER_KIND_DONE)) {
      call(name, end_go((*this)[name]));
    }
  }
}

void Front::march_to_battle() {
  march("Rangers", "Khril");
  march("Fusiliers", "High Moor");
  march("Dragoons", "Dry Flats");
  march("Jaegers", "Four Ways");
  march("Musketeers", "Gull Island");
  march("Uhlans", "Salt Pans");
  send_orders();

  march("Uhlans", "High Moor");
  march("Rangers", "Four Ways");
  march("Dragoons", "Gull Island");
  send_orders();
}

void Front::agree(int battle, const std::string& way) {
  constexpr std::array blues{"Fusiliers", "Rangers", "Dragoons"};
  constexpr std::array reds{"Uhlans", "Jaegers", "Musketeers"};
  give("fight", blues.at(battle - 1), fmt::format("answers {{ choice: '{}' }}", way));
  give("fight", reds.at(battle - 1), "answers { choice: 'any' }");
}

const wire::Battle& Front::battle(int number) const {
  return the_one(creator.update().view().battles(), static_cast<std::uint32_t>(number), &wire::Battle::number);
}

std::string Front::game_of(int number) {
  wait_until([&] { return !battle(number).game().empty(); });
  return battle(number).game();
}

void Front::wait_until_over(int number) {
  wait_until([&] { return battle(number).role() == "over"; });
}

Client Front::visit(const std::string& name, const std::string& other_game) {
  Client visitor(place_, (*this)[name].member_secret());
  visitor.watch(other_game);
  return visitor;
}

int Front::strength_of(const std::string& force) {
  const wire::Piece& piece = force_called(force);
  const wire::View& view = (*this)[piece.side() == 0 ? "Ann" : "Bob"].update().view();
  const wire::Sheet& sheet = the_one(view.sheets(), piece.id(), &wire::Sheet::piece);
  return sheet.stats().empty() ? 0 : the_one(sheet.stats(), "Strength", &wire::Stat::label).value();
}

void Front::reconnect() {
  creator.reconnect();
  for (const std::string& name : names()) {
    (*this)[name].reconnect();
  }
  catch_up();
}

const wire::Piece& Front::force_called(const std::string& force) const {
  return the_one(creator.update().view().pieces(), force, &wire::Piece::name);
}

std::vector<std::string> Front::names() const {
  std::vector<std::string> seated;
  for (const bool umpires : {false, true}) {
    for (const wire::Seat& held : creator.company().seats()) {
      if (held.has_holder() && held.umpire() == umpires) {
        seated.push_back(held.holder().name());
      }
    }
  }
  return seated;
}

void watch_until(Client& watcher, const std::function<bool()>& condition) {
  while (!condition()) {
    watcher.await(0);
  }
}

void concede_game(Client& player) {
  player.catch_up();
  player.call(take_up(the_one(player.update().offers(), "concede", &wire::Offer::verb)));
}

int times_told(const Client& client, const std::string& words) {
  return static_cast<int>(std::ranges::count_if(
      client.events(), [&](const wire::Event& event) { return event.text().find(words) != std::string::npos; }));
}

}  // namespace sandtable::testing
