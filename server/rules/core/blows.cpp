#include "rules/core/blows.hpp"

namespace sandtable::rules {

state::Blow make_blow(Party attacker, Party target, const Attack& attack, Point at, bool killed) {
  state::Blow blow;
  blow.set_side(attacker.side);
  blow.set_actor(attacker.piece);
  blow.set_target_side(target.side);
  blow.set_target(target.piece);
  blow.set_weapon(std::string(attack.weapon));
  blow.set_unit(std::string(attack.unit));
  blow.set_chance(attack.chance);
  blow.set_expected_loss(attack.expected_loss);
  blow.set_hit(attack.hit);
  blow.set_loss(attack.loss);
  blow.set_killed(killed);
  *blow.mutable_at() = to_wire(at);
  return blow;
}

}  // namespace sandtable::rules
