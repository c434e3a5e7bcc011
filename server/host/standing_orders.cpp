#include "host/standing_orders.hpp"

#include "common/text.hpp"
#include "host/committing.hpp"
#include "host/requests.hpp"
#include "host/watching.hpp"

namespace sandtable::host {
namespace {

namespace standing = bots::standing;

// Not even the umpire may ask about a seat that is not his.
void require_own_seat(const Game& game, const std::string& member, rules::Side side) {
  const std::string& name = side_name(game.record, side);
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, commands(game.record, member, side),
             fmt::format("Standing orders are for your own seats, and you have none for {}.", name));
}

wire::StandingOrders standing_orders_of(const Game& game, const std::string& member, rules::Side side) {
  const stored::StandingBook& book = book_of(game.agenda.items, member, side);
  wire::StandingOrders all;

  for (const standing::Decision& decision : standing::decisions_of(game.system.name)) {
    wire::StandingOrder& shown = *all.add_orders();
    shown.set_decision(std::string(decision.name));
    shown.set_title(std::string(decision.title));
    shown.set_policy(std::string(policy_in_force(game, book, decision).name));

    for (const standing::Policy& policy : decision.policies) {
      wire::Policy& choice = *shown.add_policies();
      choice.set_name(std::string(policy.name));
      choice.set_title(std::string(policy.title));
    }
  }
  return all;
}

template <typename Named>
std::string names_to_choose_from(const Named& all) {
  std::vector<std::string> names;
  names.reserve(all.size());
  for (const auto& one : all) {
    names.emplace_back(one.name);
  }
  return listed(names, "or");
}

void require_known_policy(const Game& game, const wire::SetStandingOrder& set) {
  const auto decisions = standing::decisions_of(game.system.name);
  const auto decision = std::ranges::find(decisions, std::string_view(set.decision()), &standing::Decision::name);
  require(decision != decisions.end(), "These rules have no standing order {}. Choose {}.", in_quotes(set.decision()),
          names_to_choose_from(decisions));
  require(set.policy().empty() || decision->policy(set.policy()) != nullptr,
          "The standing order {} has no policy {}. Choose {}.", set.decision(), in_quotes(set.policy()),
          names_to_choose_from(decision->policies));
}

void choose_policy(stored::StandingBook& book, const wire::SetStandingOrder& set) {
  auto& chosen = *book.mutable_chosen();
  if (const auto earlier = std::ranges::find(chosen, set.decision(), &wire::Setting::name); earlier != chosen.end()) {
    chosen.erase(earlier);
  }

  if (!set.policy().empty()) {
    wire::Setting& setting = *chosen.Add();
    setting.set_name(set.decision());
    setting.set_value(set.policy());
  }

  // Another policy may do what the last could not.
  book.clear_failed();
}

}  // namespace

const stored::StandingBook& book_of(const stored::Agenda& agenda, const std::string& member, rules::Side side) {
  for (const stored::StandingBook& book : agenda.standing_books()) {
    if (book.member() == member && book.side() == side) {
      return book;
    }
  }
  return stored::StandingBook::default_instance();
}

stored::StandingBook& open_book(stored::Agenda& agenda, const std::string& member, rules::Side side) {
  for (stored::StandingBook& book : *agenda.mutable_standing_books()) {
    if (book.member() == member && book.side() == side) {
      return book;
    }
  }

  stored::StandingBook& fresh = *agenda.add_standing_books();
  fresh.set_member(member);
  fresh.set_side(side);
  return fresh;
}

const standing::Policy& policy_in_force(const Game& game, const stored::StandingBook& book,
                                        const standing::Decision& decision) {
  std::string_view name = game.conduct().pace().correspondence() ? decision.usual : "";
  for (const wire::Setting& chosen : book.chosen()) {
    if (chosen.name() == decision.name) {
      name = chosen.value();
    }
  }

  const standing::Policy* policy = decision.policy(name);
  return policy != nullptr ? *policy : decision.policies.front();
}

void mark_standing_order(Events& events, const Game& game, const stored::Entry& entry, const std::string& member) {
  if (!events.empty() && entry.has_order() && entry.actor() == member &&
      is_among(book_of(game.agenda.items, member, entry.order().side()).entries(), entry.number())) {
    events.begin()->set_reason("By your standing order");
  }
}

void serve(Club& /*club*/, const Call& call, const wire::ReadStandingOrders& read) {
  const Game& game = watched_room(call).game();
  const std::string member = call.visitor().sitter_id();
  require_own_seat(game, member, read.side());
  call.answer(&wire::Reply::mutable_standing_orders, standing_orders_of(game, member, read.side()));
}

// It makes no entry, so nobody else is sent anything.
void serve(Club& club, const Call& call, const wire::SetStandingOrder& set) {
  watched_room(call).take_turn(call, [&club, call, set, member = call.visitor().sitter_id()](Room& room) {
    require_own_seat(room.game(), member, set.side());
    require_known_policy(room.game(), set);

    Change change(room.game(), {}, club.now());
    choose_policy(open_book(change.agenda, member, set.side()), set);
    commit_change(club, room, call, std::move(change), [call, member, side = set.side()](Room& committed) {
      call.answer(&wire::Reply::mutable_standing_orders, standing_orders_of(committed.game(), member, side));
    });
  });
}

}  // namespace sandtable::host
