#include "common/csv.hpp"
#include "common/encoding.hpp"
#include "files.hpp"
#include "support/front.hpp"

namespace sandtable::testing {
namespace {

using LossRow = std::map<std::string, std::string>;

std::vector<LossRow> losses_known_to(const ServerProcess& server, Client& viewer) {
  const std::vector<CsvRecord> records = read_csv(text_of_file(download(server, viewer, wire::FILE_KIND_LOSSES)), ',');
  std::vector<LossRow> rows;
  for (std::size_t index = 1; index < records.size(); ++index) {
    LossRow& row = rows.emplace_back();
    for (std::size_t column = 0; column < records[0].cells.size(); ++column) {
      row[records[0].cells[column]] = records[index].cells.at(column);
    }
  }
  return rows;
}

TEST(TheLosses, ListEachPieceThatTheViewerKnowsUnderEveryRuleSystem) {
  ServerProcess server;
  for (const auto& [scenario, figure] : {std::pair{"khril", "CE lost"},
                                         {"the-hill", "LP lost"},
                                         {"crossroads", "CE lost"},
                                         {"tank-country", "Tokens"},
                                         {"invasion", "Men lost"}}) {
    const bool hides = scenario == std::string("khril");
    Match match(server, hides ? std::vector{setting("hidden-movement", "true")} : std::vector<wire::Setting>(),
                scenario);
    const auto& pieces = match.ann.update().view().pieces();
    const std::vector<LossRow> rows = losses_known_to(server, match.ann);

    ASSERT_EQ(rows.size(), pieces.size()) << scenario;
    for (int index = 0; index < pieces.size(); ++index) {
      EXPECT_EQ(rows[index].at("Name"), pieces[index].name());
      EXPECT_EQ(rows[index].at("Lost"), "no");
      EXPECT_NE(rows[index].at(figure), "");
    }
    EXPECT_EQ(rows.back().at("Side") == rows.front().at("Side"), hides) << scenario;
  }
}

TEST(TheLosses, SayWhoFellToWhom) {
  ServerProcess server;
  Match match(server, {setting("game.turns", "50"), setting("man.ce", "10")});
  const auto is_gone = [](const wire::Piece& piece) { return std::ranges::count(piece.roles(), "gone") > 0; };
  match.play_until([&] { return std::ranges::any_of(match.bob.update().view().pieces(), is_gone); });

  const auto& pieces = match.bob.update().view().pieces();
  const LossRow fallen = losses_known_to(server, match.bob).at(std::ranges::find_if(pieces, is_gone) - pieces.begin());
  EXPECT_EQ(fallen.at("Lost"), "yes");
  EXPECT_EQ(fallen.at("State"), "killed");
  EXPECT_THAT(fallen.at("When"), ::testing::StartsWith("Turn"));
  EXPECT_NE(std::ranges::find(pieces, fallen.at("Struck by"), &wire::Piece::name), pieces.end());

  const wire::Ticket ticket = match.bob.call(ticket_for(wire::FILE_KIND_LOSSES)).ticket();
  const HttpReply file = send_http(server, file_request("GET", ticket.secret()));
  EXPECT_THAT(ticket.file_name(), ::testing::EndsWith("-losses.csv"));
  EXPECT_THAT(file.headers, ::testing::HasSubstr("text/csv"));
  EXPECT_THAT(file.body, ::testing::StartsWith("\uFEFF\"Side\",\"Team\",\"Name\",\"Lost\","));
}

TEST(TheLosses, OfACampaignHaveOnlyTheViewersOwnMen) {
  ServerProcess server;
  Front front{server, {{"Ann", 0}, {"Bob", 1}}};

  const std::vector<LossRow> rows = losses_known_to(server, front["Ann"]);
  EXPECT_EQ(rows.at(1).at("Force"), rows.at(0).at("Name"));
  EXPECT_EQ(rows.at(1).at("Name"), front["Ann"].update().view().panels(0).grids(0).rows(1).cells(0).text());
  for (const LossRow& row : rows) {
    EXPECT_EQ(row.at("Side") == rows[0].at("Side"), !row.at("Force").empty() || !row.at("Strength").empty());
  }
}

}  // namespace
}  // namespace sandtable::testing
