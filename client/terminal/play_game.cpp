#include "client/terminal/play_game.hpp"

#include <unistd.h>

#include <iostream>

#include "client/terminal/draw/house_rules.hpp"
#include "client/terminal/play/console.hpp"
#include "client/terminal/play/ending.hpp"
#include "client/terminal/play/json.hpp"
#include "client/terminal/play/unattended.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

std::string checked_name(const std::string& name) {
  return checked_line(name, "A name", limits::name_characters);
}

// "Blue player".
std::string default_name(const wire::LinkInfo& invitation) {
  const wire::ScenarioInfo& scenario = invitation.game().scenario();
  for (const wire::Seat& seat : invitation.game().seats()) {
    if (seat.id() == invitation.seat() && seat.umpire()) {
      return "Umpire";
    }
    if (seat.id() == invitation.seat() && std::cmp_less(seat.side(), scenario.sides_size())) {
      const std::string name = scenario.sides(static_cast<int>(seat.side())).name() + " player";
      return name.size() <= limits::name_characters ? name : "Player";
    }
  }
  return "Player";
}

std::string ask_for_name(const wire::LinkInfo& invitation) {
  const Screen screen(stderr);
  screen.print(fmt::format("You are invited to {}.", invitation.game().scenario().title()));
  screen.print(draw_house_rules(std::vector(invitation.house_rules().begin(), invitation.house_rules().end())));

  while (true) {
    fmt::print(stderr, "Your name [{}]: ", printable(default_name(invitation)));
    std::string name;
    require(!std::getline(std::cin, name).fail(), "The invitation was not accepted, and can still be used.");

    try {
      return name.empty() ? default_name(invitation) : checked_name(name);
    } catch (const Refusal& refusal) {
      screen.print(refusal.what(), Style::warning);
    }
  }
}

Visitor visitor_of(const PlayOptions& options) {
  Visitor visitor{.link = parse_link(options.link), .game = options.game};
  require(options.game.empty() || visitor.link.kind == LinkKind::personal,
          "--game goes with a personal link. Any other link leads to one game.");
  require(!options.random || visitor.link.kind != LinkKind::onlooker, "An onlooker gives no orders, random or not.");

  const bool can_ask = isatty(STDIN_FILENO) == 1 && !options.random && !options.json;
  visitor.name = options.name ? checked_name(*options.name) : "";
  visitor.ask_name = can_ask ? ask_for_name : default_name;
  return visitor;
}

// Adds the hashes of the game's seeds that are new to `kept`, each as this user first saw it.
// Being unable to save one is no reason not to play.
void keep_seed_hashes(std::vector<std::string>& kept, const Game& game, const Address& server, const Keyring& keyring) {
  while (kept.size() <= game.later_seed_hashes.size()) {
    // A game that is imported by two servers has the same first seed on both, and then goes two ways.
    const bool is_first = kept.empty();
    const std::string where = is_first ? "" : fmt::format(" {} at {}{}", kept.size(), server.authority, server.path);
    const std::string& hash = is_first ? game.seed_hash : game.later_seed_hashes[kept.size() - 1];

    try {
      kept.push_back(keyring.keep_first("seed hash " + game.id + where, hash));
    } catch (const Refusal& refusal) {
      Screen(stderr).print(fmt::format("The dice's hash will be forgotten when you leave. {}", refusal.what()));
      kept.push_back(hash);
    }
  }
}

void play_as_asked(Session& session, const PlayOptions& options) {
  std::optional<RandomPlayer> player;
  if (options.random) {
    player.emplace(options.seed.value_or(std::random_device()()));
  }

  if (options.json) {
    play_by_json(session, player);
  } else if (player) {
    play_at_random(session, *player);
  } else {
    play_by_hand(session, !options.never_confirm);
  }
}

}  // namespace

void play_game(const PlayOptions& options) {
  const Visitor visitor = visitor_of(options);
  const Keyring keyring = Keyring::of_this_user();
  const Screen errors(stderr);
  const Server server{visitor.link.address, options.ca_file, options.json ? print_json : nullptr};

  const Ticket ticket = admit(server, visitor, keyring);
  if (visitor.link.kind == LinkKind::invitation) {
    errors.print("Your personal link opens your seat anywhere, in a browser too. Keep it secret:");
    errors.print(link_beside(visitor.link, LinkKind::personal, ticket.member_secret));
  }

  Session session(server, ticket, [&](const std::string& sentence) { errors.print(sentence, Style::warning); });
  std::vector<std::string> seed_hashes;
  keep_seed_hashes(seed_hashes, session.game(), server.address, keyring);
  session.on_arrival([&] {
    seed_hashes.clear();
    keep_seed_hashes(seed_hashes, session.game(), server.address, keyring);
  });

  play_as_asked(session, options);
  keep_seed_hashes(seed_hashes, session.game(), server.address, keyring);
  if (session.game().is_over()) {
    close_game(session, seed_hashes, Screen(options.json ? stderr : stdout));
  }
}

}  // namespace sandtable::terminal
