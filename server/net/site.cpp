#include "net/site.hpp"

#include <fmt/format.h>

#include <array>

#include "common/digest.hpp"
#include "common/text.hpp"

namespace sandtable::net {
namespace {

constexpr std::string_view content_security_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data: blob:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

std::string_view content_type_of(std::string_view name) {
  constexpr std::pair<std::string_view, std::string_view> types[] = {
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
  };

  for (const auto& [ending, type] : types) {
    if (name.ends_with(ending)) {
      return type;
    }
  }
  return "application/octet-stream";
}

std::string etag_of(std::string_view bytes) {
  return fmt::format("\"{}\"", hexadecimal_of(sha256_of(bytes).substr(0, 12)));
}

// "gzip;q=0" names it only to turn it down.
bool accepts_gzip(std::string_view header) {
  std::string codings = lower_case(header);
  std::erase(codings, ' ');

  const std::size_t start = codings.find("gzip");
  if (start == std::string::npos) {
    return false;
  }

  constexpr std::string_view weighted = "gzip;q=";
  const std::string_view coding = std::string_view(codings).substr(start, codings.find(',', start) - start);
  return !coding.starts_with(weighted) || coding.find_first_not_of("0.", weighted.size()) != std::string_view::npos;
}

}  // namespace

void PageResponse::set_header(std::string_view name, std::string_view value) {
  std::erase_if(headers, [name](const auto& header) { return header.first == name; });
  headers.emplace_back(name, value);
}

PageResponse response_of_type(unsigned status, std::string_view type, std::string_view body) {
  // "no-cache" has a browser ask each time, so that it never runs an old page against a new server.
  return {status,
          {{"Content-Type", type},
           {"Cache-Control", "no-cache"},
           {"Content-Security-Policy", content_security_policy},
           {"X-Content-Type-Options", "nosniff"},
           {"Referrer-Policy", "no-referrer"}},
          body};
}

PageResponse plain_response(unsigned status, std::string_view sentence) {
  return response_of_type(status, content_type_of(".txt"), sentence);
}

std::string_view file_named_by(std::string_view target) {
  const std::string_view path = target.substr(0, target.find('?'));
  const std::string_view name = path.substr(path.rfind('/') + 1);
  return name.empty() ? "index.html" : name;
}

Site::Site(std::span<const EmbeddedFile> files) {
  for (const EmbeddedFile& file : files) {
    files_.emplace(file.name, File{file.bytes, etag_of(file.bytes)});
  }
}

PageResponse Site::respond(const PageRequest& request) const {
  if (request.method != "GET" && request.method != "HEAD") {
    PageResponse response = plain_response(405, "Only GET and HEAD are served.\n");
    response.headers.emplace_back("Allow", "GET, HEAD");
    return response;
  }

  const std::string_view name = file_named_by(request.target);
  const auto plain = files_.find(name);
  if (plain == files_.end()) {
    return plain_response(404, "There is no such page. Check the link, and that a \"/\" comes before its \"#\".\n");
  }

  const auto packed = accepts_gzip(request.accept_encoding) ? files_.find(plain->first + ".gz") : files_.end();
  const File& file = packed == files_.end() ? plain->second : packed->second;
  const bool unchanged = request.if_none_match.find(file.etag) != std::string_view::npos;

  PageResponse response = response_of_type(unchanged ? 304 : 200, content_type_of(name), file.bytes);
  response.headers.emplace_back("ETag", file.etag);
  response.headers.emplace_back("Vary", "Accept-Encoding");
  if (packed != files_.end()) {
    response.headers.emplace_back("Content-Encoding", "gzip");
  }
  return response;
}

}  // namespace sandtable::net
