#include "support/scripted_game.hpp"

#include "bots/bots.hpp"
#include "host/secrets.hpp"
#include "rules/core/referee.hpp"
#include "rules/systems.hpp"
#include "scenarios/library.hpp"

namespace sandtable::bench {

Tactician::Tactician(const state::Scenario& played)
    : scenario(played),
      rules(rules::find_system(played.system()).prepare(scenario, scenarios::house_values(scenario))),
      bot(bots::make_bot("scripted", rules::find_system(played.system()), *rules)) {}

ScriptedGame::ScriptedGame(InnerClub& club, const Tactician& tactician, wire::CreateGame create,
                           std::uint64_t bots_seed)
    : tactician_(tactician), first_(club, "First"), second_(club, "Second"), random_(bots_seed) {
  wire::Request request;
  if (create.has_draft()) {
    request.mutable_open_editor()->set_club_secret(InnerClub::secret);
    first_.call(request);
  }

  create.set_club_secret(InnerClub::secret);
  create.add_own_sides(0);
  *request.mutable_create_game() = std::move(create);
  const wire::Invitations made = first_.call(request).invitations();
  id_ = made.game().id();

  request.mutable_accept_invitation()->set_secret(made.invitations(0).secret());
  second_.call(request);
  first_.call(watch());
  second_.call(watch());

  const store::GameKey key = club.read().game(id_).value().key;
  const stored::Entry last = club.read().last_entry(key);
  seed_ = club.read().seed(key);
  state_ = rules::find_system(tactician.scenario.system()).read_state(last.state(), last.state_version());
  entries_ = last.number();
}

wire::Request ScriptedGame::watch() const {
  wire::Request request;
  request.mutable_watch()->set_game(id_);
  request.mutable_watch()->set_changes_only(true);
  return request;
}

std::optional<wire::Request> ScriptedGame::next_order() {
  const rules::Rules& rules = *tactician_.rules;
  const rules::Progress progress = rules.progress(*state_);
  if (progress.result != nullptr) {
    return std::nullopt;
  }

  const rules::Side side = progress.waits_for[0] ? 0 : 1;
  const wire::Order order = tactician_.bot->choose(rules.redact(*state_, rules::audience_of(side)), {side}, random_);
  wire::Request request = giving(order);
  state_ = rules::play(rules, *state_, order, rules::Dice(seed_, ++entries_)).state;
  return request;
}

wire::Request ScriptedGame::next_filler() {
  wire::Request request;
  if (entries_ % 2 == 0) {
    request.mutable_undo()->set_id(host::fresh_secret());
    request.mutable_undo()->set_at_update(entries_);
  } else {
    wire::Order order;
    order.set_verb("place");
    order.set_piece(1);
    wire::Point& beside = *order.add_answers()->mutable_point() = tactician_.scenario.sides(0).troopers(0).at();
    beside.set_y(beside.y() + inch / 2);
    request = giving(order);
  }

  ++entries_;
  return request;
}

// As the page gives it: with an id, and its offer's token.
wire::Request ScriptedGame::giving(wire::Order order) const {
  for (const wire::Offer& offer : rules::offers_for(*tactician_.rules, *state_, order.side())) {
    if (rules::takes_up(order, offer)) {
      order.set_token(offer.token());
    }
  }

  wire::Request request;
  request.mutable_give_order()->set_id(host::fresh_secret());
  *request.mutable_give_order()->mutable_order() = std::move(order);
  return request;
}

}  // namespace sandtable::bench
