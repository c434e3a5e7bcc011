#include "client/terminal/play/ending.hpp"

#include "client/terminal/draw/status.hpp"
#include "common/dice_proof.hpp"
#include "common/text.hpp"

namespace sandtable::terminal {

void close_game(Session& session, const std::string& first_seed_hash, const Screen& screen) {
  screen.print(draw_result(session.game()));

  wire::Request request;
  request.mutable_read_proof();
  const wire::Proof proof = session.call(request).proof();

  try {
    const DiceChecked checked = check_dice(proof, first_seed_hash, session.game().log);
    screen.print(fmt::format("The dice check out: the seed gives all {}, among them the {} that you were shown.",
                             counted(checked.rolls, "roll"), checked.shown));
  } catch (const Refusal& fault) {
    refuse("The dice do not check out. {}", fault.what());
  }
}

}  // namespace sandtable::terminal
