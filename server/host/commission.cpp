#include "host/commission.hpp"

#include "host/parcel.hpp"

namespace sandtable::host {

Commission::Commission(Club& served, const Done& done)
    : club(served),
      call(Call::unasked([done](const std::string& reason) {
        stored::ControlReply refused;
        *refused.mutable_reply() = refusal_reply(wire::REFUSAL_CODE_NOT_ALLOWED, reason);
        done(std::move(refused));
      })),
      done_(done) {}

void Commission::note(std::string sentence) const {
  reply_->add_notes(std::move(sentence));
}

void Commission::give_link(std::string title, std::string fragment) const {
  stored::IssuedLink& link = *reply_->add_links();
  link.set_title(std::move(title));
  link.set_fragment(std::move(fragment));
}

void Commission::finish() const {
  call.done();
  reply_->mutable_reply()->mutable_done();
  done_(*reply_);
}

void refresh_lobbies(Club& club) {
  // All leave first, since a member's list is read afresh only when none of his connections holds it.
  std::vector<Visitor*> readers;
  for (const auto& [connection, visitor] : club.visitors) {
    if (club.lobby.leave(*visitor)) {
      readers.push_back(visitor.get());
    }
  }

  for (Visitor* reader : readers) {
    reader->connection->push(frame_of(&wire::Reply::mutable_lobby, club.lobby.enter(*reader)));
  }
}

}  // namespace sandtable::host
