#include "client/terminal/net/game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace sandtable::terminal {
namespace {

bool has_umpires_seat(const wire::Company& company, const auto& seats) {
  return std::ranges::any_of(company.seats(), [&](const wire::Seat& seat) {
    return seat.umpire() && std::ranges::find(seats, seat.id()) != seats.end();
  });
}

std::optional<std::uint32_t> eyes_in(const wire::Snapshot& snapshot) {
  return snapshot.has_eyes() ? std::optional(snapshot.eyes()) : std::nullopt;
}

bool share_channel(const wire::ChatLine& one, const wire::ChatLine& other) {
  return one.channel() == other.channel() && one.channel_side() == other.channel_side() &&
         one.channel_member().id() == other.channel_member().id();
}

}  // namespace

std::string Game::side_name(std::uint32_t side) const {
  return std::cmp_less(side, scenario.sides_size()) ? scenario.sides(static_cast<int>(side)).name()
                                                    : fmt::format("Side {}", side + 1);
}

std::uint32_t Game::last_chat(const wire::ChatLine& like) const {
  const auto last =
      std::find_if(chat.rbegin(), chat.rend(), [&](const wire::ChatLine& line) { return share_channel(line, like); });
  return last == chat.rend() ? 0 : last->number();
}

bool Game::holds(const wire::Seat& seat) const {
  return std::ranges::find(own_seats, seat.id()) != own_seats.end();
}

bool Game::is_umpire() const {
  return has_umpires_seat(company, own_seats);
}

bool Game::is_halted() const {
  return company.proceedings().halt() != wire::HALT_UNSPECIFIED || company.proceedings().has_roll_wanted();
}

bool Game::waits_for_viewer() const {
  const auto is_awaited = [&](const wire::Offer& offer) {
    return offer.kind() != wire::OFFER_KIND_ASIDE &&
           std::ranges::find(view().waiting_for(), offer.side()) != view().waiting_for().end();
  };
  return !is_halted() && std::ranges::any_of(now.offers(), is_awaited);
}

bool Game::leads_to(const wire::Snapshot& snapshot) const {
  return snapshot.game() == id && snapshot.update().number() >= now.number() && snapshot.seed_hash() == seed_hash &&
         std::ranges::equal(snapshot.own_sides(), own_sides) && eyes_in(snapshot) == eyes &&
         has_umpires_seat(snapshot.company(), snapshot.own_seats()) == is_umpire();
}

void Game::forget() {
  *this = Game{.edition = edition + 1};
}

void Game::learn(const wire::Snapshot& snapshot) {
  id = snapshot.game();
  scenario = snapshot.scenario();
  secret_briefings.assign(snapshot.secret_briefings().begin(), snapshot.secret_briefings().end());
  table = snapshot.table();
  campaign = snapshot.campaign();
  own_sides.assign(snapshot.own_sides().begin(), snapshot.own_sides().end());
  own_seats.assign(snapshot.own_seats().begin(), snapshot.own_seats().end());
  eyes = eyes_in(snapshot);
  bots.assign(snapshot.bots().begin(), snapshot.bots().end());
  house_rules.assign(snapshot.house_rules().begin(), snapshot.house_rules().end());
  seed_hash = snapshot.seed_hash();
  later_seed_hashes.assign(snapshot.later_seed_hashes().begin(), snapshot.later_seed_hashes().end());
  company = snapshot.company();

  learn(snapshot.update());
  for (const wire::ChatLine& line : snapshot.chat()) {
    learn(line);
  }
}

void Game::learn(const wire::Update& update) {
  if (update.number() < now.number()) {
    return;
  }

  std::copy_if(update.events().begin(), update.events().end(), std::back_inserter(log),
               [&](const wire::Event& event) { return event.update() > now.number(); });
  now = update;
  now.clear_events();
}

void Game::learn(const wire::ChatLine& line) {
  if (line.number() > last_chat(line)) {
    chat.push_back(line);
  }
}

}  // namespace sandtable::terminal
