// Makes this version's samples with the real programs. Run it once, just before a release:
//
//   cmake --build build/dev --target samples

#include <SQLiteCpp/Database.h>

#include <fstream>

#include "record/files.hpp"
#include "samples/sample_games.hpp"
#include "store/data_folder.hpp"
#include "support/front.hpp"

namespace sandtable::testing {
namespace {

const std::filesystem::path samples = SANDTABLE_SAMPLES_DIR;

// The shipped scenario with a few pieces a side on open ground, so that a short game has shots in it.
wire::Draft at_close_quarters(Client& owner, const std::string& scenario) {
  wire::Draft draft =
      owner.call(request_from(fmt::format("open_scenario {{ scenario: '{}' }}", scenario))).draft_report().draft();
  draft.mutable_table()->clear_zones();
  draft.mutable_table()->clear_features();
  for (int side = 0; side < 2; ++side) {
    auto& pieces = *draft.mutable_sides(side)->mutable_pieces();
    pieces.DeleteSubrange(3, pieces.size() - 3);
    for (int index = 0; index < pieces.size(); ++index) {
      pieces[index].mutable_at()->set_x(1500 + 700 * side);
      pieces[index].mutable_at()->set_y(1000 + 400 * index);
      pieces[index].clear_on_roof();
    }
  }
  return draft;
}

std::string save_in_library(ServerProcess& server, Client& owner) {
  const wire::Ticket ticket = owner.call(ticket_for(wire::FILE_KIND_PICTURE, server.club_secret())).ticket();
  const HttpReply stored = send_http(server, file_request("POST", ticket.secret(), read_file(samples / "picture.png")));

  wire::Request request;
  wire::Draft& draft = *request.mutable_save_scenario()->mutable_draft() = at_close_quarters(owner, "khril");
  draft.set_title("Khril at close quarters");
  draft.mutable_sides(0)->set_secret_briefing(sample_secret_briefing);

  wire::Backdrop& backdrop = *draft.mutable_table()->mutable_backdrop();
  backdrop.set_picture(stored.reply().stored_picture().picture());
  backdrop.set_file_name("picture.png");
  backdrop.set_width(draft.table().width());
  backdrop.set_depth(draft.table().depth());

  request.mutable_save_scenario()->set_scenario(requests::unique_text());
  return owner.call(request).library_scenario().info().name();
}

// A game of a draft or of a scenario's name, which Ann creates and Bob joins.
class SampleGame {
 public:
  SampleGame(ServerProcess& server, Client& ann, Client& bob, const wire::CreateGame& plan)
      : ann_(server, ann.member_secret()), bob_(server, bob.member_secret()) {
    wire::Request request = requests::create_game(server.club_secret(), {0});
    request.mutable_create_game()->clear_scenario();
    request.mutable_create_game()->MergeFrom(plan);

    const wire::Invitations created = ann.call(request).invitations();
    bob.call(requests::accept(created.invitations(0).secret()));
    id = created.game().id();
    ann_.watch(id);
    bob_.watch(id);
    ann_.catch_up();
  }

  void play_until_attacks(std::uint32_t attacks) {
    const auto attacks_so_far = [&] {
      const wire::Luck luck = ann_.call(luck_request()).luck();
      return luck.sides(0).attacks() + luck.sides(1).attacks();
    };
    while (attacks_so_far() < attacks) {
      ASSERT_TRUE(give_any_order(ann_, bob_, random_)) << id;
    }
    ann_.call(requests::say("Well rolled"));
  }

  void concede() {
    bob_.catch_up();
    concede_game(bob_);
  }

  const std::string& system() const { return ann_.snapshot().scenario().system(); }

  std::string id;

 private:
  Client ann_;
  Client bob_;
  std::mt19937_64 random_{1};
};

std::string line_for_game(ServerProcess& server, const std::string& game, const Client& first, const Client& second) {
  Client player(server, first.member_secret());
  player.watch(game);
  return fmt::format("{} {} {}\n{}\n", game, first.member_secret(), second.member_secret(), game_facts(player));
}

TEST(Samples, AreMade) {
  const std::filesystem::path folder = samples / SANDTABLE_VERSION;
  std::filesystem::remove_all(folder);
  std::filesystem::create_directory(folder);

  ServerProcess server;
  Client ann(server);
  Client bob(server);
  ann.enrol("Ann", server.club_secret());
  bob.enrol("Bob", server.club_secret());
  ann.call(request_from(fmt::format("open_editor {{ club_secret: '{}' }}", server.club_secret())));

  std::vector<wire::CreateGame> plans(5);
  plans[0].set_scenario(save_in_library(server, ann));
  *plans[1].mutable_draft() = at_close_quarters(ann, "the-hill");
  *plans[2].mutable_draft() = at_close_quarters(ann, "crossroads");
  *plans[3].mutable_draft() = at_close_quarters(ann, "tank-country");
  plans[4].set_scenario("invasion");

  const auto export_game = [&](const std::string& game, const std::string& system) {
    std::ofstream(folder / (system + ".json")) << written_by("export", server.data().path(), game);
  };

  // Each system has a game that is over, and one that goes on.
  std::ofstream games(folder / "games.txt");
  for (const wire::CreateGame& plan : plans) {
    for (const bool is_finished : {true, false}) {
      SampleGame game(server, ann, bob, plan);
      game.play_until_attacks(is_finished ? 2 : 1);
      if (is_finished) {
        game.concede();
        export_game(game.id, game.system());
      }
      games << line_for_game(server, game.id, ann, bob);
    }
  }

  // A campaign with one battle fought and one begun.
  Front front(server, {{"Cy", 0}, {"Di", 1}});
  front.march_to_battle();
  front.agree(1, "online");
  const std::string fought = front.game_of(1);
  Client loser = front.visit("Di", fought);
  concede_game(loser);
  front.wait_until_over(1);
  front.agree(2, "online");
  for (const std::string& game : {fought, front.game_of(2), front.game}) {
    games << line_for_game(server, game, front["Cy"], front["Di"]);
  }

  SQLite::Database(store::database_file(server.data().path()).string())
      .exec(fmt::format("VACUUM INTO '{}'", (folder / "club.db").string()));

  concede_game(front["Di"]);
  export_game(front.game, "campaign");
}

}  // namespace
}  // namespace sandtable::testing
