#include "support/match.hpp"

namespace sandtable::testing {

Match::Match(Venue& at, const std::vector<wire::Setting>& settings, const std::string& scenario)
    : venue(at), ann(at), bob(at) {
  ann.enrol("Ann", venue.club_secret());
  wire::Request create = requests::create_game(venue.club_secret(), {0});
  create.mutable_create_game()->set_scenario(scenario);
  create.mutable_create_game()->mutable_settings()->Add(settings.begin(), settings.end());

  const wire::Invitations created = ann.call(create).invitations();
  game = created.game().id();
  invitation = created.invitations(0).secret();

  bob.enrol("Bob", invitation);
  bob.call(requests::accept(invitation));
  ann.watch(game);
  bob.watch(game);
  ann.catch_up();
}

Match::Move Match::pick_move() {
  const auto waiting_for = ann.update().view().waiting_for();
  for (const std::uint32_t side : waiting_for) {
    if (const std::optional<wire::Order> order = player(side).pick_order(random)) {
      return {&player(side), *order};
    }
  }
  throw std::runtime_error(is_over() ? "the game is over" : "nobody can act");
}

void Match::play(const Move& move) {
  move.player->call(requests::give(move.order));
  other(*move.player).catch_up();
}

void Match::play_until(const std::function<bool()>& condition) {
  while (!condition()) {
    play(pick_move());
  }
}

void Match::play_orders(int count) {
  play_until([&] { return count-- == 0; });
}

void Match::play_to_the_end() {
  play_until([this] { return is_over(); });
}

Match::Move Match::play_up_to(const std::function<bool(const Move&)>& wanted) {
  Move move = pick_move();
  while (!wanted(move)) {
    play(move);
    move = pick_move();
  }
  return move;
}

Client Match::onlooker() {
  const wire::Invitations issued = ann.call(requests::reinvite(game, std::nullopt)).invitations();
  Client client(venue);
  client.watch(game, issued.invitations(0).secret());
  return client;
}

wire::Setting setting(const std::string& name, const std::string& value) {
  wire::Setting made;
  made.set_name(name);
  made.set_value(value);
  return made;
}

}  // namespace sandtable::testing
