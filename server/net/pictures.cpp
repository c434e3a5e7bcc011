#include "net/pictures.hpp"

#include "common/limits.hpp"
#include "net/transfers.hpp"

namespace sandtable::net {

std::optional<std::string_view> picture_id_in(std::string_view file_name) {
  constexpr std::string_view start = "picture-";
  if (!file_name.starts_with(start)) {
    return std::nullopt;
  }

  const std::string_view id = file_name.substr(start.size());
  const bool well_formed = id.size() == 64 && id.find_first_not_of("0123456789abcdef") == std::string_view::npos;
  return well_formed ? std::optional(id) : std::nullopt;
}

PageResponse picture_response(const host::Parcel& picture, std::string_view etag) {
  PageResponse response = response_of(picture);
  if (picture.status == 200) {
    response.set_header("Cache-Control", "private, max-age=31536000, immutable");
    response.set_header("ETag", etag);
  }
  return response;
}

void Pictures::ask(const std::string& id, const void* reader, Receive receive) {
  const auto [found, is_new] = wanted_.try_emplace(id);
  Wanted& wanted = found->second;
  if (wanted.picture) {
    wanted.readers.emplace(reader, nullptr);
    return receive(wanted.picture);
  }

  wanted.readers.emplace(reader, std::move(receive));
  if (is_new) {
    wanted.turn = queue_.insert(queue_.end(), id);
    fetch_while_there_is_room();
  }
}

void Pictures::let_go(const std::string& id, const void* reader) {
  const auto found = wanted_.find(id);
  if (found == wanted_.end()) {
    return;
  }

  Wanted& wanted = found->second;
  wanted.readers.erase(reader);
  if (!wanted.readers.empty()) {
    return;
  }

  if (wanted.turn) {
    queue_.erase(*wanted.turn);
  }
  bytes_ -= wanted.picture ? wanted.picture->body.size() : 0;
  wanted_.erase(found);
  fetch_while_there_is_room();
}

// One at a time, since its size is known only when it has come.
void Pictures::fetch_while_there_is_room() {
  if (std::exchange(calling_fetch_, true)) {
    return;
  }

  while (!awaiting_ && !queue_.empty() && bytes_ + limits::picture_bytes <= limits::picture_bytes_in_memory) {
    const std::string id = std::move(queue_.front());
    queue_.pop_front();
    wanted_.at(id).turn.reset();

    awaiting_ = true;
    fetch_(id, [this, id](host::Parcel parcel) { take_in(id, std::move(parcel)); });
  }
  calling_fetch_ = false;
}

void Pictures::take_in(const std::string& id, host::Parcel parcel) {
  if (const auto found = wanted_.find(id); found != wanted_.end()) {
    Wanted& wanted = found->second;

    // All who first asked may have gone, and another may have asked since.
    if (wanted.turn) {
      queue_.erase(*std::exchange(wanted.turn, std::nullopt));
    }

    bytes_ += parcel.body.size();
    wanted.picture = std::make_shared<const host::Parcel>(std::move(parcel));
    for (auto& [reader, receive] : wanted.readers) {
      std::exchange(receive, nullptr)(wanted.picture);
    }
  }

  awaiting_ = false;
  fetch_while_there_is_room();
}

}  // namespace sandtable::net
