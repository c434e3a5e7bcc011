#include "client/terminal/play/commands.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "client/terminal/draw/areas.hpp"
#include "client/terminal/draw/cards.hpp"
#include "client/terminal/draw/company.hpp"
#include "client/terminal/draw/house_rules.hpp"
#include "client/terminal/draw/log.hpp"
#include "client/terminal/draw/map.hpp"
#include "client/terminal/draw/offers.hpp"
#include "client/terminal/draw/pieces.hpp"
#include "client/terminal/draw/preview.hpp"
#include "client/terminal/draw/proceedings.hpp"
#include "client/terminal/draw/rule_book.hpp"
#include "client/terminal/draw/sheets.hpp"
#include "client/terminal/draw/status.hpp"
#include "client/terminal/play/campaigning.hpp"
#include "client/terminal/play/correspondence.hpp"
#include "client/terminal/play/naming.hpp"
#include "client/terminal/play/table_talk.hpp"
#include "client/terminal/play/umpiring.hpp"
#include "common/answer_notation.hpp"
#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

void show_help(Desk& desk) {
  std::vector<Lines> rows = {
      {Line("VERB [PIECE] ANSWER...", Style::strong), Line("give an order; stop short to see what comes next")},
      {Line("? ORDER", Style::strong), Line("see what an order would do, without giving it")},
  };
  std::ranges::move(help_rows(commands()), std::back_inserter(rows));

  Lines lines = aligned(rows);
  lines.emplace_back(
      "The start of a name will do, and Tab completes it. A place is a piece's name, or inches east and "
      "south, such as 12.5,30.");
  desk.dialogue.show(lines);
}

void show_orders(Desk& desk) {
  desk.dialogue.show(draw_proceedings(desk.session.game()));
  desk.dialogue.show(draw_prompt(desk.session.game().view()));
  desk.dialogue.show(draw_offers(desk.session.game(), desk.dialogue.screen().columns()));
}

void show_map(Desk& desk) {
  const Game& game = desk.session.game();
  std::optional<Point> centre;
  if (!desk.words.empty()) {
    centre = from_wire(take_point(desk.words, game.view()));
  }
  desk.dialogue.show(map_for(desk.dialogue.screen(), game, centre));
}

void show_areas(Desk& desk) {
  const Game& game = desk.session.game();
  require(!game.table.areas().empty(), "This table has no areas.");
  if (desk.words.empty()) {
    desk.dialogue.show(draw_areas(game));
    return;
  }

  desk.dialogue.show(draw_area(take_area(desk.words, game), game));
}

void show_sheets(Desk& desk) {
  desk.dialogue.show(draw_sheets(desk.session.game()));
}

void show_cards(Desk& desk) {
  const Lines cards = draw_cards(desk.session.game().view(), desk.dialogue.screen().columns());
  desk.dialogue.show(cards.empty() ? Lines{Line("No card is on the table.")} : cards);
}

// As many as he asks for.
std::span<const wire::Event> latest_events(Desk& desk) {
  const std::vector<wire::Event>& log = desk.session.game().log;
  const std::string word = desk.words.empty() ? "20" : lower_case(desk.words.take());

  std::size_t count = log.size();
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), count);
  require(word == "all" || (error == std::errc() && end == word.data() + word.size()),
          "Give a number of events or \"all\", not {}.", in_quotes(word));
  return std::span(log).last(std::min(count, log.size()));
}

void show_log(Desk& desk) {
  const Lines lines = draw_events(latest_events(desk));
  desk.dialogue.show(lines.empty() ? Lines{Line("Nothing has happened yet.")} : lines);
}

void show_timeline(Desk& desk) {
  desk.dialogue.show(draw_timeline(latest_events(desk)));
  desk.dialogue.show({Line("A rewind goes back to just after one of these. 1 is the start.", Style::faint)});
}

void show_piece(Desk& desk) {
  const Game& game = desk.session.game();
  const wire::Piece& piece = take_piece(desk.words, game);
  desk.dialogue.show(draw_piece(piece, game));

  wire::Request request;
  request.mutable_look()->set_piece(piece.id());
  const wire::Sight sight = desk.session.call(request).sight();
  desk.dialogue.show(draw_sight(sight, game.view()));
}

void show_range(Desk& desk) {
  std::array<Point, 2> ends;
  for (Point& end : ends) {
    require(!desk.words.empty(), "A range is between two places: pieces, or points such as 12.5,30.");
    end = from_wire(take_point(desk.words, desk.session.game().view()));
  }
  desk.dialogue.show({Line(
      fmt::format("{} in, on a bearing of {}.", inches_text(distance(ends[0], ends[1])), bearing(ends[0], ends[1])))});
}

void undo_order(Desk& desk) {
  wire::Request request;
  request.mutable_undo()->set_id(fresh_secret());
  request.mutable_undo()->set_at_update(desk.session.game().now.number());
  desk.session.call(request);
}

void suggest_order(Desk& desk) {
  const Game& game = desk.session.game();
  require(game.waits_for_viewer(), "It is not your move.");

  wire::Request request;
  const auto awaited = std::ranges::find_first_of(game.now.offers(), game.view().waiting_for(), {}, &wire::Offer::side);
  request.mutable_suggest()->set_side(awaited->side());
  const wire::Advice advice = desk.session.call(request).advice();
  require(advice.has_preview(), "The computer has nothing to suggest. {}", advice.refusal());

  const std::string written = write_order(advice, order_context(desk.session));
  desk.dialogue.show(draw_preview(advice.preview()));
  if (desk.confirms(fmt::format("The computer suggests: {}. Give it?", written))) {
    desk.session.give(advice.order());
  }
}

void show_company(Desk& desk) {
  desk.dialogue.show(draw_company(desk.session.game()));
  desk.dialogue.show(draw_proceedings(desk.session.game()));
}

void show_rules(Desk& desk) {
  wire::Request request;
  request.mutable_read_rules();
  const Lines lines = draw_rule_book(desk.session.call(request).rule_book(), desk.rest);

  require(!lines.empty(), "No heading or house rule mentions {}.", in_quotes(desk.rest));
  desk.dialogue.show(lines);
}

void show_house_rules(Desk& desk) {
  const Lines lines = draw_house_rules(desk.session.game().house_rules);
  desk.dialogue.show(lines.empty() ? Lines{Line("This game is played by the book.")} : lines);
}

void show_briefings(Desk& desk) {
  desk.dialogue.show(draw_opening(desk.session.game()));
}

void wait_for_turn(Desk& desk) {
  while (!desk.session.game().waits_for_viewer() && !desk.session.game().is_over()) {
    desk.session.wait();
    desk.dialogue.show_news();
  }
}

void leave(Desk& desk) {
  desk.quit = true;
}

constexpr auto every_command = std::to_array<Command>({
    {"orders", "", "what is on offer now", show_orders},
    {"map", "[PLACE]", "the table, or a close view of one place", show_map, true},
    {"areas", "[AREA]", "a map's areas, or one and its neighbours", show_areas},
    {"battles", "", "a campaign's battles", show_battles},
    {"battle", "NUMBER", "go to one of them, to fight it or to watch", enter_battle},
    {"campaign", "", "go from a battle to its campaign", enter_campaign},
    {"sheets", "", "every piece's data sheet", show_sheets},
    {"cards", "", "the cards that you can see, and what lies beside the table", show_cards},
    {"log", "[COUNT|all]", "what has happened, with the dice", show_log},
    {"look", "PIECE", "one piece, and what it can see", show_piece, true},
    {"range", "PLACE PLACE", "the distance between two places", show_range, true},
    {"undo", "", "take back your last order, if it rolled no dice", undo_order},
    {"suggest", "", "what the computer would order, to take or leave", suggest_order},
    {"say", "TEXT", "talk to the table", say_to_table},
    {"tell", "SIDE|umpire|PLAYER TEXT", "talk to one side; or between the umpire and one player", tell_in_private},
    {"who", "", "who sits where, and whom the table waits for", show_company},
    {"seat", "NUMBER PLAYER|BOT|latecomer", "pass a seat on; or, to \"me\", take it", pass_seat},
    {"timeline", "[COUNT|all]", "the moments that a rewind can go back to", show_timeline},
    {"propose", "rewind|replace ...", "with no umpire: rewind MOMENT, or replace SEAT PLAYER|BOT|latecomer", propose},
    {"vote", "yes|no", "answer a proposal, or withdraw your own", vote},
    {"pace", "live|correspondence [DAYS]", "change the pace of the game, and the days for each move", set_pace},
    {"chase", "move|claim", "when the opponent's time is up: have the computer move, or claim the game", chase},
    {"holiday", "DAYS|end", "stop your deadlines in all your games", set_holiday},
    {"umpire", "[ACT ...]", "list the umpire's acts, or do one", act_as_umpire},
    {"briefing", "", "the situation, and your side's secret briefing", show_briefings},
    {"rules", "[TOPIC]", "the rules, as this game plays them", show_rules},
    {"house", "", "what differs from the book", show_house_rules},
    {"wait", "", "for scripts: read no more until it is your move", wait_for_turn},
    {"help", "", "this list", show_help},
    {"quit", "", "leave; the game is kept", leave},
});

}  // namespace

std::span<const Command> commands() {
  return every_command;
}

std::vector<Lines> help_rows(std::span<const Command> some) {
  std::vector<Lines> rows;
  for (const Command& command : some) {
    rows.push_back({Line(fmt::format("{} {}", command.name, command.arguments), Style::strong), Line(command.purpose)});
  }
  return rows;
}

OrderContext order_context(Session& session) {
  OrderContext context{.update = session.game().now,
                       .ask = [&session](const wire::Order& order) { return session.ask(order); }};
  for (const wire::SideInfo& side : session.game().scenario.sides()) {
    context.sides.push_back(side.name());
  }
  return context;
}

Lines map_for(const Screen& screen, const Game& game, std::optional<Point> centre) {
  // On a short screen it is better to scroll than to lose detail.
  constexpr int least_rows = 28;
  constexpr int rows_for_key = 12;
  return draw_map(game, screen.columns(), std::max(least_rows, screen.rows() - rows_for_key), centre);
}

}  // namespace sandtable::terminal
