import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { keepIssued } from "../../club/saved-links";
import { randomId } from "../../net/connection";
import { useTask } from "../../net/hooks";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/note";
import type { Session } from "../session";
import { type Deal, dealOf, type Share, withCommand, withLeader, withNewSeat, withoutSeat } from "./deal";
import { isOpen, playerOf, seatsOf } from "./seating";

interface DealingProps {
  session: Session;
  side: number;
  reason: string;
  onDone: () => void;
}

/** Those that would read alike are numbered. */
function namesOf(deal: Deal): string[] {
  const names = deal.map(({ seat }) => (!seat ? "New seat" : isOpen(seat) ? "Open seat" : playerOf(seat)));
  return names.map((name, place) => (names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${place + 1}`));
}

interface PickProps {
  label: string;
  deal: Deal;
  has: (share: Share) => boolean;
  onPick: (place: number) => void;
}

function PickSeat({ label, deal, has, onPick }: PickProps): JSX.Element {
  const names = namesOf(deal);

  return (
    <div class="deal-line" role="group" aria-label={label}>
      <b>{label}</b>
      <div class="deal-seats">
        {deal.map((share, place) => (
          <button aria-pressed={has(share)} onClick={() => onPick(place)}>
            {names[place]}
          </button>
        ))}
      </div>
    </div>
  );
}

/** A line for each of the side's commands, with a button for each seat that could have it. */
export function Dealing({ session, side, reason, onDone }: DealingProps): JSX.Element {
  const { game, connection } = session;
  const [deal, setDeal] = useState(() => dealOf(seatsOf(game, side)));
  const task = useTask();
  const commands = game.company.value?.commands.filter((command) => command.side === side) ?? [];

  async function send(): Promise<void> {
    const seats = deal.map((share) => ({ seat: share.seat?.id, commands: [...share.commands], leader: share.leader }));
    const value = { id: randomId(), side, seats, reason };
    keepIssued((await connection.requestUntilAnswered({ case: "dealSeats", value })).value);
    onDone();
  }

  return (
    <div class="seat dealing">
      {commands.map(({ id, name }) => (
        <PickSeat
          label={name}
          deal={deal}
          has={(share) => share.commands.includes(id)}
          onPick={(place) => setDeal(withCommand(deal, place, id))}
        />
      ))}
      <PickSeat
        label="Leader"
        deal={deal}
        has={(share) => share.leader}
        onPick={(place) => setDeal(withLeader(deal, place))}
      />
      <div class="deal-seats">
        <button disabled={deal.length >= commands.length} onClick={() => setDeal(withNewSeat(deal))}>
          <Icon name="plus" /> Add a seat
        </button>
        {namesOf(deal).map(
          (name, place) =>
            deal.length > 1 &&
            !deal[place]?.seat?.holder && (
              <button onClick={() => setDeal(withoutSeat(deal, place))}>
                <Icon name="bin" /> Remove {name}
              </button>
            ),
        )}
      </div>
      <Problem text={task.problem} />
      <div class="row">
        <button onClick={onDone}>Cancel</button>
        <button class="go grow" onClick={() => task.run(send)}>
          Share them out so
        </button>
      </div>
    </div>
  );
}
