#pragma once

#include <functional>
#include <string_view>

#include "rules/core/blows.hpp"
#include "rules/core/dice.hpp"
#include "rules/core/parts.hpp"
#include "rules/skirmish/battlefield.hpp"

// The steps of one man's shot at another that are the same in every system. The sums are each system's own.
namespace sandtable::skirmish {

using ChanceToHit = std::function<rules::Sum(const Figure& target)>;

// The target as the option of a blank: his chance of being hit, or why he cannot be fired at.
rules::Option target_option(const Battlefield& battlefield, const Figure& firer, const Figure& target,
                            const ChanceToHit& chance);

PieceId read_target(const Battlefield& battlefield, const Field& field, const Figure& firer, rules::Form& form,
                    const ChanceToHit& chance);

// Completes the preview of a shot. `strength` is the target's: "CE 80".
void show_aim(wire::Preview& preview, const Battlefield& battlefield, const Figure& firer, const Figure& target,
              std::string_view strength);

bool roll_to_hit(const Field& field, const Figure& firer, const Figure& target, const rules::Sum& chance,
                 rules::Dice& dice, rules::Journal& journal);

// Once the target has taken the loss.
void count_blow(const Field& field, rules::Journal& journal, const Figure& attacker, const Figure& target,
                const rules::Attack& attack);

// A reaction test. If he fails he is down, and the log says that he does the `failing`: "falls on his back".
bool keeps_nerve(const Field& field, Figure& man, const rules::Sum& level, std::string_view failing, rules::Dice& dice,
                 rules::Journal& journal);

// A man who is down takes the pose if he passes.
void test_recovery(const Field& field, Figure& man, int chance, Pose recovered, rules::Dice& dice,
                   rules::Journal& journal);

}  // namespace sandtable::skirmish
