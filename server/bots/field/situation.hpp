#pragma once

#include <array>
#include <vector>

#include "bots/core/bot.hpp"
#include "bots/field/survey.hpp"
#include "rules/skirmish/figures.hpp"

namespace sandtable::bots::field {

// What each system reads from a piece's data sheet.
struct Mettle {
  // As in Circumstances.
  int weapon = 0;

  // The share of its strength that it has left, and of its usual fire.
  double strength = 1;
  double firepower = 1;

  // One move at its fastest, and how many it can expect to make in a turn.
  Length pace = 0;
  double moves_a_turn = 1;

  // The turns that are still to come for it, in whole and in part.
  double turns_left = 0;

  // The moves that it could make at once.
  int moves_now = 0;
};

// A piece that is in the battle, or was when it was last seen.
struct Fighter : Mettle {
  const state::Figure* figure = nullptr;
  terrain::Place place;
  int pose = 0;
  bool is_down = false;

  // It is only where it was last seen, and is no target.
  bool is_lost = false;

  // How much more than another it is worth hitting.
  double priority = 1;

  PieceId id() const { return figure->id(); }
  double moves_left() const { return moves_a_turn * turns_left; }
};

// A game as a bot sizes it up.
class Situation {
 public:
  // `mettle_of` takes a figure. The field must outlive this.
  Situation(const Survey& survey, const state::Field& field, const auto& mettle_of) : survey_(survey), field_(field) {
    for (const state::Figure& figure : field.figures()) {
      if (!figure.gone() || (figure.unseen() && figure.has_last_seen_in_turn())) {
        add(figure, mettle_of(figure));
      }
    }
  }

  const Survey& survey() const { return survey_; }
  const state::Field& field() const { return field_; }
  const std::vector<Fighter>& side(Side side) const { return sides_.at(side); }
  const std::vector<Fighter>& enemies_of(const Fighter& fighter) const {
    return side(rules::enemy_of(fighter.figure->side()));
  }

  // For a piece that is on the table.
  const Fighter& fighter(PieceId id) const;

  int objectives() const { return survey_.battlefield.table().objectives_size(); }

  bool is_in(int objective, const Fighter& fighter) const;

  // The victory points that hang on the piece: those of the objective that it is in, shared with its friends there.
  double stake_in(const Fighter& fighter) const;

  // Whether a base there would overlap a piece's.
  bool is_taken(const terrain::Place& place) const;

  // The objective that the piece should make for, with the side's pieces shared out among them. Nothing if it can
  // reach none.
  std::optional<int> objective_of(const Fighter& fighter) const;

  // The side's chance of winning, as far as can be told from strength and position.
  double worth(Side side) const;

 private:
  // A piece's part in the contest for one objective.
  struct Bid {
    // From 0 to 1: how sure it is to be there by the end.
    double arrival = 0;

    // How much it would like to go there, before anyone else is counted.
    double appeal = 0;
  };

  void add(const state::Figure& figure, const Mettle& mettle);
  void work_out_bids(Side side) const;
  const Bid& bid(Side side, std::size_t fighter, int objective) const;

  // By objective: the strength that the side can be expected to bring to it.
  std::vector<double> expected_strength(Side side) const;

  std::vector<int> share_out(Side side) const;

  const Survey& survey_;
  const state::Field& field_;
  std::array<std::vector<Fighter>, 2> sides_;

  // By side. Many decisions need neither, so they are worked out when first asked for.
  mutable std::array<std::vector<Bid>, 2> bids_;
  mutable std::array<std::vector<int>, 2> objectives_;
};

// The turns after this one.
int turns_to_come(const skirmish::Battlefield& battlefield, const state::Field& field);

}  // namespace sandtable::bots::field
