#include "rules/core/umpiring.hpp"

#include "common/text.hpp"

namespace sandtable::rules {
namespace {

constexpr std::string_view umpire_role = "umpire";

void require_running(const Rules& rules, const State& state) {
  require(rules.progress(state).result == nullptr, "The game is over. Rewind it to change anything.");
}

Step umpires_step(State state, const Dice& dice, Journal& journal, const std::string& reason) {
  journal.forbid_undo();
  Step step = step_of(std::move(state), dice, journal);

  std::uint32_t not_told = everyone;
  for (state::Told& told : step.told) {
    if (told.event().role() == umpire_role) {
      // A version that the umpire himself is not told is for those who cannot see the subject.
      told.mutable_event()->set_reason(is_told_to(told, Audience::all_seeing) ? reason : "");
      not_told &= ~told.audiences();
    }
  }

  if (not_told != 0) {
    journal.tell_audiences(not_told, umpire_role, "The umpire changes something that you cannot see");
    step.told.insert(step.told.begin(), std::move(journal.take_told().front()));
  }
  return step;
}

void require_sound(const Rules& rules, const State& state) {
  try {
    rules.check(state);
  } catch (const BrokenInvariant& broken) {
    refuse("That would break the game, in which {}.", broken.rule());
  }
}

// "Rifle: 80 to 60".
std::vector<std::string> changes_between(const HouseValues& before, const HouseValues& after) {
  const std::vector<wire::HouseRule> were = before.describe();
  const std::vector<wire::HouseRule> are = after.describe();

  std::vector<std::string> changes;
  for (std::size_t index = 0; index < are.size(); ++index) {
    const wire::HouseRule& rule = are[index];
    if (rule.value() != were[index].value()) {
      require(!rule.fixed_in_play(), "{} cannot be changed once the game has begun.", in_quotes(rule.label()));
      changes.push_back(fmt::format("{}: {} to {}", rule.label(), were[index].value(), rule.value()));
    }
  }
  return changes;
}

}  // namespace

Step edit_piece(const Rules& rules, const State& state, const wire::Edit& edit, const std::string& reason, Dice dice) {
  require_running(rules, state);

  State next = state;
  Journal journal;
  rules.edit(next, edit, journal);
  rules.settle(next, dice, journal);
  require_sound(rules, next);
  return umpires_step(std::move(next), dice, journal, reason);
}

Step give_verdict(const Rules& rules, const State& state, const wire::Verdict& verdict, const std::string& reason) {
  State next = state;
  Journal journal;
  rules.conclude(next, verdict, journal);
  return umpires_step(std::move(next), Dice(nullptr), journal, reason);
}

Step change_rules(const Rules& rules, const State& state, const HouseValues& before, const HouseValues& after,
                  const std::string& reason, Dice dice) {
  require_running(rules, state);
  const std::vector<std::string> changes = changes_between(before, after);
  require(!changes.empty(), "The game already plays by those rules.");

  State next = state;
  Journal journal;
  journal
      .tell(umpire_role, fmt::format("The umpire changes {}", counted(static_cast<int>(changes.size()), "house rule")))
      .detail(fmt::format("{}", fmt::join(changes, "; ")));
  rules.settle(next, dice, journal);
  require_sound(rules, next);
  return umpires_step(std::move(next), dice, journal, reason);
}

}  // namespace sandtable::rules
