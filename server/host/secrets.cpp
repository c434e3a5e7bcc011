#include "host/secrets.hpp"

#include <fcntl.h>
#include <sodium.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "common/digest.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "store/data_folder.hpp"

namespace sandtable::host {
namespace {

constexpr std::size_t id_bytes = 8;

template <std::size_t size>
std::array<unsigned char, size> random_bytes() {
  if (sodium_init() < 0) {
    throw std::runtime_error("libsodium could not start");
  }

  std::array<unsigned char, size> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return bytes;
}

// Written beside its place and then moved there, so that a crash cannot leave half a file.
void write_owner_only(const std::filesystem::path& file, const std::string& text) {
  const std::string draft = file.string() + ".new";
  const int descriptor = ::open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR);
  const bool written = descriptor >= 0 && ::write(descriptor, text.data(), text.size()) == std::ssize(text) &&
                       ::fsync(descriptor) == 0 && ::rename(draft.c_str(), file.c_str()) == 0;
  const std::error_code error(errno, std::generic_category());

  if (descriptor >= 0) {
    ::close(descriptor);
  }
  require(written, "The file {} cannot be written: {}.", file.string(), error.message());
}

std::filesystem::path club_secret_file(const std::filesystem::path& folder) {
  return folder / "club-secret";
}

}  // namespace

std::string fresh_secret() {
  constexpr int variant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
  const auto bytes = random_bytes<16>();
  std::array<char, sodium_base64_ENCODED_LEN(bytes.size(), variant)> text{};
  return sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), variant);
}

std::string fresh_id() {
  // Hexadecimal, because an id is typed on command lines, where base64's leading hyphen would be a flag.
  return fmt::format("{:02x}", fmt::join(random_bytes<id_bytes>(), ""));
}

std::string derived_id(std::string_view source) {
  return hexadecimal_of(sha256_of(source).substr(0, id_bytes));
}

bool is_well_formed_secret(std::string_view secret) {
  constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  return secret.size() >= limits::least_secret_characters && secret.size() <= limits::secret_characters &&
         secret.find_first_not_of(alphabet) == std::string_view::npos;
}

std::string secret_hash(std::string_view secret) {
  return sha256_of(secret);
}

std::string club_secret(const std::filesystem::path& folder) {
  if (!std::filesystem::exists(club_secret_file(folder))) {
    save_club_secret(folder, fresh_secret());
  }

  std::string secret = kept_club_secret(folder);
  require(!secret.empty(), "No club secret can be read from {}. Delete the file to get a new club link.",
          club_secret_file(folder).string());
  return secret;
}

std::string kept_club_secret(const std::filesystem::path& folder) {
  std::string secret;
  std::ifstream(club_secret_file(folder)) >> secret;
  return is_well_formed_secret(secret) ? secret : "";
}

void save_club_secret(const std::filesystem::path& folder, const std::string& secret) {
  write_owner_only(club_secret_file(folder), secret + "\n");

  // Otherwise a power cut could bring the old one back.
  store::sync_to_disk(folder);
}

}  // namespace sandtable::host
