#include <fmt/format.h>

#include <fstream>

#include "tests/library/club.hpp"

namespace sandtable::testing {
namespace {

using SmallClient = WithALibrary;

// Debian's, which is the one that has the two packages.
constexpr const char* python = "/usr/bin/python3";

std::string first_block_in(const std::string& page, const std::string& language) {
  const std::size_t start = page.find('\n', page.find("```" + language)) + 1;
  return page.substr(start, page.find("```", start) - start);
}

TEST_F(SmallClient, TheOneInTheManualPlaysAGameToItsEnd) {
  const std::filesystem::path root = std::filesystem::path(SANDTABLE_TESTS_DIR).parent_path();
  const TempFolder folder;
  const std::string script = folder.path() / "player.py";
  std::ofstream(script) << first_block_in(read_file(root / "docs/protocol.md"), "python");

  const Finished generated = run_to_end(
      {"sh", "-c", R"(cd "$0" && protoc -I proto --python_out="$1" proto/wire/*.proto)", root, folder.path()});
  ASSERT_EQ(generated.status, 0) << generated.errors;

  // A free table, and a map of areas on which it must choose cards.
  for (const std::string scenario : {"patrol", "invasion"}) {
    wire::Request create =
        request_from("create_game { seats { side: 1 bot: 'random' } settings { name: 'game.turns' value: '2' } }");
    create.mutable_create_game()->MergeFrom(ann.game_of(scenario).create_game());
    const wire::Invitations game = ann.call(create).invitations();

    const std::string link = fmt::format("http://127.0.0.1:{}/#join={}", server.port(), game.invitations(0).secret());
    const Finished played = run_to_end({python, script, link});
    ASSERT_EQ(played.status, 0) << played.errors;

    ann.watch(game.game().id());
    ASSERT_TRUE(ann.update().view().has_result());
    EXPECT_THAT(played.output, ::testing::EndsWith(ann.update().view().result().headline() + "\n"));
  }
}

}  // namespace
}  // namespace sandtable::testing
