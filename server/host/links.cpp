#include "host/links.hpp"

#include "host/seats.hpp"
#include "host/secrets.hpp"

namespace sandtable::host {

bool is_club_link(const Club& club, const std::string& secret) {
  // Hashes are compared, so the time that it takes says nothing of the secret.
  return secret_hash(secret) == club.club_secret_hash;
}

store::GameLink live_link(Club& club, const std::string& secret) {
  const std::optional<store::GameLink> link = club.store.read().game_link(secret_hash(secret));
  require_or(wire::REFUSAL_CODE_BAD_LINK, link.has_value(),
             "This link is not one that the club knows. Check that all of it was copied, or ask for a new one.");
  require_or(wire::REFUSAL_CODE_BAD_LINK, !link->replaced,
             "This link has been replaced by a newer one. Ask whoever sent it for the new link.");
  return *link;
}

void require_unspent(const store::Seat& seat, const std::string& member) {
  require_or(wire::REFUSAL_CODE_BAD_LINK, !seat.holder || seat.held_by(member),
             "This invitation has already been used. If it was you, open your personal link, or go back to the device "
             "on which you accepted it. If not, ask whoever sent it for another.");
}

store::GameRecord game_of_member(Club& club, const std::string& game, const std::string& member) {
  std::optional<store::GameRecord> record = club.store.read().game(game);
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, record && belongs_to(*record, member),
             "That is not one of your games, or it is no longer on this server. Open your personal link, or ask a "
             "player for an invitation.");
  return std::move(*record);
}

wire::Invitation fresh_invitation(std::optional<std::uint32_t> seat) {
  wire::Invitation invitation;
  invitation.set_secret(fresh_secret());
  if (seat) {
    invitation.set_seat(*seat);
  }
  return invitation;
}

void store_invitation(store::Transaction& transaction, store::GameKey game, const wire::Invitation& invitation) {
  const auto seat = invitation.has_seat() ? std::optional(invitation.seat()) : std::nullopt;
  transaction.issue_link(game, seat, secret_hash(invitation.secret()));
}

}  // namespace sandtable::host
