#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/embedded_file.hpp"

namespace sandtable::net {

struct PageRequest {
  std::string_view method;
  std::string_view target;
  std::string_view accept_encoding;
  std::string_view if_none_match;
};

struct PageResponse {
  unsigned status = 200;
  std::vector<std::pair<std::string_view, std::string_view>> headers;
  std::string_view body;

  // In place of any other of that name.
  void set_header(std::string_view name, std::string_view value);
};

// With the headers that guard every response.
PageResponse response_of_type(unsigned status, std::string_view type, std::string_view body);

// A sentence as plain text. It must outlive the response.
PageResponse plain_response(unsigned status, std::string_view sentence);

// What follows the last "/" of a target's path. Nothing else in it counts, so the site works under any sub-path,
// whether or not a proxy strips it.
std::string_view file_named_by(std::string_view target);

// The web page's files. A response points into the site, and must not outlive it.
class Site {
 public:
  // NAME.gz is NAME, compressed.
  explicit Site(std::span<const EmbeddedFile> files);

  PageResponse respond(const PageRequest& request) const;

 private:
  struct File {
    std::string_view bytes;
    std::string etag;
  };

  std::map<std::string, File, std::less<>> files_;
};

}  // namespace sandtable::net
