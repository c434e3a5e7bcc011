#include "client/terminal/play/correspondence.hpp"

#include <algorithm>
#include <ctime>
#include <limits>

#include "client/terminal/draw/deadlines.hpp"
#include "client/terminal/play/naming.hpp"
#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

// The server refuses a time that is too far off, and says why.
std::uint32_t days_from_now(std::uint32_t days) {
  constexpr std::int64_t seconds_a_day = 86'400;
  const std::int64_t then = std::time(nullptr) + days * seconds_a_day;
  return static_cast<std::uint32_t>(std::min<std::int64_t>(then, std::numeric_limits<std::uint32_t>::max()));
}

}  // namespace

void set_pace(Desk& desk) {
  require(!desk.words.empty(), R"(Say "live", or "correspondence" and perhaps the days for each move.)");

  wire::Request request;
  request.mutable_set_pace()->set_id(fresh_secret());
  wire::Pace& pace = *request.mutable_set_pace()->mutable_pace();
  pace.set_correspondence(take_one_of(desk.words, plain_names({"live", "correspondence"}), "pace") == 1);
  if (pace.correspondence() && !desk.words.empty()) {
    pace.set_days(take_count(desk.words, "The number of days for each move"));
  }
  require_no_more(desk.words);
  desk.session.call(request);
}

void chase(Desk& desk) {
  require(!desk.words.empty(), R"(Say "move" to have the computer make the late move, or "claim" to claim the game.)");
  const bool claims = take_one_of(desk.words, plain_names({"move", "claim"}), "way to chase") == 1;
  require_no_more(desk.words);
  if (claims && !desk.confirms("The game ends at once, and you win. Claim it?")) {
    return;
  }

  wire::Request request;
  request.mutable_chase()->set_id(fresh_secret());
  request.mutable_chase()->set_claim(claims);
  desk.session.call(request);
}

void set_holiday(Desk& desk) {
  require(!desk.words.empty(), R"(Say how many days you will be away, or "end".)");

  wire::Request request;
  request.mutable_set_holiday()->set_until(
      take_if(desk.words, "end") ? 0 : days_from_now(take_count(desk.words, "The number of days")));
  require_no_more(desk.words);

  const std::uint32_t until = desk.session.call(request).welcome().holiday_until();
  desk.dialogue.show(
      Lines{Line(until == 0 ? std::string("You are not on holiday.")
                            : fmt::format("Your deadlines stand still until {}.", day_and_hour(until)))});
}

}  // namespace sandtable::terminal
