import { clubSecret, keepIssued } from "../club/saved-links";
import type { PlainPace } from "../game/correspondence/pace-choice";
import type { PlainSetting } from "../house-rules/draft";
import { randomId, type Connection } from "../net/connection";
import { seatsAsked, type PlannedSeat } from "./seat-plan";

/** The latest request, until it is answered. Its game may exist all the same, so asking again uses the same id. */
let unanswered: { asked: string; id: string } | undefined;

/**
 * Takes him to the table, unless all that he has to do is send the invitations, which are on the home page. Gives the
 * game's id.
 */
export async function startGame(
  connection: Connection,
  scenario: string,
  settings: PlainSetting[],
  plan: readonly PlannedSeat[],
  pace?: PlainPace,
): Promise<string> {
  const game = { clubSecret: clubSecret.current.peek(), scenario, settings, seats: seatsAsked(plan), pace };
  const asked = JSON.stringify(game);
  if (unanswered?.asked !== asked) unanswered = { asked, id: randomId() };

  const { value: invitations } = await connection.request({
    case: "createGame",
    value: { ...game, id: unanswered.id },
  });
  unanswered = undefined;
  keepIssued(invitations);

  const id = invitations.game?.id ?? "";
  const takes = (taker: string): boolean => plan.some((seat) => seat.taker === taker);
  if (takes("me") || !takes("invited")) location.hash = `game=${id}`;
  return id;
}
