#pragma once

#include <set>

#include "bots/bots.hpp"
#include "rules/support/invasion.hpp"
#include "rules/systems.hpp"

namespace sandtable::tests {

// A position on the square island, and what a bot does in it.
class BotInvasion : public Invasion {
 public:
  using Invasion::Invasion;

  rules::State known_to(rules::Side side) const { return rules().redact(last_step().state, rules::audience_of(side)); }

  wire::Order choice_of(std::string_view bot, const bots::Charge& charge, std::uint64_t seed = 1) const {
    bots::Random random(seed);
    return bots::make_bot(bot, rules::find_system("island"), rules())->choose(known_to(charge.side), charge, random);
  }

  // What the scripted bot orders, as a player would type it: "move Grey 1 C4".
  std::string scripted(const bots::Charge& charge, std::uint64_t seed = 1) {
    const wire::Order chosen = choice_of("scripted", charge, seed);
    const wire::Advice advice = rules::advise(rules(), last_step().state, chosen);

    std::string line = chosen.verb();
    if (chosen.piece() != 0) {
      line += " " + game().divisions(static_cast<int>(chosen.piece()) - 1).name();
    }
    for (const wire::Blank& blank : advice.blanks()) {
      for (const wire::Option& option : blank.options()) {
        if (option.answer().SerializeAsString() == chosen.answers(0).SerializeAsString()) {
          line += " " + option.label();
        }
      }
    }
    return advice.has_preview() ? line : "refused: " + advice.refusal();
  }

  // All that it orders with many seeds.
  std::set<std::string> all_scripted(const bots::Charge& charge) {
    std::set<std::string> lines;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
      lines.insert(scripted(charge, seed));
    }
    return lines;
  }
};

inline const bots::Charge all_of_grey{0};
inline const bots::Charge all_of_brown{1};

}  // namespace sandtable::tests
