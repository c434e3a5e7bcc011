#pragma once

#include <map>
#include <mutex>

#include "bots/core/bot.hpp"
#include "host/club.hpp"

// Asking a bot for an order, off the event loop. It is handed only what its side knows.
namespace sandtable::host {

// The bots for one revision of a game's rules. Each is made on a worker, when it is first wanted.
class BotShelf {
 public:
  BotShelf(const Game& game, MakeBot make) : system_(game.system), rules_(game.rules), make_(std::move(make)) {}

  const rules::Rules& rules() const { return *rules_; }
  const bots::Bot& bot(const std::string& name);

 private:
  const rules::System& system_;
  std::shared_ptr<const rules::Rules> rules_;
  MakeBot make_;

  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<const bots::Bot>> made_;
};

// The seats, all of one side, that a bot is to play as one.
struct BotErrand {
  // Empty for any legal order at all.
  std::string bot;
  rules::Side side = 0;
  SeatIds seats;

  friend bool operator==(const BotErrand&, const BotErrand&) = default;
};

// The pieces that are the seats' to order, apart from those that they have passed over.
bots::Charge charge_of(const Game& game, const BotErrand& errand);

// For the house rules as they now stand.
std::shared_ptr<BotShelf> shelf_of(const Club& club, Room& room);

// The bot that suggests moves, and steps in when time is up.
inline constexpr const char* stand_in_bot = "scripted";

using TakeOrder = std::function<void(std::optional<wire::Order>)>;

// `take` is given, on the loop, an order that is legal in the game as it stands now. If the bot fails, that is logged
// and another order is found. Nothing if there is none.
void ask_bot(Club& club, Workers& workers, Room& room, const BotErrand& errand, TakeOrder take);

}  // namespace sandtable::host
