#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "rules/core/form.hpp"
#include "rules/core/journal.hpp"
#include "rules/skirmish/battlefield.hpp"

namespace sandtable::skirmish {

// How far a piece may go with one order.
struct Stride {
  // Of one move.
  Length allowance = 0;

  // How many moves it has left.
  int moves = 1;

  // It has its whole activation left, and may spend that to cross something that it touches.
  bool may_clamber = false;

  // Two moves may be pooled, and no more: the work of drawing a reach grows faster than its area.
  Length reach() const { return allowance * std::min(moves, 2); }
};

struct Move {
  PieceId piece = 0;
  terrain::Route route;

  // How many of the stride's moves it uses. Clambering uses them all.
  int moves = 1;

  Point end() const { return route.points.back(); }
};

struct Mover {
  PieceId piece = 0;
  Stride stride;
};

// Among the pieces that its side knows of.
terrain::Walker walker_for(const Battlefield& battlefield, const Field& field, const Figure& figure, Length allowance);
// Among all that are there, to ask where it can stand.
terrain::Walker walker_among_all(const Battlefield& battlefield, const Field& field, const Figure& figure);

std::optional<Move> find_move(const Battlefield& battlefield, const Field& field, const Figure& figure,
                              const Stride& stride, Point to);

// The cheapest move that leaves the figure touching the enemy.
std::optional<Move> find_move_to_contact(const Battlefield& battlefield, const Field& field, const Figure& figure,
                                         const Stride& stride, const Figure& enemy);

// Asks where to. A point on an enemy's base means into contact with him.
Move read_move(const Battlefield& battlefield, const Field& field, const Figure& figure, const Stride& stride,
               rules::Form& form);

// The leader's move, then those of the others, who keep their places beside him as nearly as they can.
// None of them makes more moves than he does, and one who can get no nearer is left out.
std::vector<Move> follow(const Battlefield& battlefield, const Field& field, const Move& lead,
                         const std::vector<Mover>& others);

// Adds the route and the piece's ghost at its end.
void show_move(wire::Preview& preview, const Move& move, std::string label = {});

// "4.5 in".
std::string cost_text(const Move& move);

// The figure at the end of the move, facing the way that it came.
Figure moved(Figure figure, const Move& move);

// The nearest point to where the walker is at which it could stand, in the same building or outside like itself.
std::optional<Point> free_spot_near(const Battlefield& battlefield, const terrain::Walker& walker);
// The figure at such a point, clear of seen and unseen alike, or failing that anywhere on the table that it can stand.
Figure moved_to_free_ground(const Battlefield& battlefield, const Field& field, Figure figure);

// It is in a building with a flat roof, or on that roof.
bool can_climb(const Battlefield& battlefield, const Figure& figure);

// The figure as it would be after going up or down. Refuses if it cannot.
Figure read_climb(const Battlefield& battlefield, const Field& field, const Figure& figure);

// "Fleet climbs on to the roof".
std::string climb_text(const Figure& climbed);

}  // namespace sandtable::skirmish
