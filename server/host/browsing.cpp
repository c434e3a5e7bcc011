#include "host/entries.hpp"
#include "host/links.hpp"
#include "host/requests.hpp"
#include "host/scenario_choice.hpp"
#include "host/seats.hpp"
#include "host/watching.hpp"
#include "rules/core/referee.hpp"
#include "scenarios/library.hpp"

namespace sandtable::host {
namespace {

wire::Picture picture_of_game(Club& club, const Visitor& visitor, const std::string& id) {
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, club.store.read().has_game(id) || !club.store.read().was_deleted(id),
             "This game has been deleted by whoever runs the club.");

  const bool let_in =
      !id.empty() && (id == visitor.invited_to || (visitor.room && id == visitor.room->game().record.id));
  const std::shared_ptr<Room> room =
      club.rooms.open(let_in ? club.store.read().game(id).value() : game_of_member(club, id, visitor.member_id()));
  const Game& game = room->game();

  wire::Picture picture;
  picture.set_allocated_table(club.store.read().scenario(game.record.key).release_table());
  const rules::Audience audience =
      visitor.room == room ? visitor.viewer.audience : audience_of_member(game.record, visitor.member_id());
  *picture.mutable_view() = game.view(audience);
  return picture;
}

// As onlookers would see it at the start of a game that is then thrown away.
wire::Picture draw_scenario(const rules::System& system, const state::Scenario& scenario) {
  const auto rules = system.prepare(scenario, scenarios::house_values(scenario));
  const Position start = first_entry(system, *rules, scenario, Seed{});

  wire::Picture picture;
  *picture.mutable_table() = scenario.table();
  *picture.mutable_view() = rules::view_for(*rules, start.state, rules::Audience::onlookers);
  return picture;
}

wire::Picture picture_of_shipped(Club& club, const std::string& name) {
  if (!club.pictures.contains(name)) {
    const state::Scenario& scenario = scenarios::find_shipped(name);
    club.pictures.emplace(name, draw_scenario(club.find_system(scenario.system()), scenario));
  }
  return club.pictures.at(name);
}

}  // namespace

void serve(Club& club, const Call& call, const wire::ListGames& /*list*/) {
  stop_watching(club, call.visitor());
  call.answer(&wire::Reply::mutable_lobby, club.lobby.enter(call.visitor()));
}

void serve(Club& club, const Call& call, const wire::Glance& glance) {
  require(glance.has_game() || glance.has_scenario(), "The request names neither a game nor a scenario.");

  if (glance.has_game()) {
    call.answer(&wire::Reply::mutable_picture, picture_of_game(club, call.visitor(), glance.game()));
  } else if (is_shipped(glance.scenario())) {
    call.answer(&wire::Reply::mutable_picture, picture_of_shipped(club, glance.scenario()));
  } else {
    answer_with_scenario(club, call, glance.scenario(), &wire::Reply::mutable_picture,
                         [find_system = club.find_system](store::Reader& /*reader*/, const ChosenScenario& chosen) {
                           return draw_scenario(find_system(chosen.scenario.system()), chosen.scenario);
                         });
  }
}

}  // namespace sandtable::host
