#include "client/terminal/play/ending.hpp"

#include "client/terminal/draw/status.hpp"
#include "common/dice_proof.hpp"
#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

void print_check(const DiceChecked& checked, const Screen& screen) {
  if (checked.entered + checked.without_seed == 0) {
    screen.print(fmt::format("The dice check out: the seed gives all {}, among them the {} that you were shown.",
                             counted(checked.rolls, "roll"), checked.shown));
    return;
  }

  screen.print(fmt::format("Not all the dice can be checked. The seed gives {}.", counted(checked.rolls, "roll")));
  if (checked.entered > 0) {
    screen.print(counted(checked.entered, "roll was", "rolls were") +
                 " made on a real table, and entered by the umpire.");
  }
  if (checked.without_seed > 0) {
    screen.print(counted(checked.without_seed, "roll was", "rolls were") +
                 " made before the game was imported, from a seed left behind.");
  }
}

}  // namespace

void close_game(Session& session, std::span<const std::string> seed_hashes, const Screen& screen) {
  screen.print(draw_result(session.game()));

  wire::Request request;
  request.mutable_read_proof();
  wire::Proof proof;
  try {
    proof = session.call(request).proof();
  } catch (const Refused& refusal) {
    if (session.game().campaign.game().empty()) {
      throw;
    }
    screen.print(refusal.what());
    return;
  }

  try {
    print_check(check_dice(proof, seed_hashes.front(), session.game().log, seed_hashes.subspan(1)), screen);
  } catch (const Refusal& fault) {
    refuse("The dice do not check out. {}", fault.what());
  }
}

}  // namespace sandtable::terminal
