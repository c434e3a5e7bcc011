#include <csignal>

#include "operating/commands.hpp"
#include "support/sockets.hpp"

namespace sandtable::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::IsSupersetOf;

TEST(InstalledPrograms, FindTheirSettingsAndPlayAGameFromAnyFolder) {
  const TempFolder folder;
  const std::filesystem::path prefix = folder.path() / "a prefix";
  const Finished installed = run_to_end({SANDTABLE_CMAKE, "--install", SANDTABLE_BUILD_DIR, "--prefix", prefix});
  ASSERT_EQ(installed.status, 0) << installed.errors;
  EXPECT_THAT(names_in(prefix / "lib/systemd/system"), IsSupersetOf({"sandtable.service", "sandtable-backup.timer"}));
  EXPECT_THAT(read_file(prefix / "share/doc/sandtable/copyright"), HasSubstr("preact"));

  std::filesystem::create_directories(prefix / "etc/sandtable");
  write_file(prefix / "etc/sandtable/sandtable.toml", "data = '../../games'\nlisten = '127.0.0.1:0'\n");
  const auto command = [&](const std::string& name, Words words) {
    words.insert(words.begin(), {"/usr/bin/env", "--ignore-environment", "--chdir=/", "HOME=" + folder.path().string(),
                                 prefix / "bin" / name});
    return words;
  };

  Process server(command("sandtable", {"serve"}));
  const std::string printed = server.wait_for_output("\n");
  const std::string link = printed.substr(0, printed.find('\n'));
  EXPECT_THAT(http_get(std::stoi(link.substr(link.rfind(':') + 1)), "/"), HasSubstr("app.js"));

  const Finished created = run_to_end(command(
      "sandtable-client", {"new", link, "khril", "--rule", "game.turns=1", "--seat", "Blue", "--seat", "Red=random"}));
  ASSERT_EQ(created.status, 0) << created.errors;
  const std::string invitation = created.output.substr(0, created.output.find('\n'));
  const Finished played = run_to_end(command("sandtable-client", {"play", invitation, "--name", "Ann", "--random"}));
  EXPECT_EQ(played.status, 0) << played.errors;

  EXPECT_THAT(run_to_end(command("sandtable", {"games", "--json"})).output, HasSubstr(R"("finished":true)"));
  EXPECT_TRUE(std::filesystem::exists(prefix / "games/sandtable.db"));
  EXPECT_EQ(server.stop(SIGTERM), 0);
}

}  // namespace
}  // namespace sandtable::testing
