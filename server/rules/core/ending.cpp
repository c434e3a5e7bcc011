#include "rules/core/ending.hpp"

#include "common/refusal.hpp"
#include "rules/core/parts.hpp"

namespace sandtable::rules {
namespace {

constexpr std::string_view concede_verb = "concede";
constexpr std::string_view score_now_verb = "score-now";
constexpr std::string_view play_on_verb = "play-on";

bool has_offered(const state::Ending& ending, Side side) {
  return ending.has_offered_by() && ending.offered_by() == side;
}

std::string headline_of(const wire::Result& result, const SideNames& names) {
  return result.has_winner() ? fmt::format("{} wins", names.at(result.winner())) : "A draw";
}

}  // namespace

void add_asides(std::vector<wire::Offer>& offers, const state::Ending& ending, Side side) {
  const auto add = [&](std::string_view verb, const char* label) {
    offers.push_back(make_offer(wire::OFFER_KIND_ASIDE, verb, label, side, 0, token_of({ending.has_offered_by()})));
    offers.back().set_answers_notice(ending.has_offered_by() && verb != concede_verb);
  };

  if (has_offered(ending, side)) {
    add(play_on_verb, "Withdraw the offer to score");
  } else if (ending.has_offered_by()) {
    add(score_now_verb, "Agree to score the game now");
    add(play_on_verb, "Play on");
  } else {
    add(score_now_verb, "Offer to score the game now");
  }
  add(concede_verb, "Concede");
}

bool is_aside(std::string_view verb) {
  return verb == concede_verb || verb == score_now_verb || verb == play_on_verb;
}

wire::Preview ask_aside(const state::Ending& ending, const SideNames& names, const wire::Result& standing,
                        const Form& form) {
  require(form.actor() == 0, "That order is the whole side's, and names no piece.");
  const std::string& enemy = names[enemy_of(form.side())];
  wire::Preview preview;

  if (form.verb() == concede_verb) {
    preview.set_title(fmt::format("Concede for {}?", names[form.side()]));
    preview.add_warnings(fmt::format("The game ends at once, and {} wins.", enemy));
    preview.set_action("Concede");
    preview.set_confirm(true);
  } else if (form.verb() == score_now_verb) {
    require(!has_offered(ending, form.side()), "You have already offered, and {} has yet to answer.", enemy);
    preview.set_title("Score the game now?");
    preview.set_subtitle(ending.has_offered_by() ? "This ends the game" : fmt::format("{} must agree", enemy));
    preview.add_notes(fmt::format("{} as it stands: {}.", headline_of(standing, names), standing.reason()));
    preview.set_action(ending.has_offered_by() ? "Agree" : "Offer");
    preview.set_confirm(true);
  } else {
    require(ending.has_offered_by(), "Nobody has offered to score the game now.");
    preview.set_title("Play on");
    preview.set_action("Play on");
  }
  return preview;
}

void apply_aside(state::Ending& ending, const SideNames& names, wire::Result standing, const Form& form,
                 Journal& journal) {
  const Side side = form.side();

  if (form.verb() == concede_verb) {
    standing.set_winner(enemy_of(side));
    standing.set_reason(fmt::format("{} concedes.", names[side]));
    declare_result(ending, names, std::move(standing), journal);
  } else if (form.verb() == play_on_verb) {
    ending.clear_offered_by();
    journal.tell("note", fmt::format("{} will play on", names[side])).side(side);
  } else if (ending.has_offered_by()) {
    standing.set_reason(fmt::format("Scored by agreement: {}.", standing.reason()));
    declare_result(ending, names, std::move(standing), journal);
  } else {
    ending.set_offered_by(side);
    journal.tell("note", fmt::format("{} offers to score the game now", names[side])).side(side);
  }
}

void apply_verdict(state::Ending& ending, const SideNames& names, wire::Result standing, const wire::Verdict& verdict,
                   Journal& journal) {
  require(!is_over(ending), "The game is over. Rewind it to give another result.");
  require(verdict.winner() < names.size(), "There is no side {}.", verdict.winner());

  if (verdict.by_score()) {
    journal.tell("umpire", "The umpire scores the game now");
    standing.set_reason(fmt::format("Scored by the umpire: {}.", standing.reason()));
  } else {
    journal.tell("umpire", "The umpire declares a result");
    standing.set_reason("Declared by the umpire.");
    standing.clear_winner();
    if (verdict.has_winner()) {
      standing.set_winner(verdict.winner());
    }
  }
  declare_result(ending, names, std::move(standing), journal);
}

void play_on(state::Ending& ending, Side side) {
  if (has_offered(ending, enemy_of(side))) {
    ending.clear_offered_by();
  }
}

void declare_result(state::Ending& ending, const SideNames& names, wire::Result result, Journal& journal) {
  result.set_headline(headline_of(result, names));
  journal.tell("result", result.headline()).detail(result.reason());
  journal.forbid_undo();

  ending.clear_offered_by();
  *ending.mutable_result() = std::move(result);
}

void show_ending(wire::View& view, const state::Ending& ending, const SideNames& names) {
  if (ending.has_offered_by()) {
    view.set_notice(fmt::format("{} offers to score the game now.", names.at(ending.offered_by())));
  }

  if (is_over(ending)) {
    *view.mutable_result() = ending.result();
    view.set_stage(ending.result().headline());
    view.set_prompt(fmt::format("{}. {}", ending.result().headline(), ending.result().reason()));
  }
}

wire::SideResult side_result(int points, int strength_lost, int strength_at_start) {
  wire::SideResult result;
  result.set_points(points);
  result.set_strength_lost(strength_lost);
  result.set_strength_at_start(strength_at_start);
  if (strength_at_start > 0) {
    result.set_percent_lost((strength_lost * 100 + strength_at_start / 2) / strength_at_start);
  }
  return result;
}

}  // namespace sandtable::rules
