#include "client/terminal/net/admission.hpp"

#include <thread>

#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

using Games = std::vector<wire::GameSummary>;

std::string game_list(const Games& games) {
  std::string list;
  for (const wire::GameSummary& game : games) {
    list += printable(fmt::format("--game={} ({}, {}); ", game.id(), game.scenario().title(), game.stage()));
  }
  return list.substr(0, list.size() - 2);
}

std::string choose_game(const Games& games, const std::string& wanted) {
  require(!games.empty(), "You have no seat in any game. Ask for an invitation.");

  Games fitting = games;
  std::erase_if(fitting, [&](const wire::GameSummary& game) {
    return wanted.empty() ? game.finished() : !game.id().starts_with(wanted);
  });
  if (fitting.size() == 1 || (wanted.empty() && games.size() == 1)) {
    return (fitting.empty() ? games : fitting).front().id();
  }

  require(wanted.empty() || !fitting.empty(), "You have no game {}. Choose: {}.", in_quotes(wanted), game_list(games));
  refuse("Which game? Choose: {}.", game_list(fitting.empty() ? games : fitting));
}

// Every step may be taken twice, so after a lost connection it starts again from the top.
class Admission {
 public:
  Admission(const Server& server, const Visitor& visitor, const Keyring& keyring)
      : server_(server), visitor_(visitor), keyring_(keyring), name_(visitor.name) {}

  Ticket run() {
    BackOff pauses;
    while (true) {
      try {
        return follow_link();
      } catch (const LineDown&) {
        if (!answered_) {
          throw;
        }
        std::this_thread::sleep_for(pauses.next());
      }
    }
  }

 private:
  Ticket follow_link() {
    const std::string& secret = visitor_.link.secret;
    switch (visitor_.link.kind) {
      case LinkKind::invitation:
        return take_seat();
      case LinkKind::personal:
        return {.game = find_own_game(), .member_secret = secret};
      case LinkKind::onlooker:
        return {.game = open_link().game().id(), .onlooker_secret = secret};
      default:
        refuse("That is the club link. Start a game with \"sandtable-client new\", and play one of its invitations.");
    }
  }

  void connect(const std::string& member_secret) {
    connection_.emplace(server_, member_secret);
    answered_ = true;
  }

  wire::LinkInfo open_link() {
    connect("");
    wire::Request request;
    request.mutable_open_link()->set_secret(visitor_.link.secret);

    wire::LinkInfo info = connection_->call(request).link_info();
    require(info.has_game(), "That link leads to no game.");
    return info;
  }

  Ticket take_seat() {
    // Each invitation makes a member of its own, so that one user's two clients never share both sides' secrets.
    // The host is part of the key so that a secret is only ever sent to the server that it was made for.
    const std::string key = fmt::format("member {} {}", lower_case(server_.address.host), visitor_.link.secret);

    const std::string secret = become_member(key);

    wire::Request request;
    request.mutable_accept_invitation()->set_secret(visitor_.link.secret);
    return {.game = connection_->call(request).game().id(), .member_secret = secret};
  }

  std::string become_member(const std::string& key) {
    if (auto secret = return_as_saved(key)) {
      return *secret;
    }

    try {
      return enrol(key);
    } catch (const Refused&) {
      // Another client of this user may have taken the same invitation in the meantime.
      if (auto secret = return_as_saved(key)) {
        return *secret;
      }
      throw;
    }
  }

  // Nothing if no secret is saved, or if its enrolment never reached the server.
  std::optional<std::string> return_as_saved(const std::string& key) {
    std::optional<std::string> secret = keyring_.find(key);
    if (!secret) {
      return std::nullopt;
    }

    try {
      connect(*secret);
    } catch (const Refused& refusal) {
      if (refusal.code() == wire::REFUSAL_CODE_BAD_LINK) {
        return std::nullopt;
      }
      throw;
    }
    take_name();
    return secret;
  }

  std::string enrol(const std::string& key) {
    const wire::LinkInfo info = open_link();
    if (name_.empty()) {
      name_ = visitor_.ask_name(info);
    }
    std::string secret = keyring_.keep_first(key, fresh_secret());

    wire::Request request;
    request.mutable_enrol()->set_name(name_);
    request.mutable_enrol()->set_member_secret(secret);
    request.mutable_enrol()->set_link_secret(visitor_.link.secret);
    connection_->call(request);
    return secret;
  }

  void take_name() {
    if (!name_.empty() && name_ != connection_->member().name()) {
      wire::Request request;
      request.mutable_rename()->set_name(name_);
      connection_->call(request);
    }
  }

  std::string find_own_game() {
    connect(visitor_.link.secret);
    take_name();

    wire::Request request;
    request.mutable_list_games();
    const wire::Lobby lobby = connection_->call(request).lobby();

    Games games(lobby.games().begin(), lobby.games().end());
    std::erase_if(games, [&](const wire::GameSummary& game) {
      return std::none_of(game.seats().begin(), game.seats().end(),
                          [&](const wire::Seat& seat) { return seat.holder().id() == connection_->member().id(); });
    });
    return choose_game(games, visitor_.game);
  }

  const Server& server_;
  const Visitor& visitor_;
  const Keyring& keyring_;
  std::string name_;
  std::optional<Connection> connection_;
  bool answered_ = false;
};

}  // namespace

Ticket admit(const Server& server, const Visitor& visitor, const Keyring& keyring) {
  return Admission(server, visitor, keyring).run();
}

}  // namespace sandtable::terminal
