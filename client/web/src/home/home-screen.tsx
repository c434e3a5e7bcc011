import "./home.css";
import "./cards.css";

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { GameSummary, Lobby } from "../../generated/wire/club_pb";
import { lockedOutName } from "../club/identity";
import { clubSecret } from "../club/saved-links";
import { useNow } from "../game/correspondence/use-now";
import { ImportGame } from "../game/record/import-game";
import { explain, type Connection } from "../net/connection";
import { Icon } from "../ui/icon";
import { Note, Problem } from "../ui/note";
import { GameList } from "./game-list";
import { isOnHoliday, OnHoliday } from "./holiday";
import { HomeHeader } from "./home-header";
import { InvitationsPanel } from "./invitations";
import { KeptDrafts } from "./library/kept-drafts";
import { MakeScenario } from "./library/make-scenario";
import { useLibrary } from "./library/use-library";
import { OtherMembers } from "./member-menu";
import { PlayNow } from "./play-now";
import { LibraryList, ScenarioList } from "./scenario-list";
import { Section } from "./section";
import { hasOpenSeat, standings, timeAgo } from "./standing";

export function HomeScreen({ connection }: { connection: Connection }): JSX.Element {
  const { lobby, problem } = useLobby(connection);
  const member = connection.member.value;
  const library = useLibrary(connection);
  const clubScenarios = library.scenarios.flatMap(({ info }) => info ?? []);
  const lockedOut = lockedOutName(connection);

  const games = standings(lobby?.games ?? [], member?.id ?? "", useNow());
  const inviting = (lobby?.games ?? []).filter(hasOpenSeat);
  const due = games.some(({ state }) => state === "your-move");

  useEffect(() => {
    document.title = due ? "Your move · Sandtable" : "Sandtable";
  }, [due]);

  return (
    <div class="home">
      <HomeHeader connection={connection} scenarios={lobby?.scenarios ?? []} />
      <main class={inviting.length > 0 ? "home-main home-inviting" : "home-main"}>
        {(problem ?? lockedOut) && (
          <div class="stack home-notices">
            <Problem text={problem} />
            {lockedOut && <LockedOut connection={connection} name={lockedOut} />}
          </div>
        )}
        {library.linkReplaced && (
          <div class="stack home-notices">
            <Note>
              <b>The club link has been replaced.</b> Games that have begun go on. To start another, ask whoever runs
              your club’s server for the new link, and open it here.
            </Note>
          </div>
        )}
        {isOnHoliday(connection) && (
          <div class="stack home-notices">
            <OnHoliday connection={connection} />
          </div>
        )}
        {lobby && !member && !clubSecret.current.value && <HowToJoin />}
        {games.length > 0 && <GameList connection={connection} games={games} />}
        {inviting.length > 0 && <OpenSeats connection={connection} games={inviting} />}
        {lobby && clubSecret.current.value && (
          <>
            <div class="home-beginnings">
              <PlayNow connection={connection} />
              <MakeScenario connection={connection} scenarios={[...clubScenarios, ...lobby.scenarios]} />
            </div>
            <KeptDrafts connection={connection} />
            <LibraryList connection={connection} library={library} bots={lobby.bots} />
          </>
        )}
        {lobby && <ScenarioList connection={connection} scenarios={lobby.scenarios} bots={lobby.bots} />}
        {lobby && clubSecret.current.value && (
          <ImportGame connection={connection} clubSecret={clubSecret.current.value} />
        )}
      </main>
    </div>
  );
}

/** The server keeps the list up to date once it is asked for, so it is asked for on each new line. */
function useLobby(connection: Connection): { lobby?: Lobby; problem?: string } {
  const [state, setState] = useState<{ lobby?: Lobby; problem?: string }>({});
  const memberId = connection.member.value?.id;

  useEffect(() => {
    function ask(): void {
      connection.requestUntilAnswered({ case: "listGames", value: {} }).then(
        ({ value: lobby }) => setState({ lobby }),
        (error) => setState({ problem: explain(error) }),
      );
    }

    const stops = [
      connection.onOnline(ask),
      connection.onPush((body) => body.case === "lobby" && setState({ lobby: body.value })),
    ];
    if (connection.status.peek() === "online") ask();
    return () => stops.forEach((stop) => stop());
  }, [connection, memberId]);

  return state;
}

function LockedOut({ connection, name }: { connection: Connection; name: string }): JSX.Element {
  return (
    <>
      <Note>
        <b>The server no longer knows {name}’s personal link.</b> It may have been replaced. Ask whoever runs your
        club’s server for a new one, or start afresh with an invitation or the club link.
      </Note>
      <OtherMembers connection={connection} />
    </>
  );
}

const WAYS_IN = [
  ["Invited to a game?", "Open the link that your opponent sent you. It takes you straight to your seat."],
  ["Want to start one?", "Ask whoever runs this server for the club link. The server prints it when it starts."],
  [
    "Played here before?",
    "On the device that you used, press the button with your name, and open your personal link here.",
  ],
];

function HowToJoin(): JSX.Element {
  return (
    <Section title="All you need is a link" remark="There are no passwords, and nothing to install">
      <div class="home-ways-in">
        {WAYS_IN.map(([question, answer]) => (
          <div key={question} class="paper">
            <h3>{question}</h3>
            <p>{answer}</p>
          </div>
        ))}
      </div>
    </Section>
  );
}

/** One game's links at a time, the latest game's to begin with. */
function OpenSeats({ connection, games }: { connection: Connection; games: readonly GameSummary[] }): JSX.Element {
  const [chosenId, setChosenId] = useState<string>();
  const shown = games.find(({ id }) => id === chosenId) ?? games[0];

  return (
    <Section title="Invitations" class="home-invitations">
      {games.map((game) =>
        game === shown ? (
          <div key={game.id} class="stack home-plate">
            <div>
              <h3>{game.scenario?.title}</h3>
              <p class="quiet">Send a link. Whoever accepts takes that seat.</p>
            </div>
            <InvitationsPanel
              connection={connection}
              gameId={game.id}
              seats={game.seats}
              sides={game.scenario?.sides ?? []}
            />
          </div>
        ) : (
          <button key={game.id} type="button" onClick={() => setChosenId(game.id)}>
            {game.scenario?.title} <span class="quiet">{timeAgo(Date.now() / 1000 - game.playedAt)}</span>
            <Icon name="down" />
          </button>
        ),
      )}
    </Section>
  );
}
