#include "support/club_night.hpp"

#include <google/protobuf/text_format.h>

#include <algorithm>

#include "common/random_orders.hpp"

namespace sandtable::testing {

ClubNight::ClubNight(Venue& venue, const std::vector<Chair>& chairs, const std::string& scenario,
                     const std::vector<wire::Setting>& settings)
    : creator(venue), venue_(venue) {
  wire::Request request = requests::create_game(venue.club_secret());
  wire::CreateGame& create = *request.mutable_create_game();
  create.set_scenario(scenario);
  create.mutable_settings()->Add(settings.begin(), settings.end());
  for (const Chair& chair : chairs) {
    wire::SeatPlan& plan = *create.add_seats();
    plan.set_side(chair.side.value_or(0));
    plan.set_umpire(!chair.side);
    plan.set_bot(chair.is_bot ? chair.name : "");
  }

  creator.enrol("Creator", venue.club_secret());
  const wire::Invitations created = creator.call(request).invitations();
  game = created.game().id();
  creator.watch(game);

  // A side's first seat has the side's number, and the others follow in order.
  std::array<bool, 2> has_leader{};
  std::uint32_t next_id = has_leader.size();
  for (const Chair& chair : chairs) {
    const bool leads = chair.side && !std::exchange(has_leader.at(*chair.side), true);
    const std::uint32_t id = leads ? *chair.side : next_id++;
    if (!chair.is_bot && !chair.name.empty()) {
      invite(chair.name, std::ranges::find(created.invitations(), id, &wire::Invitation::seat)->secret());
    }
  }
}

Client& ClubNight::operator[](const std::string& name) {
  for (auto& [known_as, client] : people_) {
    if (known_as == name) {
      return client;
    }
  }
  throw std::runtime_error("nobody is called " + name);
}

Client& ClubNight::invite(const std::string& name, const std::string& invitation) {
  Client& guest = people_.emplace_back(name, Client(venue_)).second;
  guest.enrol(name, invitation);
  guest.call(requests::accept(invitation));
  guest.watch(game);
  catch_up();
  return guest;
}

const wire::Seat& ClubNight::seat(std::uint32_t id) const {
  const auto& seats = creator.company().seats();
  return seats.at(static_cast<int>(std::ranges::find(seats, id, &wire::Seat::id) - seats.begin()));
}

const wire::Seat& ClubNight::seat_of(const std::string& name) const {
  for (const wire::Seat& held : creator.company().seats()) {
    if (held.holder().name() == name) {
      return held;
    }
  }
  throw std::runtime_error(name + " holds no seat");
}

std::vector<std::string> ClubNight::waited_for() const {
  std::vector<std::string> names;
  for (const wire::Seat& one : creator.company().seats()) {
    if (one.waited_for()) {
      names.push_back(one.holder().name() + one.bot());
    }
  }
  return names;
}

wire::Reply ClubNight::attempt(const std::string& name, const wire::Request& request) {
  wire::Reply reply = (*this)[name].attempt(request);
  catch_up();
  return reply;
}

wire::Reply ClubNight::call(const std::string& name, const wire::Request& request) {
  wire::Reply reply = (*this)[name].call(request);
  catch_up();
  return reply;
}

void ClubNight::catch_up() {
  creator.catch_up();
  for (auto& [name, client] : people_) {
    client.catch_up();
  }
}

void ClubNight::wait_until(const std::function<bool()>& condition) {
  while (!condition()) {
    creator.await(0);
    catch_up();
  }
}

void ClubNight::play_one() {
  for (auto& [name, client] : people_) {
    const auto is_his_and_awaited = [&who = name](const wire::Seat& one) {
      return one.holder().name() == who && one.waited_for();
    };
    if (std::ranges::none_of(creator.company().seats(), is_his_and_awaited)) {
      continue;
    }

    if (const std::optional<wire::Order> order = client.pick_order(random)) {
      call(name, requests::give(*order));
      return;
    }
  }

  creator.await(0);
  catch_up();
}

void ClubNight::play_until(const std::function<bool()>& condition) {
  while (!condition()) {
    if (is_over()) {
      throw std::runtime_error("the game is over");
    }
    play_one();
  }
}

void ClubNight::finish_setting_up() {
  for (auto& [name, client] : people_) {
    if (creator.update().view().setting_up() && offer_of_kind(client, wire::OFFER_KIND_DONE) &&
        !seat_of(name).umpire()) {
      call(name, end_go(client));
    }
  }
  wait_until([this] { return !creator.update().view().setting_up(); });
}

std::optional<wire::Offer> offer_of_kind(const Client& player, wire::OfferKind kind) {
  const auto found = std::ranges::find(player.update().offers(), kind, &wire::Offer::kind);
  return found == player.update().offers().end() ? std::nullopt : std::optional(*found);
}

wire::Request take_up(const wire::Offer& offer) {
  return requests::give(begin_order(offer));
}

wire::Request end_go(const Client& player) {
  const std::optional<wire::Offer> offer = offer_of_kind(player, wire::OFFER_KIND_DONE);
  if (!offer) {
    throw std::runtime_error("he has no go to end");
  }
  return take_up(*offer);
}

wire::Request request_from(const std::string& text) {
  wire::Request request;
  if (!google::protobuf::TextFormat::ParseFromString(text, &request)) {
    throw std::runtime_error("not a request: " + text);
  }

  google::protobuf::Message& body = *wire::Request::GetReflection()->MutableMessage(
      &request, wire::Request::GetDescriptor()->FindFieldByNumber(request.body_case()));
  if (const google::protobuf::FieldDescriptor* id = body.GetDescriptor()->FindFieldByName("id")) {
    body.GetReflection()->SetString(&body, id, requests::unique_text());
  }
  return request;
}

const wire::Event& last_event(const Client& client) {
  return client.events().at(client.events().size() - 1);
}

}  // namespace sandtable::testing
