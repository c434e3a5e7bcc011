#include <algorithm>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "host/committing.hpp"
#include "host/requests.hpp"
#include "host/talk.hpp"
#include "host/watching.hpp"

namespace sandtable::host {
namespace {

// A channel goes by its name in the store. The table's is empty.
constexpr std::string_view umpire_channel_prefix = "umpire:";

std::string side_channel(rules::Side side) {
  return "side:" + std::to_string(side);
}

std::string channel_of(const wire::ChatLine& line) {
  switch (line.channel()) {
    case wire::CHANNEL_SIDE:
      return side_channel(line.channel_side());
    case wire::CHANNEL_UMPIRE:
      return std::string(umpire_channel_prefix) + line.channel_member().id();
    default:
      return {};
  }
}

bool hears_umpire_with(const store::GameRecord& game, const std::string& sitter, const std::string& member) {
  return is_umpire(game, sitter) || (sitter == member && seated_member(game, sitter));
}

bool may_read_channel(const store::GameRecord& game, const std::string& sitter, const std::string& channel) {
  if (channel.starts_with(umpire_channel_prefix)) {
    return hears_umpire_with(game, sitter, channel.substr(umpire_channel_prefix.size()));
  }
  return channel.empty() || std::ranges::any_of(rules::both_sides, [&](rules::Side side) {
           return channel == side_channel(side) && hears_side(game, sitter, side);
         });
}

std::uint32_t lines_in_channel(const Game& game, const std::string& channel) {
  const auto found = game.chat_lines.find(channel);
  return found == game.chat_lines.end() ? 0 : found->second;
}

// The table's channel is counted apart, so that no onlooker can use up the players' own.
void require_room_in_channel(const Game& game, const std::string& channel) {
  std::uint32_t lines = 0;
  for (const auto& [name, count] : game.chat_lines) {
    lines += name.empty() == channel.empty() ? count : 0;
  }
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, lines < limits::chat_lines_in_game, "This game's chat is full.");
}

// The player at the other end of a channel with the umpire.
store::Member umpires_correspondent(const store::GameRecord& game, const std::string& sitter, const wire::Say& say) {
  const std::string member = say.member().empty() ? sitter : say.member();
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, has_umpire(game), "This game has no umpire to talk to.");
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, hears_umpire_with(game, sitter, member),
             "A player can talk to the umpire only for himself, and only while he has a seat.");
  require(!is_umpire(game, member), "Say which player the message is for.");

  const std::optional<store::Member> player = seated_member(game, member);
  if (!player) {
    throw CodedRefusal(wire::REFUSAL_CODE_NOT_ALLOWED, "That player has no seat in this game now.");
  }
  return *player;
}

// With its channel, if the speaker may write in it.
wire::ChatLine addressed_line(const store::GameRecord& game, const std::string& sitter, const wire::Say& say) {
  wire::ChatLine line;
  line.set_channel(say.channel());

  if (say.channel() == wire::CHANNEL_SIDE) {
    const std::string& side = side_name(game, say.side());
    require_or(wire::REFUSAL_CODE_NOT_ALLOWED, hears_side(game, sitter, say.side()),
               "Only " + side + "'s own players and the umpire can write in its chat.");
    line.set_channel_side(say.side());
  } else if (say.channel() == wire::CHANNEL_UMPIRE) {
    *line.mutable_channel_member() = to_wire(umpires_correspondent(game, sitter, say));
  } else {
    // Words that were meant for a few must not go to everyone for want of a channel.
    require(say.channel() == wire::CHANNEL_UNSPECIFIED, "This server does not know that chat channel.");
    require(say.side() == 0 && say.member().empty(), "A message for a side or a player must name its channel.");
  }
  return line;
}

wire::ChatLine next_chat_line(const Game& game, const Visitor& speaker, const wire::Say& say, std::uint32_t now) {
  wire::ChatLine line = addressed_line(game.record, speaker.sitter_id(), say);
  const std::string channel = channel_of(line);
  require_room_in_channel(game, channel);

  line.set_number(lines_in_channel(game, channel) + 1);
  line.set_name(speaker.member ? speaker.member->name : "An onlooker");
  line.set_text(checked_line(say.text(), "A message", limits::chat_characters));
  line.set_time(now);

  line.set_by_umpire(is_umpire(game.record, speaker.member_id()));
  const std::vector<rules::Side> sides = sides_held(game.record, speaker.member_id());
  if (sides.size() == 1) {
    line.set_side(sides.front());
  }
  return line;
}

void deliver_chat_line(Room& room, const wire::ChatLine& line) {
  const std::string channel = channel_of(line);
  room.game().chat_lines[channel] = line.number();

  const Frame frame = frame_of(&wire::Reply::mutable_chat_line, line);
  for (const Visitor* watcher : room.watchers()) {
    if (may_read_channel(room.game().record, watcher->sitter_id(), channel)) {
      watcher->connection->push(frame);
    }
  }
}

}  // namespace

std::vector<wire::ChatLine> chat_for(store::Reader& reader, const Game& game, const std::string& sitter,
                                     std::uint32_t seen) {
  std::vector<wire::ChatLine> lines;
  const auto add_latest = [&](const std::string& channel, std::uint32_t count) {
    const std::uint32_t last = lines_in_channel(game, channel);
    std::ranges::move(reader.chat(game.record.key, channel, last + 1 - count, last), std::back_inserter(lines));
  };

  const std::uint32_t at_table = lines_in_channel(game, "");
  add_latest("", std::min(seen <= at_table ? at_table - seen : at_table, limits::chat_lines_in_reply));

  std::vector<std::pair<std::uint32_t, std::string>> others;
  for (const auto& [channel, count] : game.chat_lines) {
    if (!channel.empty() && may_read_channel(game.record, sitter, channel)) {
      others.emplace_back(count, channel);
    }
  }

  // They share one allowance. The shortest go first, and leave what they do not need to the rest.
  std::ranges::sort(others);
  std::uint32_t allowance = limits::chat_lines_in_reply;
  auto sharers = static_cast<std::uint32_t>(others.size());
  for (const auto& [count, channel] : others) {
    const std::uint32_t share = std::min(count, allowance / sharers--);
    add_latest(channel, share);
    allowance -= share;
  }
  return lines;
}

void serve(Club& club, const Call& call, const wire::Say& say) {
  Room& watched = watched_room(call);
  const bool seated = !call.visitor().viewer.seats.empty();
  require_or(wire::REFUSAL_CODE_TRY_LATER, seated || call.visitor().throttle.lets_through(),
             "You are writing too fast. Wait a moment.");

  // The seats are judged in its turn, since one may change hands while it waits.
  watched.take_turn(call, [&club, call, say, id = checked_id(say.id())](Room& room) {
    const store::GameKey key = room.game().record.key;
    const std::string speaker = call.visitor().member_id();
    if (club.store.read().has_said(key, speaker, id)) {
      call.done();
      return;
    }

    const wire::ChatLine line = next_chat_line(room.game(), call.visitor(), say, club.now());
    const auto append = [=](store::Transaction& transaction) {
      transaction.append_chat(key, channel_of(line), speaker, id, line);
    };
    room.commit(call, append, [call, line](Room& committed) {
      deliver_chat_line(committed, line);
      call.done();
    });
  });
}

}  // namespace sandtable::host
