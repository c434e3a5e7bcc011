#include "client/terminal/play/table_talk.hpp"

#include <algorithm>

#include "client/terminal/draw/proceedings.hpp"
#include "client/terminal/play/naming.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

void send_chat(Desk& desk, wire::Say say) {
  say.set_id(fresh_secret());
  const std::string text = desk.rest.substr(std::min(desk.words.offset(), desk.rest.size()));
  say.set_text(checked_line(text, "What you say", limits::client_line_bytes));

  wire::Request request;
  *request.mutable_say() = std::move(say);
  desk.session.call(request);
}

// Who is to have a seat. With neither a member nor a bot, it is a latecomer.
struct Heir {
  std::string member;
  std::string bot;
};

Heir take_heir(Words& words, const Session& session) {
  std::vector<Name> names = {{.text = "latecomer"}, {.text = "me"}};
  std::vector<Heir> heirs = {{}, {.member = session.member_id()}};
  for (const wire::BotInfo& bot : session.game().bots) {
    names.push_back({.text = bot.name()});
    heirs.push_back({.bot = bot.name()});
  }

  const std::vector<wire::Member> members = members_at_table(session.game());
  std::ranges::move(member_names(members), std::back_inserter(names));
  for (const wire::Member& member : members) {
    heirs.push_back({.member = member.id()});
  }

  Heir heir = heirs.at(take_one_of(words, names, "player or bot"));
  require_no_more(words);
  return heir;
}

void show_invitations(Desk& desk, const wire::Invitations& issued) {
  const Address& address = desk.session.address();
  const Link page{.scheme = address.secure ? "https" : "http", .address = address};

  for (const wire::Invitation& invitation : issued.invitations()) {
    desk.dialogue.show({Line("Whoever opens this link takes the seat:"),
                        Line(link_beside(page, LinkKind::invitation, invitation.secret()))});
  }
}

wire::Replacement take_replacement(Desk& desk) {
  wire::Replacement replacement;
  replacement.set_seat(take_seat(desk.words, desk.session.game()).id());

  const Heir heir = take_heir(desk.words, desk.session);
  if (!heir.member.empty()) {
    replacement.set_teammate(heir.member);
  } else if (!heir.bot.empty()) {
    replacement.set_bot(heir.bot);
  } else {
    replacement.set_latecomer(true);
  }
  return replacement;
}

}  // namespace

void say_to_table(Desk& desk) {
  send_chat(desk, {});
}

void tell_in_private(Desk& desk) {
  const Game& game = desk.session.game();
  const std::vector<wire::Member> members = game.is_umpire() ? members_at_table(game) : std::vector<wire::Member>{};

  std::vector<Name> names = side_names(game);
  const std::size_t sides = names.size();
  std::ranges::move(game.is_umpire() ? member_names(members) : plain_names({"umpire"}), std::back_inserter(names));
  const std::size_t hearer = take_one_of(desk.words, names, "side or person");

  wire::Say say;
  say.set_channel(hearer < sides ? wire::CHANNEL_SIDE : wire::CHANNEL_UMPIRE);
  if (hearer < sides) {
    say.set_side(static_cast<std::uint32_t>(hearer));
  } else if (game.is_umpire()) {
    say.set_member(members.at(hearer - sides).id());
  }
  send_chat(desk, say);
}

void pass_seat(Desk& desk) {
  const Reasoned typed = split_reason(desk.rest);
  Words words(typed.what);

  wire::Request request;
  wire::PassSeat& pass = *request.mutable_pass_seat();
  pass.set_id(fresh_secret());
  pass.set_seat(take_seat(words, desk.session.game()).id());
  pass.set_reason(typed.reason);

  const Heir heir = take_heir(words, desk.session);
  if (!heir.member.empty()) {
    pass.set_member(heir.member);
  } else if (!heir.bot.empty()) {
    pass.set_bot(heir.bot);
  } else {
    pass.set_latecomer(true);
  }
  show_invitations(desk, desk.session.call(request).invitations());
}

void propose(Desk& desk) {
  wire::Request request;
  wire::Propose& proposal = *request.mutable_propose();
  proposal.set_id(fresh_secret());

  require(!desk.words.empty(), R"(Propose "rewind MOMENT", or "replace SEAT" and by whom.)");
  if (take_one_of(desk.words, plain_names({"rewind", "replace"}), "proposal") == 0) {
    *proposal.mutable_rewind() = take_rewind(desk);
  } else {
    *proposal.mutable_replacement() = take_replacement(desk);
  }
  desk.session.call(request);
}

void vote(Desk& desk) {
  const wire::Proceedings& proceedings = desk.session.game().company.proceedings();
  require(proceedings.has_proposal(), "Nothing is proposed.");
  const std::optional<bool> answer = yes_or_no(desk.rest);
  require(answer.has_value(), "Vote yes or no.");

  wire::Request request;
  request.mutable_vote()->set_proposal(proceedings.proposal().number());
  request.mutable_vote()->set_agree(answer == true);
  desk.session.call(request);
}

wire::Rewind take_rewind(Desk& desk) {
  wire::Rewind back;
  back.set_to_update(take_count(desk.words, "The moment, as \"timeline\" numbers it,"));
  require_no_more(desk.words);

  wire::Request request;
  request.mutable_weigh_rewind()->set_to_update(back.to_update());
  desk.dialogue.show(draw_rewind_cost(desk.session.call(request).rewind_cost()));
  require(desk.confirms("Go back?"), "The game was not rewound.");
  return back;
}

}  // namespace sandtable::terminal
