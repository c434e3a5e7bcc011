#pragma once

#include "common/refusal.hpp"
#include "rules/core/rules.hpp"
#include "rules/skirmish/battle.hpp"
#include "rules/skirmish/editing.hpp"
#include "rules/skirmish/field_view.hpp"
#include "rules/skirmish/imagining.hpp"
#include "rules/skirmish/setting_up.hpp"
#include "rules/skirmish/spotting.hpp"
#include "rules/skirmish/winning.hpp"

namespace sandtable::skirmish {

// What surrounds the battle in every system on a free table: setting up, the asides and the end.
// `Game` is the system's state, which has a `field`. The system supplies the battle itself.
template <typename Game>
class FieldRules : public rules::Rules {
 public:
  const Battlefield& battlefield() const { return battlefield_; }

  rules::Progress progress(const rules::State& state) const final {
    const Game& game = state.as<Game>();
    const Field& field = game.field();
    rules::Progress now{.turn = static_cast<int>(field.turn()), .result = rules::result_in(field.ending())};

    for (const Side side : rules::both_sides) {
      const bool is_due = is_setting_up(field) ? !field.ready(static_cast<int>(side)) : side_to_act(game) == side;
      now.waits_for.at(side) = is_due && now.result == nullptr;
    }
    return now;
  }

  std::vector<wire::Offer> offers(const rules::State& known, Side side) const final {
    const Game& game = known.as<Game>();
    std::vector<wire::Offer> open;
    if (rules::is_over(game.field().ending())) {
      return open;
    }

    if (is_setting_up(game.field())) {
      add_set_up_offers(open, battlefield_, game.field(), side);
    } else {
      add_battle_offers(open, game, side);
    }
    rules::add_asides(open, game.field().ending(), side);
    return open;
  }

  wire::Preview ask(const rules::State& known, rules::Form& form) const final {
    const Game& game = known.as<Game>();
    require(!rules::is_over(game.field().ending()), "The game is over.");

    if (rules::is_aside(form.verb())) {
      wire::Preview preview =
          rules::ask_aside(game.field().ending(), battlefield_.side_names(), standing_of(game), form);
      if (has_hidden_movement(game.field()) && !preview.notes().empty()) {
        preview.add_warnings("That is only as far as you know. The game is scored on the truth.");
      }
      return preview;
    }
    return is_setting_up(game.field()) ? ask_set_up(battlefield_, game.field(), form) : ask_in_battle(game, form);
  }

  void apply(rules::State& state, rules::Form& form, rules::Dice& dice, rules::Journal& journal) const final {
    Game& game = state.as<Game>();
    Field& field = *game.mutable_field();

    if (rules::is_aside(form.verb())) {
      rules::apply_aside(*field.mutable_ending(), battlefield_.side_names(), standing_of(game), form, journal);
    } else {
      rules::play_on(*field.mutable_ending(), form.side());
      if (!is_setting_up(field)) {
        apply_in_battle(game, form, dice, journal);
      } else if (apply_set_up(battlefield_, field, form, journal)) {
        if (has_hidden_movement(field)) {
          part_enemies(battlefield_, field);
          spot(scene_of(battlefield_, game, journal));
        }
        begin_battle(game, dice, journal);
      }
    }

    if (rules::is_over(field.ending())) {
      end_battle(game);
    }

    // Even a move that finds nobody has shown where nobody is.
    if (has_hidden_movement(field)) {
      journal.forbid_undo();
      spot(scene_of(battlefield_, game, journal));
    }
  }

  wire::View view(const rules::State& known, rules::Audience audience) const final {
    const Game& game = known.as<Game>();
    wire::View view = view_without_figures(game, audience);
    for (const Figure& figure : game.field().figures()) {
      add_figure(view, game, figure);
    }
    add_cards(view, game);
    show_only_what_is_seen(view, battlefield_, game.field(), audience);
    return view;
  }

  rules::PackedView packed_view(const rules::State& known, rules::Audience audience, const rules::Prints& held,
                                rules::ViewMemo& memo) const final {
    const Game& game = known.as<Game>();
    if (has_hidden_movement(game.field())) {
      return {view(known, audience)};
    }

    const std::size_t parts = game.field().figures_size() + 1;
    rules::PackedView shown{.loose = view_without_figures(game, audience), .keeps_other_pieces = held.size() == parts};
    shown.prints.reserve(parts);
    rules::Facts facts;

    // False if the viewer holds the part already.
    const auto pack = [&](const auto& draw) {
      const rules::Print print = facts.print();
      const bool is_held = shown.keeps_other_pieces && held[shown.prints.size()] == print;
      shown.prints.push_back(print);
      if (!is_held) {
        shown.packed += memo.part(facts, draw);
      }
      facts.clear();
      return !is_held;
    };

    for (int index = 0; index < game.field().figures_size(); ++index) {
      const Figure& figure = game.field().figures(index);
      facts.add(figure);
      facts.add(game.sheets(index));
      add_facts_beyond_sheet(facts, game, figure);
      pack([&](wire::View& part) { add_figure(part, game, figure); });
    }

    add_facts_of_cards(facts, game);
    const bool has_cards = !facts.bytes().empty();
    shown.keeps_hands = !pack([&](wire::View& part) { add_cards(part, game); }) && has_cards;
    return shown;
  }

  wire::View headlines(const rules::State& state) const final {
    wire::View view = field_headlines(battlefield_, state.as<Game>().field());
    const rules::Progress now = progress(state);
    for (const Side side : rules::both_sides) {
      if (now.waits_for.at(side)) {
        view.add_waiting_for(side);
      }
    }
    return view;
  }

  wire::Sight look(const rules::State& known, PieceId piece) const final {
    return sight_of(battlefield_, known.as<Game>().field(), piece);
  }

  std::vector<rules::State> suppose_go(const rules::State& known, PieceId piece) const final {
    Game game = known.as<Game>();
    game.mutable_field()->set_turn(std::max(game.field().turn(), 1U));

    std::vector<rules::State> goes;
    for (Game& go : figure_of(game.field(), piece).gone() ? std::vector<Game>() : goes_in_battle(game, piece)) {
      goes.emplace_back(std::move(go));
    }
    return goes;
  }

  wire::PieceForm piece_form(const rules::State& state, const wire::ReadPiece& which) const final {
    Game game = state.as<Game>();
    return figure_form(battlefield_, *game.mutable_field(), which, editor_of(game));
  }

  void edit(rules::State& state, const wire::Edit& edit, rules::Journal& journal) const final {
    Game& game = state.as<Game>();
    edit_figure(scene_of(battlefield_, game, journal), edit, editor_of(game));
  }

  void settle(rules::State& state, rules::Dice& dice, rules::Journal& journal) const final {
    Game& game = state.as<Game>();
    const int turn = static_cast<int>(game.field().turn());
    require(turn <= battlefield_.numbers().turns, "It is turn {} already.", turn);

    if (has_hidden_movement(game.field()) && turn == 0 && !battlefield_.numbers().hidden_movement) {
      part_enemies(battlefield_, *game.mutable_field());
    }

    const Scene scene = scene_of(battlefield_, game, journal);
    follow_house_rule(scene);
    settle_battle(game, dice, journal);
    spot(scene);
    if (rules::is_over(game.field().ending())) {
      end_battle(game);
    }
  }

  void conclude(rules::State& state, const wire::Verdict& verdict, rules::Journal& journal) const final {
    Game& game = state.as<Game>();
    rules::apply_verdict(*game.mutable_field()->mutable_ending(), battlefield_.side_names(), standing_of(game), verdict,
                         journal);
    end_battle(game);
  }

  // A system with more secrets adds to these two.
  rules::State redact(const rules::State& state, rules::Audience audience) const override {
    rules::State known = state;
    Game& game = known.as<Game>();
    if (has_hidden_movement(game.field()) && audience != rules::Audience::all_seeing &&
        !rules::is_over(game.field().ending())) {
      hide_unseen(game, audience);
    }
    return known;
  }

  rules::State imagine(const rules::State& known, rules::Dice& dice) const override {
    rules::State whole = known;
    if (Field& field = *whole.as<Game>().mutable_field(); has_hidden_movement(field)) {
      imagine_unseen(battlefield_, field, dice);
    }
    return whole;
  }

 protected:
  FieldRules(const state::Scenario& scenario, const FieldNumbers& numbers) : battlefield_(scenario, numbers) {}

  // Ends `start`, once every figure has its sheet.
  rules::State open_set_up(Game game, rules::Journal& journal) const {
    follow_house_rule(scene_of(battlefield_, game, journal));
    journal.tell("turn", "Setting up");
    return rules::State(std::move(game));
  }

 private:
  virtual std::optional<Side> side_to_act(const Game& game) const = 0;
  virtual void begin_battle(Game& game, rules::Dice& dice, rules::Journal& journal) const = 0;
  virtual void add_battle_offers(std::vector<wire::Offer>& offers, const Game& game, Side side) const = 0;
  virtual wire::Preview ask_in_battle(const Game& game, rules::Form& form) const = 0;
  virtual void apply_in_battle(Game& game, rules::Form& form, rules::Dice& dice, rules::Journal& journal) const = 0;

  virtual wire::View view_without_figures(const Game& game, rules::Audience audience) const = 0;

  // Adds its piece and its data sheet. Whatever they show of the game, other than the figure and its own Sheet, must
  // be among the further facts.
  virtual void add_figure(wire::View& view, const Game& game, const Figure& figure) const = 0;
  virtual void add_facts_beyond_sheet(rules::Facts& /*facts*/, const Game& /*game*/, const Figure& /*figure*/) const {}

  // Likewise, for a system whose cards are costly to draw with the rest of the view. It must add all the hands.
  virtual void add_cards(wire::View& /*view*/, const Game& /*game*/) const {}
  virtual void add_facts_of_cards(rules::Facts& /*facts*/, const Game& /*game*/) const {}

  // The game has a result: clears the step that was waiting.
  virtual void end_battle(Game& game) const = 0;

  virtual std::vector<Game> goes_in_battle(const Game& game, PieceId piece) const = 0;
  virtual SheetEditor editor_of(Game& game) const = 0;
  virtual void settle_battle(Game& game, rules::Dice& dice, rules::Journal& journal) const = 0;

  virtual Losses losses(const Game& game) const = 0;

  // With hidden movement. Takes off a remembered sheet whatever held only for the go in which it was seen.
  virtual void put_at_rest(typename Game::Sheet& remembered, const typename Game::Sheet& now) const = 0;
  // Takes out of the waiting step whatever would tell another audience than the acting side of unseen pieces.
  virtual void hide_progress(Game& /*known*/) const {}

  void hide_unseen(Game& game, rules::Audience audience) const {
    for (const PieceId id : redact_field(*game.mutable_field(), audience)) {
      typename Game::Sheet remembered;
      rules::parse_into(remembered, enemys_memory(game.field(), id).sheet());
      auto& sheet = sheet_in(game, figure_of(game.field(), id));
      put_at_rest(remembered, sheet);
      sheet = std::move(remembered);
    }

    if (const auto acting = side_to_act(game); acting && !rules::knows_secrets_of(audience, *acting)) {
      hide_progress(game);
    }
  }

  wire::Result standing_of(const Game& game) const { return standing(battlefield_, game.field(), losses(game)); }

  Battlefield battlefield_;
};

// The same, for a system that works on a Battle and a Play. Its `Numbers` have a `field`.
template <typename Game, typename Numbers>
class BattleRules : public FieldRules<Game> {
 public:
  BattleRules(const state::Scenario& scenario, const Numbers& numbers)
      : FieldRules<Game>(scenario, numbers.field), numbers_(numbers) {}

  const Numbers& numbers() const { return numbers_; }

  Battle<Game, Numbers> battle_of(const Game& game) const { return {this->battlefield(), numbers_, game}; }

 protected:
  Play<Game, Numbers> play_of(Game& game, rules::Dice& dice, rules::Journal& journal) const {
    return {this->battlefield(), numbers_, game, dice, journal};
  }

 private:
  Numbers numbers_;
};

}  // namespace sandtable::skirmish
