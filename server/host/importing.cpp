#include "host/importing.hpp"

#include <spdlog/spdlog.h>

#include "bots/bots.hpp"
#include "host/clock.hpp"
#include "host/duties.hpp"
#include "host/links.hpp"
#include "host/pictures.hpp"
#include "record/import_game.hpp"

namespace sandtable::host {
namespace {

// A game that has passed every check, with the links that it is to have.
struct Arrival {
  record::ImportedGame game;
  std::vector<wire::Invitation> invitations;
};

std::shared_ptr<const Arrival> read_arrival(std::string_view file, const FindSystem& find_system,
                                            const std::string& importer, std::uint32_t now) {
  Arrival arrival{record::read_import(file, find_system, now)};
  arrival.game.record.creator = importer;

  for (const store::Seat& seat : arrival.game.record.seats) {
    if (seat.is_open()) {
      arrival.invitations.push_back(fresh_invitation(seat.id));
    } else {
      // It refuses a bot that this server does not have.
      bots::find_bot(seat.bot);
    }
  }
  arrival.invitations.push_back(fresh_invitation(std::nullopt));
  return std::make_shared<const Arrival>(std::move(arrival));
}

wire::Reply reply_to_arrival(const Arrival& arrival, store::Outcome outcome) {
  if (outcome != store::Outcome::committed) {
    return refusal_reply(wire::REFUSAL_CODE_TRY_LATER, "The game could not be saved. The disk may be full.");
  }

  wire::Reply reply;
  wire::Invitations& invited = *reply.mutable_invitations();
  *invited.mutable_game() = summarise(arrival.game.record, arrival.game.last_entry().standing(), nullptr);
  invited.mutable_invitations()->Add(arrival.invitations.begin(), arrival.invitations.end());
  return reply;
}

// Its picture goes first. `done` is given Invitations or a Refusal.
void write_arrival(store::Store& store, const std::shared_ptr<const Arrival>& arrival, std::uint32_t now,
                   const std::function<void(const wire::Reply&)>& done) {
  const std::string& id = arrival->game.record.id;
  require(!store.read().game(id), "Game {} is already on this server, and has been left as it is.", id);

  const auto change = [arrival](store::Transaction& transaction) {
    const store::GameKey key = record::store_import(transaction, arrival->game);
    for (const wire::Invitation& invitation : arrival->invitations) {
      store_invitation(transaction, key, invitation);
    }
  };

  keep_picture(store, arrival->game.picture, now, [&store, change, arrival, done](const wire::Reply& kept) {
    if (kept.has_refusal()) {
      done(kept);
    } else {
      store.write(change, [arrival, done](store::Outcome outcome) { done(reply_to_arrival(*arrival, outcome)); });
    }
  });
}

wire::Reply welcome_arrival(Club& club, wire::Reply reply) {
  if (reply.has_refusal()) {
    return reply;
  }

  try {
    wire::GameSummary& summary = *reply.mutable_invitations()->mutable_game();
    const store::GameRecord game = club.store.read().game(summary.id()).value();
    *summary.mutable_scenario() = *game.info;

    spdlog::info("Game {} was imported", game.id);
    club.lobby.game_changed(game);
    wake_game(club, game.id);
    return reply;
  } catch (const std::exception&) {
    return reply_to_failure();
  }
}

}  // namespace

void import_into(Club& club, std::string file, const std::string& importer,
                 const std::function<void(const wire::Reply&)>& done) {
  auto check = [bytes = std::move(file), find_system = club.find_system, importer, now = club.now()](
                   store::Reader& /*reader*/) { return read_arrival(bytes, find_system, importer, now); };

  const auto save = [&club, done](std::future<std::shared_ptr<const Arrival>> checked) {
    try {
      write_arrival(club.store, checked.get(), club.now(),
                    [&club, done](const wire::Reply& reply) { done(welcome_arrival(club, reply)); });
    } catch (const std::exception&) {
      done(reply_to_failure());
    }
  };

  try {
    club.record_desk.files.run(std::move(check), save);
  } catch (const std::exception&) {
    done(reply_to_failure());
  }
}

wire::Invitations import_into(const std::filesystem::path& folder, std::string_view file,
                              const FindSystem& find_system) {
  // Checked first, so that a bad file does not even make a folder.
  const std::shared_ptr<const Arrival> arrival = read_arrival(file, find_system, "", seconds_since_1970());

  std::promise<wire::Reply> written;
  store::Store store(folder, [](const std::function<void()>& work) { work(); });
  write_arrival(store, arrival, seconds_since_1970(),
                [&written](const wire::Reply& reply) { written.set_value(reply); });

  const wire::Reply reply = written.get_future().get();
  require(!reply.has_refusal(), "{}", reply.refusal().reason());
  return reply.invitations();
}

}  // namespace sandtable::host
