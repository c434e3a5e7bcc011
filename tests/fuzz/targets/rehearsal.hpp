#pragma once

#include <array>

#include "fuzz/targets/mutation.hpp"
#include "fuzz/targets/script.pb.h"
#include "tests/host/local_venue.hpp"

namespace sandtable::fuzz {

// One connection. Unlike a test's Client, it expects nothing of what it is sent but one answer to each frame.
class Actor {
 public:
  explicit Actor(testing::Venue& venue) : line_(venue.connect()) {}

  void send(const std::string& frame);
  void send(wire::Request request);

  // The answer to his last frame. It is empty if he has had it already, or has been hung up on.
  wire::Reply await();
  wire::Reply call(wire::Request request);

  bool is_cut_off() const { return cut_off_; }
  const wire::Update& update() const { return update_; }

 private:
  std::unique_ptr<testing::Line> line_;
  wire::Update update_;
  std::optional<std::uint32_t> awaited_;
  std::uint32_t last_id_ = 0;
  bool cut_off_ = false;
};

// A real host and store, on which a script has been played. The same script rolls the same dice.
class Rehearsal {
 public:
  // Throws a finding.
  explicit Rehearsal(const Script& script);

  testing::LocalVenue& venue() { return venue_; }
  const std::string& game() const { return game_; }

 private:
  static constexpr std::size_t cast = 4;

  void start_game(const Script& script);
  void enter(std::size_t who);
  void take_step(const Step& step);
  void give_an_order(std::size_t first_asked, std::uint32_t seed, bool spoilt);
  void fill_in(google::protobuf::Message& message);
  std::string meaning_of(const std::string& word);

  testing::LocalVenue venue_;
  std::array<std::optional<Actor>, cast> actors_;
  std::array<std::string, cast> secrets_;
  std::string game_;
  std::string onlookers_link_;
  std::string second_member_;
};

}  // namespace sandtable::fuzz
