#pragma once

#include <list>
#include <map>
#include <memory>
#include <optional>

#include "host/parcel.hpp"
#include "net/site.hpp"

namespace sandtable::net {

// The 64 hex digits of a file called "picture-ID".
std::optional<std::string_view> picture_id_in(std::string_view file_name);

// An id is a hash of the bytes, so a browser may keep a picture for good. It points into its arguments.
PageResponse picture_response(const host::Parcel& picture, std::string_view etag);

// The pictures that are being sent. All who want one share a copy, and when memory is short the next must wait.
class Pictures {
 public:
  using Picture = std::shared_ptr<const host::Parcel>;
  using Receive = std::function<void(const Picture&)>;
  using Fetch = std::function<void(std::string_view id, const host::Deliver&)>;

  explicit Pictures(Fetch fetch) : fetch_(std::move(fetch)) {}

  // `receive` is called once, unless the reader lets go first. It must not call back before it returns.
  void ask(const std::string& id, const void* reader, Receive receive);

  // Does no harm a second time.
  void let_go(const std::string& id, const void* reader);

  std::size_t bytes() const { return bytes_; }

 private:
  struct Wanted {
    std::map<const void*, Receive> readers;

    // Its place in the queue until it is fetched, and then the picture.
    std::optional<std::list<std::string>::iterator> turn;
    Picture picture;
  };

  void fetch_while_there_is_room();
  void take_in(const std::string& id, host::Parcel parcel);

  Fetch fetch_;
  std::map<std::string, Wanted> wanted_;
  std::list<std::string> queue_;
  std::size_t bytes_ = 0;
  bool awaiting_ = false;
  bool calling_fetch_ = false;
};

}  // namespace sandtable::net
