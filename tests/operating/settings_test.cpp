#include <regex>

#include "common/limits.hpp"
#include "operating/commands.hpp"
#include "support/patience.hpp"

namespace sandtable::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string deployed(const std::string& name) {
  return read_file(SANDTABLE_TESTS_DIR "/../deploy/" + name);
}

class Configuring : public ::testing::Test {
 protected:
  Finished run_with(const std::string& contents, Words words, Words environment = {}) const {
    write_file(file, contents);
    words.insert(words.begin(), program("sandtable"));
    environment.push_back("SANDTABLE_CONFIG=" + file);
    return run_to_end(std::move(words), std::move(environment));
  }

  TempFolder folder;
  std::string file = folder.path() / "sandtable.toml";
};

TEST_F(Configuring, AFlagOverridesTheEnvironmentWhichOverridesTheFile) {
  const std::string settings = "data = 'games'\nlisten = '127.0.0.1:0'\nurl = 'https://file.example'\nhide_link = true";
  write_file(file, settings);
  {
    Process server({program("sandtable"), "serve", "--config", file});
    wait_until("it is ready", [&] { return !server.running() || server.errors().find("Ready") != std::string::npos; });
    EXPECT_EQ(server.output(), "");
    EXPECT_TRUE(std::filesystem::exists(folder.path() / "games" / "sandtable.db")) << server.errors();
  }

  const Words environment{"SANDTABLE_URL=https://environment.example"};
  EXPECT_THAT(run_with(settings, {"admin", "club-link"}).output, StartsWith("https://file.example/#club="));
  EXPECT_THAT(run_with(settings, {"admin", "club-link"}, environment).output, StartsWith("https://environment."));
  EXPECT_THAT(run_with(settings, {"admin", "club-link", "--url=https://flag.example"}, environment).output,
              StartsWith("https://flag."));

  // As Notepad saves it.
  EXPECT_EQ(run_with("\xEF\xBB\xBF# Caf\xC3\xA9\r\ndata = 'games'\r\n", {"games", "--json"}).output, "[]\n");
}

TEST_F(Configuring, AMistakeIsRefusedWithItsPlace) {
  EXPECT_THAT(run_with("\nlisen = 'x'", {"games"}),
              AllOf(FailsSaying("sandtable.toml, line 2"), FailsSaying("Did you mean listen?")));
  EXPECT_THAT(run_with("mail-from = 'x'", {"games"}), FailsSaying("Did you mean mail_from?"));
  EXPECT_THAT(run_with("", {"games"}, {"SANDTABLE_DAT=x"}), FailsSaying("Did you mean SANDTABLE_DATA?"));

  for (const auto& [line, words] : std::map<std::string, std::string>{
           {"listen = 8080", "text in quotes"},
           {"url = https://club.example", "sandtable.toml"},
           {"webhooks = 'ntfy'", "takes a list"},
           {"hide_link = 'yes'", "true or false"},
           {"idle_seconds = -1", "from 2 to 3600"},
           {"data = ''", "needs a name"},
           {"[server]", "There is no setting"},
       }) {
    EXPECT_THAT(run_with(line, {"games"}), FailsSaying(words));
  }

  const Words serve{"serve", "--listen=127.0.0.1:0", "--data", folder.path() / "games"};
  EXPECT_THAT(run_with("log_level = 'warnings'", serve), FailsSaying("Did you mean warning?"));
  EXPECT_THAT(run_with("metrics = '0.0.0.0:0'", serve), FailsSaying("only on loopback"));
  EXPECT_THAT(run_with("proxies = ['caddy']", serve), FailsSaying("caddy"));
  EXPECT_THAT(run_with("", serve, {"SANDTABLE_NOTICE_DELAY=soon"}), FailsSaying("SANDTABLE_NOTICE_DELAY must be"));
  EXPECT_THAT(try_command(folder.path(), {"games", "--config", file + "x"}), FailsSaying("cannot be read"));
  EXPECT_THAT(names_in(folder.path()), ::testing::ElementsAre("sandtable.toml"));
}

TEST_F(Configuring, TheShippedFileShowsEverySettingInAFormThatIsAccepted) {
  const std::string all = std::regex_replace(deployed("sandtable.toml"), std::regex("\n#([a-z])"), "\n$1");
  EXPECT_THAT(run_with(all, {"games", "--data", folder.path()}), FailsSaying("no Sandtable database"));

  const std::string help = run_with("", {"serve", "--help"}).output;
  const std::regex flag("\n  --([a-z-]+)");
  int keys = 0;
  for (std::sregex_iterator found(help.begin(), help.end(), flag); found != std::sregex_iterator(); ++found, ++keys) {
    std::string key = (*found)[1];
    std::ranges::replace(key, '-', '_');
    EXPECT_THAT(all + "\nconfig", HasSubstr("\n" + key));
  }
  EXPECT_GT(keys, 10);
}

TEST(TheShippedProxies, LetTheLargestUploadThrough) {
  const std::size_t megabytes = (std::max({limits::export_bytes, limits::map_bytes, limits::picture_bytes}) >> 20) + 1;
  for (const char* name : {"Caddyfile", "Caddyfile.sub-path"}) {
    EXPECT_THAT(deployed(name), HasSubstr("max_size " + std::to_string(megabytes) + "MiB"));
  }
  for (const char* name : {"nginx.conf", "nginx-sub-path.conf"}) {
    EXPECT_THAT(deployed(name), HasSubstr("client_max_body_size " + std::to_string(megabytes) + "m;"));
  }
}

}  // namespace
}  // namespace sandtable::testing
