#include <fstream>

#include "cli/settings.hpp"
#include "client/terminal/net/link.hpp"
#include "common/encoding.hpp"
#include "common/length.hpp"
#include "common/refusal.hpp"
#include "common/settings.hpp"
#include "common/text.hpp"
#include "fuzz/targets/parser.hpp"
#include "net/address.hpp"
#include "net/client_address.hpp"
#include "net/pictures.hpp"
#include "net/transfers.hpp"
#include "support/temp_folder.hpp"
#include "tests/common/drill.hpp"

namespace sandtable::fuzz {
namespace {

using namespace std::string_literals;

std::function<Inputs()> just(Inputs inputs) {
  return [kept = std::move(inputs)] { return kept; };
}

void read_an_order(std::string_view line) {
  static const Drill drill;
  static const OrderContext context = drill.context();
  expect(complete_order(line, context).from <= line.size(), "a completion starts within the line");

  const wire::Advice advice = read_order(line, context);
  if (advice.has_preview()) {
    const wire::Order again = read_order(write_order(advice, context), context).order();
    expect(again.SerializeAsString() == advice.order().SerializeAsString(), "a written order reads back the same");
  }
}

void read_any_text(std::string_view bytes) {
  expect(decode_utf8(printable(bytes)) && decode_utf8(in_quotes(bytes)), "text that is made safe is UTF-8");

  const std::string text = text_of_file(bytes);
  expect(decode_utf8(text) && text.find('\r') == std::string::npos, "a file's text is UTF-8, with plain line ends");
}

void read_a_typed_value(std::string_view text) {
  if (const std::optional<Length> length = parse_inches(text)) {
    expect(parse_inches(inches_text(*length)) == length, "a length reads back the same");
  }
  if (const std::optional<int> number = parse_whole_number(text)) {
    expect(parse_whole_number(std::to_string(*number)) == number, "a number reads back the same");
  }
  if (text.find('=') != std::string_view::npos) {
    parse_settings({std::string(text)}, "--rule");
  }

  const std::string line = checked_line(text, "A name", 40);
  expect(printable(line) == line, "a line that is accepted is fit to show");
}

// The same text is tried as each header that the server reads.
void read_a_header(std::string_view text) {
  static constexpr EmbeddedFile files[] = {{"index.html", "page"}, {"index.html.gz", "packed"}};
  static const net::Site site(files);
  site.respond({"GET", text, text, text});
  site.respond({"GET", "/", text, text});
  net::picture_id_in(net::file_named_by(text));
  net::bearer_of(text);

  const bool names_the_club = lower_case(text).find("://club.example") != std::string::npos;
  expect(text.empty() || names_the_club || !net::origin_is_allowed(text, "club.example", ""),
         "a foreign page is refused");

  static const net::Networks proxies = net::loopback_networks();
  const net::IpAddress proxy = net::parse_ip_address("::1").value();
  const net::IpAddress stranger = net::parse_ip_address("192.0.2.9").value();
  expect(net::client_behind(stranger, text, proxies) == stranger &&
             net::client_behind(proxy, std::string(text) + ", 192.0.2.9", proxies) == stranger,
         "a stranger cannot choose his address");

  const net::IpAddress client = net::client_behind(proxy, text, proxies);
  expect(net::parse_ip_address(net::text_of(client)) == client, "an address reads back the same");
}

// Nothing is looked up or connected to.
void read_an_address(std::string_view text) {
  if (text.find("://") != std::string_view::npos) {
    net::checked_page_url(text);
  } else if (text.find('/') != std::string_view::npos) {
    const net::Network network = net::parse_network(text);
    expect(network.holds(network.address), "a network holds its own address");
  } else {
    net::parse_address(text).text();
  }
}

void read_a_link(std::string_view text) {
  const terminal::Link link = terminal::parse_link(text);
  const terminal::Link again = terminal::parse_link(terminal::link_beside(link, link.kind, link.secret));
  expect(again.secret == link.secret && again.address.host == link.address.host, "a link reads back the same");
}

void read_a_webhook(std::string_view address) {
  static const notices::Setup setup =
      notices::checked_setup({.mail = {.url = "smtp://mail.example", .from = "club@mail.example"},
                              .webhooks = {"https://hooks.example/club/"}});

  if (notices::objection_to(setup, wire::NOTICE_CHANNEL_JSON, address).empty()) {
    expect(lower_case(address).starts_with("https://hooks.example"), "a webhook is on the list");
  } else {
    require(notices::objection_to(setup, wire::NOTICE_CHANNEL_EMAIL, address).empty(), "It is no address.");
    expect(address.find_first_of("\r\n<>, ") == std::string_view::npos, "an e-mail address is one address");
  }
}

Inputs settings_files() {
  Inputs files = project_files("deploy", "sandtable.toml");
  files.emplace_back(R"(data = "games"
url = "https://club.example/table/"
proxies = ["10.0.0.0/8", "::1"]
idle_seconds = 30
hide_link = true
)");
  return files;
}

void read_a_settings_file(std::string_view bytes) {
  static const testing::TempFolder folder;
  const std::string file = (folder.path() / "sandtable.toml").string();
  std::ofstream(file, std::ios::binary) << bytes;

  notices::checked_setup(cli::read_settings({.file = file}).notices);
}

}  // namespace

Target text_target() {
  const std::string secret(22, 'a');
  return {
      "text",
      {{"order", read_an_order,
        just({"fire Fleet Adams 3", "fire \"Van Dyke\" Tank 12 1", "drive Fleet 2.5,3 NE", "team-pose Fleet kneel",
              "land North Beach Charge#9", "done Blue"}),
        1'000},
       {"encoding", read_any_text,
        just({"\xEF\xBB\xBFM\xC3\xBCller\r\n", "M\xFCller \x80\r", "\xFF\xFEM\0=\xD8\xB2\xDF"s, "\xFE\xFF\0M\0\n"s}),
        2'000},
       {"typed_value", read_a_typed_value, just({"-12.25", "+7", "game.turns=12", " Ann \xF0\x9F\x8E\xB2"}), 2'000},
       {"header", read_a_header,
        just({"198.51.100.7, [2001:db8::1]:80, 127.0.0.1:9", "https://club.example:443", "br, gzip; q=0.5",
              "Bearer " + secret, "/table/picture-" + std::string(64, 'a') + "?x=/"}),
        2'000},
       {"address", read_an_address, just({"[::1]:8080", "10.0.0.0/8", "fd00::/12", "https://club.example/table"}),
        2'000},
       {"link", read_a_link,
        just({"https://club.example:8443/table/#club=" + secret, "http://[2001:db8::1]:80/#club=" + secret}), 2'000},
       {"webhook", read_a_webhook, just({"https://hooks.example/club/a?b=c", "ann@mail.example"}), 1'000},
       {"settings_file", read_a_settings_file, settings_files, 300}}};
}

}  // namespace sandtable::fuzz
