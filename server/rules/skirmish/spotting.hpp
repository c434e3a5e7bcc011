#pragma once

#include <functional>
#include <string>
#include <vector>

#include "rules/skirmish/knowledge.hpp"
#include "rules/skirmish/pairs_in_view.hpp"

// Keeps the field's knowledge up to date. Without hidden movement, none of this does anything.
namespace sandtable::skirmish {

// A game of any system, as far as looking and moving need it.
struct Scene {
  const Battlefield& battlefield;
  Field& field;
  rules::Journal& journal;
  // A figure's data sheet, serialised.
  std::function<std::string(PieceId)> sheet_of;
};

template <typename Game>
Scene scene_of(const Battlefield& battlefield, Game& game, rules::Journal& journal) {
  return {battlefield, *game.mutable_field(), journal,
          [&game](PieceId id) { return game.sheets(static_cast<int>(id) - 1).SerializeAsString(); }};
}

// Gathers the sightings of one deed, so that they can be told after it. Only for a field with hidden movement.
class Spotter {
 public:
  explicit Spotter(const Scene& scene);

  void look();
  // Tells of those that any look has found, and that were unseen at first.
  void announce() const;

 private:
  // By the figure's index.
  struct Finds {
    std::vector<bool> at_first;
    std::vector<bool> since;
  };

  std::vector<std::string> names_found(const Finds& finds, Side side) const;

  const Scene& scene_;
  Finds by_enemy_;
  Finds by_all_;
};

// Everyone looks, and the new sightings are told.
void spot(const Scene& scene);

// The enemy sees the attacker for the rest of this go, unless he moves. `openly` if his own side can tell that.
void expose_attacker(const Scene& scene, PieceId attacker, bool openly = true);
bool is_exposed(const Field& field, PieceId id);

// Starts or stops keeping knowledge, as the house rule now says, and has everyone look.
void follow_house_rule(const Scene& scene);

// The umpire has changed the figure, and nobody saw him do it. True if he changed who is in the battle, which all
// are told, since the cards and the seats show it.
bool note_edit(const Scene& scene, PieceId id, const Figure& before);

}  // namespace sandtable::skirmish
