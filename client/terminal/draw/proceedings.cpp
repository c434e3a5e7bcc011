#include "client/terminal/draw/proceedings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/terminal/draw/deadlines.hpp"
#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

Line halt_line(const wire::Proceedings& proceedings) {
  const std::string& reason = proceedings.halt_reason();
  return Line(fmt::format("The game is {}{}", proceedings.halt() == wire::HALT_ADJOURNED ? "adjourned" : "paused",
                          reason.empty() ? "." : ": " + reason),
              Style::warning);
}

Lines roll_lines(const wire::RollWanted& roll, bool to_umpire) {
  std::vector<std::string> parts = {roll.order()};
  parts.insert(parts.end(), roll.so_far().begin(), roll.so_far().end());
  parts.push_back(roll.purpose());
  std::erase(parts, "");

  Lines lines = {Line("Waiting for the umpire's dice", Style::warning)
                     .add(parts.empty() ? "." : fmt::format(": {}.", fmt::join(parts, "; ")))};
  if (to_umpire) {
    lines.emplace_back(fmt::format("Type \"umpire enter\" and a number from 1 to {}, or \"auto\".", roll.sides()));
  }
  return lines;
}

Line clock_line(const wire::Clock& clock) {
  return Line(fmt::format("Each go has {}{}.", counted(static_cast<int>(clock.seconds()), "second"),
                          clock.bot_steps_in() ? ", and then the computer finishes it" : ""),
              Style::faint);
}

Lines proposal_lines(const wire::Proposal& proposal, const Game& game) {
  Lines lines = {Line(proposal.text(), Style::warning)};
  for (const std::string& warning : proposal.warnings()) {
    lines.emplace_back("  " + warning);
  }

  bool is_asked = false;
  std::vector<std::string> names;
  for (const std::string& member : proposal.yet_to_agree()) {
    const auto seat = std::ranges::find_if(game.company.seats(),
                                           [&](const wire::Seat& taken) { return taken.holder().id() == member; });
    if (seat != game.company.seats().end()) {
      names.push_back(seat->holder().name());
      is_asked = is_asked || game.holds(*seat);
    }
  }
  lines.emplace_back(is_asked ? R"(Type "vote yes" or "vote no".)"
                              : fmt::format("Waiting for {} to agree.", listed(names)));
  return lines;
}

std::string allowed_values(const wire::HouseRule& field) {
  if (!field.choices().empty()) {
    return fmt::format("{}", fmt::join(field.choices(), ", "));
  }
  return field.kind() == wire::HOUSE_RULE_KIND_TEXT ? "" : fmt::format("{} to {}", field.least(), field.most());
}

}  // namespace

Lines draw_proceedings(const Game& game) {
  const wire::Proceedings& proceedings = game.company.proceedings();
  Lines lines;
  if (game.is_over()) {
    return lines;
  }

  if (proceedings.halt() != wire::HALT_UNSPECIFIED) {
    lines.push_back(halt_line(proceedings));
  }
  if (proceedings.has_roll_wanted()) {
    append(lines, roll_lines(proceedings.roll_wanted(), game.is_umpire()));
  }
  if (proceedings.clock().seconds() > 0) {
    lines.push_back(clock_line(proceedings.clock()));
  }
  if (proceedings.has_proposal()) {
    append(lines, proposal_lines(proceedings.proposal(), game));
  }
  append(lines, draw_deadlines(game));
  return lines;
}

Lines draw_rewind_cost(const wire::RewindCost& cost) {
  Lines lines = {Line(cost.summary(), Style::strong)};
  for (const std::string& warning : cost.revealed()) {
    lines.emplace_back("  " + warning, Style::warning);
  }
  return lines;
}

Lines draw_piece_form(const wire::PieceForm& form) {
  std::vector<Lines> rows;
  for (const wire::HouseRule& field : form.fields()) {
    rows.push_back({Line(field.name(), Style::strong).add("=" + field.value()), Line(field.label()),
                    Line(allowed_values(field), Style::faint)});
  }

  Lines lines = {Line(form.title(), side_style(form.side())).add(form.gone() ? " (gone)" : "")};
  append(lines, aligned(rows));
  return lines;
}

}  // namespace sandtable::terminal
