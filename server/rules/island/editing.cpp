#include "rules/island/editing.hpp"

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "rules/core/piece_fields.hpp"
#include "rules/island/divisions.hpp"
#include "rules/island/sequence.hpp"

namespace sandtable::island {
namespace {

// Piece 0 is a new one, in reserve.
Division& division_to_edit(const Theatre& theatre, Game& game, PieceId id, Side side) {
  require(id <= static_cast<PieceId>(game.divisions_size()), "There is no piece {}.", id);
  if (id != 0) {
    return game.mutable_divisions()->at(static_cast<int>(id) - 1);
  }

  require(side < rules::both_sides.size(), "There is no side {}.", side);
  require(std::ranges::count(game.divisions(), side, &Division::side) < limits::divisions_a_side,
          "{} has {} divisions, which is the most that a side can have.", theatre.names.at(side),
          limits::divisions_a_side);

  const std::string name = rules::unused_name("division", rules::names_besides(game.divisions(), 0));
  Division& division = *game.add_divisions();
  division.set_id(game.divisions_size());
  division.set_side(side);
  division.set_name(name);
  division.set_men(theatre.numbers.division.men);
  return division;
}

// Suppression follows from the figures, except that it outlasts some of them.
bool is_suppressed(const Numbers& numbers, int figures, bool was_suppressed) {
  return figures >= numbers.division.figures_to_suppress || (was_suppressed && figures > 0);
}

void read_division_fields(rules::PieceFields& fields, const Numbers& numbers, Division& division) {
  const auto& full = numbers.division;

  division.set_name(fields.text("name", "Name", division.name()));
  division.set_men(fields.number("men", "Men", is_destroyed(division) ? full.men : division.men(), {1, full.men}));
  division.set_in_rally_zone(
      fields.number("rally-zone", "Men in the Rally Zone", division.in_rally_zone(), {0, full.men - 1}));
  division.set_casualty_figures(
      fields.number("figures", "Casualty figures", division.casualty_figures(), {0, full.most_figures}));

  const bool suppressed = fields.flag("suppressed", "Suppressed", division.suppressed());
  require(!suppressed || division.suppressed() || division.casualty_figures() > 0,
          "Only a division with casualty figures can be suppressed.");
  require(suppressed || !division.suppressed() || division.casualty_figures() < full.figures_to_suppress,
          "A division with {} casualty figures or more is always suppressed.", full.figures_to_suppress);
  division.set_suppressed(is_suppressed(numbers, division.casualty_figures(), suppressed));
}

void place_division(const Battle& battle, Division& division, AreaId area) {
  require(area <= battle.map().all().size(), "There is no area {}.", area);
  if (area == division.area()) {
    return;
  }

  if (area == 0) {
    division.set_men(division.men() + division.in_rally_zone());
    division.clear_in_rally_zone();
    division.clear_casualty_figures();
    division.clear_suppressed();
  } else if (const Division* friendly = division_in(battle.game, area, division.side())) {
    refuse("{} is in {}, and an area holds one division a side.", friendly->name(), battle.map().name(area));
  } else if (const Division* enemy = division_in(battle.game, area, rules::enemy_of(division.side()))) {
    require(!battle.game.has_choosing_card(),
            "{} is in {}, and enemies can be in contact only while a card is in play.", enemy->name(),
            battle.map().name(area));
  }
  division.set_area(area);
}

// Gives what changed on its sheet.
std::vector<std::string> change_division(const Battle& battle, Division& division, const wire::Edit& edit) {
  require(!edit.has_at(), "A division is placed in an area, not at a point.");
  require(edit.has_area() || !is_destroyed(division), "Give {} a place, to bring it back.", division.name());
  if (edit.has_area()) {
    place_division(battle, division, edit.area());
  }

  rules::PieceFields fields(edit);
  read_division_fields(fields, battle.numbers(), division);
  fields.finish();

  const int full = battle.numbers().division.men;
  rules::require_new_name(division.name(), rules::names_besides(battle.game.divisions(), division.id()));
  require(division.men() + division.in_rally_zone() <= full, "A division has {} men, with those in the Rally Zone.",
          full);
  require(is_on_map(division) || division.in_rally_zone() + division.casualty_figures() == 0,
          "A division off the map has no casualty figures, and no men in the Rally Zone.");
  return fields.changes();
}

void remove_division(const Battle& battle, Division& division) {
  const auto is_left = [&](const Division& other) { return other.side() == invader && !is_destroyed(other); };
  require(!is_destroyed(division), "{} has been destroyed already.", division.name());
  require(division.side() == defender || std::ranges::count_if(battle.game.divisions(), is_left) > 1,
          "{} is all that {} has left. Declare a result instead.", division.name(), battle.name_of(invader));
  strike_off(division);
}

// The melee or the retreat that waits has lost a division that it needs.
bool is_broken_off(const Battle& battle) {
  const auto has_left = [&](PieceId id) { return battle.division(id).area() != battle.game.melee().area(); };
  if (battle.game.has_retreating()) {
    return has_left(battle.game.retreating().division());
  }
  return battle.game.has_fighting() &&
         std::ranges::any_of(battle.game.melee().fighters(), has_left, &Game::Fighter::division);
}

}  // namespace

wire::PieceForm division_form(const Battle& battle, const wire::ReadPiece& which) {
  Game game = battle.game;
  Division& division = division_to_edit(battle.theatre, game, which.piece(), which.side());

  wire::PieceForm form;
  form.set_piece(which.piece());
  form.set_side(division.side());
  form.set_in_areas(true);
  form.set_gone(is_destroyed(division));
  form.set_title(which.piece() != 0 ? division.name()
                                    : fmt::format("A new division for {}", battle.name_of(division.side())));

  rules::PieceFields fields(wire::Edit::default_instance());
  read_division_fields(fields, battle.numbers(), division);
  form.mutable_fields()->Add(fields.shown().begin(), fields.shown().end());
  return form;
}

void edit_division(const Theatre& theatre, Game& game, const wire::Edit& edit, rules::Journal& journal) {
  require(edit.piece() != 0 || !edit.remove(), "Say which piece is to be removed.");
  Division& division = division_to_edit(theatre, game, edit.piece(), edit.side());
  const Division before = division;

  std::vector<std::string> changes;
  if (edit.remove()) {
    remove_division({theatre, game}, division);
  } else {
    changes = change_division({theatre, game}, division, edit);
  }

  const bool is_new = edit.piece() == 0;
  const bool moved = division.area() != before.area();
  require(is_new || division.SerializeAsString() != before.SerializeAsString(), "That changes nothing about {}.",
          division.name());

  if (is_new) {
    changes.clear();
  }
  if ((is_new || edit.has_area()) && !edit.remove()) {
    changes.insert(changes.begin(), is_on_map(division) ? "Now at " + theatre.map.name(division.area()) : "In reserve");
  }

  journal.tell("umpire", rules::edit_text(edit, division.name(), is_destroyed(before), moved))
      .side(division.side())
      .target(division.id())
      .detail(fmt::format("{}", fmt::join(changes, "; ")));
}

void settle_step(Play& play) {
  const Numbers& numbers = play.numbers();
  require(static_cast<int>(play.game.turn()) <= numbers.game.turns, "It is turn {} already.", play.game.turn());

  for (Division& division : *play.game.mutable_divisions()) {
    division.set_casualty_figures(std::min(division.casualty_figures(), numbers.division.most_figures));
    division.set_suppressed(is_suppressed(numbers, division.casualty_figures(), division.suppressed()));
  }

  if (is_broken_off(play.battle())) {
    play.journal.tell("note", fmt::format("The melee at {} is broken off", play.map().name(play.game.melee().area())));
    play.game.clear_melee();
    next_step(play);
  }
  carry_on(play);
}

std::vector<Game> goes_of(const Battle& battle, PieceId piece) {
  const Division& division = battle.division(piece);

  Game moving = battle.game;
  moving.set_active(division.side());
  state::SequenceCard& card = *moving.mutable_hands(static_cast<int>(division.side()))->add_played()->mutable_steps();
  card.set_move(1);
  card.set_own_fire(1);
  *moving.mutable_moving() = {};

  Game firing = moving;
  firing.mutable_firing()->set_side(division.side());
  return {moving, firing};
}

}  // namespace sandtable::island
