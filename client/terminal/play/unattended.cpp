#include "client/terminal/play/unattended.hpp"

#include <poll.h>
#include <unistd.h>

#include "client/terminal/draw/status.hpp"
#include "client/terminal/play/json.hpp"
#include "client/terminal/play/narrator.hpp"
#include "client/terminal/play/screen.hpp"

namespace sandtable::terminal {
namespace {

bool is_readable(int descriptor) {
  pollfd watched{descriptor, POLLIN, 0};
  return poll(&watched, 1, 0) > 0;
}

}  // namespace

void play_at_random(Session& session, RandomPlayer& player) {
  const Screen screen(stdout);
  Narrator narrator;

  screen.print(draw_opening(session.game()));
  screen.print(narrator.news(session.game()));
  while (!RandomPlayer::is_done(session)) {
    if (!player.act(session)) {
      session.wait();
    }
    screen.print(narrator.news(session.game()));
  }
}

void play_by_json(Session& session, std::optional<RandomPlayer>& player) {
  JsonRequests requests;

  while (player ? !RandomPlayer::is_done(session) : !requests.ended()) {
    const int input = requests.ended() ? -1 : STDIN_FILENO;
    const bool busy = player && player->act(session);
    if (busy ? is_readable(input) : session.wait(input)) {
      requests.pass_on(session);
    }
  }
}

}  // namespace sandtable::terminal
