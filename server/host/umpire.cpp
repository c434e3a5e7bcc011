#include <numeric>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "host/committing.hpp"
#include "host/orders.hpp"
#include "host/requests.hpp"
#include "host/rewind.hpp"
#include "host/watching.hpp"
#include "rules/core/umpiring.hpp"

namespace sandtable::host {
namespace {

void require_umpire(bool is_he) {
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, is_he, "Only the umpire can do that.");
}

// An act that leaves the pieces alone.
wire::Event& proclaim(Change& change, std::string text, const std::string& reason) {
  change.note(stored::ENTRY_KIND_UMPIRE);
  wire::Event& event = change.tell(rules::everyone, "umpire", std::move(text));
  event.set_reason(reason);
  return event;
}

void halt_game(Change& change, wire::Halt halt, const std::string& reason) {
  constexpr std::array<std::string_view, 3> verbs{"resumes", "pauses", "adjourns"};
  constexpr std::array<std::string_view, 3> states{"running", "paused", "adjourned"};
  require(wire::Halt_IsValid(halt), "That is no way to halt a game.");
  require(halt != change.conduct().halt(), "The game is {} already.", states.at(halt));

  change.conduct().set_halt(halt);
  change.conduct().set_halt_reason(halt == wire::HALT_UNSPECIFIED ? "" : reason);
  proclaim(change, fmt::format("The umpire {} the game", verbs.at(halt)), reason);
}

std::string duration_in_words(std::uint32_t seconds) {
  constexpr std::pair<std::uint32_t, std::string_view> units[] = {{86'400, "day"}, {3'600, "hour"}, {60, "minute"}};
  for (const auto& [length, name] : units) {
    if (seconds % length == 0) {
      return counted(static_cast<int>(seconds / length), name);
    }
  }
  return counted(static_cast<int>(seconds), "second");
}

void set_clock(Change& change, const wire::Clock& clock, const std::string& reason) {
  change.agenda.clear_timer();
  if (clock.seconds() == 0) {
    require(change.conduct().has_clock(), "No clock is set.");
    change.conduct().clear_clock();
    proclaim(change, "The umpire takes the clock away", reason);
    return;
  }

  require(clock.seconds() >= limits::least_clock_seconds && clock.seconds() <= limits::clock_seconds,
          "The clock can allow from {} to {}.", duration_in_words(limits::least_clock_seconds),
          duration_in_words(limits::clock_seconds));
  *change.conduct().mutable_clock() = clock;
  proclaim(change, fmt::format("The umpire allows {} for each go", duration_in_words(clock.seconds())), reason)
      .set_detail(clock.bot_steps_in() ? "Then the computer finishes it" : "");
}

void step_in(Change& change, rules::Step step) {
  change.take(stored::ENTRY_KIND_UMPIRE, std::move(step));
  change.intervene();
}

void require_no_roll_wanted(const Game& game) {
  require(!game.awaits_dice(), "Finish the roll that the table is waiting for first.");
}

void change_house_rules(Change& change, store::Reader& reader, const wire::ChangeRules& asked,
                        const std::string& reason) {
  const Game& game = change.game;
  require_no_roll_wanted(game);
  require(asked.settings_size() <= limits::settings_in_request, "{} house rules at most can be changed at once.",
          limits::settings_in_request);

  const rules::HouseValues before = read_house_values(reader, game);
  rules::HouseValues after = before;
  for (const wire::Setting& setting : asked.settings()) {
    after.set(setting.name(), setting.value());
  }

  change.revise_rules(reader.scenario(game.record.key), after);
  step_in(change, rules::change_rules(*change.new_rules, game.now.state, before, after, reason, change.dice()));
}

void roll_freely(Change& change, const wire::FreeRoll& asked, const std::string& reason) {
  require(asked.dice() >= 1 && asked.dice() <= limits::dice_in_free_roll, "A free roll is of 1 to {} dice.",
          limits::dice_in_free_roll);
  require(asked.sides() >= 2 && asked.sides() <= limits::sides_in_free_roll, "A die can have 2 to {} sides.",
          limits::sides_in_free_roll);

  rules::Dice dice = change.dice();
  std::vector<int> values(asked.dice());
  std::ranges::generate(values, [&] { return dice.roll(static_cast<int>(asked.sides()), "for the umpire"); });
  change.note(stored::ENTRY_KIND_UMPIRE);
  change.entry.mutable_rolls()->Add(dice.rolls().begin(), dice.rolls().end());

  const std::uint32_t shown_to = asked.secret() ? rules::bit_of(rules::Audience::all_seeing) : rules::everyone;
  wire::Event& event =
      change.tell(shown_to, "umpire",
                  fmt::format("The umpire rolls {}d{}{}: {}", asked.dice(), asked.sides(),
                              asked.secret() ? " in secret" : "", std::reduce(values.begin(), values.end())));
  event.set_detail(values.size() > 1 ? fmt::format("{}", fmt::join(values, " + ")) : "");
  event.set_reason(reason);
  *event.mutable_rolls() = change.entry.rolls();

  if (asked.secret()) {
    change.tell(rules::everyone & ~shown_to, "umpire", "The umpire rolls in secret");
  }
}

void use_real_dice(Change& change, bool real, const std::string& reason) {
  require(real != change.conduct().real_dice(), "The dice are {} already.", real ? "the umpire's" : "the server's");
  change.conduct().set_real_dice(real);
  proclaim(change, real ? "The umpire will roll real dice" : "The umpire leaves the dice to the server", reason);

  if (change.game.awaits_dice()) {
    // Far more than any order rolls.
    constexpr std::size_t rolls_left_to_server = 100'000;
    enter_rolls(change, std::vector<std::uint32_t>(rolls_left_to_server, 0));
  }
}

void enter_real_roll(Change& change, const wire::EnterRoll& roll) {
  const wire::RollWanted& wanted = change.game.agenda.items.awaited().for_umpire();
  require_or(wire::REFUSAL_CODE_STALE, change.game.awaits_dice() && wanted.number() == roll.number(),
             "The table is no longer waiting for that roll.");
  require(roll.value() <= wanted.sides(), "That roll is from 1 to {}, not {}.", wanted.sides(), roll.value());
  enter_rolls(change, {roll.value()});
}

void carry_out(Change& change, store::Reader& reader, rules::Audience eyes, const wire::UmpireAct& act) {
  const Game& game = change.game;
  const std::string& reason = act.reason();
  require(act.has_rewind() || !game.standing().finished(), "The game is over. Rewind it to change anything.");

  switch (act.act_case()) {
    case wire::UmpireAct::kHalt:
      return halt_game(change, act.halt(), reason);
    case wire::UmpireAct::kVerdict:
      change.agenda.clear_awaited();
      return step_in(change, rules::give_verdict(*game.rules, game.now.state, act.verdict(), reason));
    case wire::UmpireAct::kClock:
      return set_clock(change, act.clock(), reason);
    case wire::UmpireAct::kEdit:
      require_no_roll_wanted(game);
      return step_in(change, rules::edit_piece(*game.rules, game.now.state, act.edit(), reason, change.dice()));
    case wire::UmpireAct::kChangeRules:
      return change_house_rules(change, reader, act.change_rules(), reason);
    case wire::UmpireAct::kRewind:
      return rewind_to(change, reader, rewind_target(reader, game, eyes, act.rewind().to_update()), "The umpire takes",
                       reason);
    case wire::UmpireAct::kFreeRoll:
      return roll_freely(change, act.free_roll(), reason);
    case wire::UmpireAct::kRealDice:
      return use_real_dice(change, act.real_dice(), reason);
    case wire::UmpireAct::kEnterRoll:
      return enter_real_roll(change, act.enter_roll());
    case wire::UmpireAct::ACT_NOT_SET:
      break;
  }
  throw CodedRefusal(wire::REFUSAL_CODE_MALFORMED, "The request names no act that this server knows.");
}

}  // namespace

void serve(Club& club, const Call& call, const wire::UmpireAct& asked) {
  wire::UmpireAct act = asked;
  act.set_reason(checked_reason(asked.reason()));

  change_once(club, call, act.id(), [&club, call, act](Change& change) {
    require_umpire(is_umpire(change.game.record, change.author.member));
    refusing_as(wire::REFUSAL_CODE_ILLEGAL,
                [&] { carry_out(change, club.store.read(), call.visitor().viewer.audience, act); });
  });
}

void serve(Club& /*club*/, const Call& call, const wire::ReadPiece& read) {
  const Game& game = watched_room(call).game();
  require_umpire(call.visitor().viewer.umpire);
  call.answer(&wire::Reply::mutable_piece_form,
              refusing_as(wire::REFUSAL_CODE_ILLEGAL, [&] { return game.rules->piece_form(game.now.state, read); }));
}

void serve(Club& club, const Call& call, const wire::WeighRewind& weigh) {
  const Game& game = watched_room(call).game();
  const Viewer& viewer = call.visitor().viewer;

  // Without an umpire, a player weighs what he may propose.
  require_umpire(viewer.umpire || (!viewer.seats.empty() && !has_umpire(game.record)));

  store::Reader& reader = club.store.read();
  const stored::Entry target = rewind_target(reader, game, viewer.audience, weigh.to_update());

  // Whoever's eyes he has borrowed, the umpire is warned of all that either side has seen.
  const rules::Audience audience = viewer.umpire ? rules::Audience::all_seeing : viewer.audience;
  call.answer(&wire::Reply::mutable_rewind_cost, rewind_cost(reader, game, audience, target));
}

}  // namespace sandtable::host
