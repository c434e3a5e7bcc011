import "./players-choice.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { BotInfo, SideInfo } from "../../generated/wire/club_pb";
import { Choice } from "../ui/form";
import { Icon } from "../ui/icon";
import { SideMark } from "../ui/side-mark";
import { twoSided, USUAL_BOT, type PlannedSeat } from "./seat-plan";

// As limits::seats_a_side.
const SEATS_A_SIDE = 24;

interface PlayersProps {
  sides: readonly SideInfo[];
  bots: readonly BotInfo[];
  plan: readonly PlannedSeat[];
  onChange: (plan: PlannedSeat[]) => void;
}

/** Two questions for two players, and a seat-by-seat plan for whoever asks for more. */
export function PlayersChoice(props: PlayersProps): JSX.Element {
  const [detailed, setDetailed] = useState(false);

  function toggle(): void {
    if (detailed) props.onChange(twoSided(0, "invited"));
    setDetailed(!detailed);
  }

  return (
    <>
      {detailed ? <EverySeat {...props} /> : <TwoPlayers {...props} />}
      <button type="button" class="plain players-more" onClick={toggle}>
        <Icon name={detailed ? "back" : "team"} />
        {detailed ? "Back to two players" : "More players, or an umpire"}
      </button>
    </>
  );
}

function TwoPlayers({ sides, bots, plan, onChange }: PlayersProps): JSX.Element {
  const opponent = plan.find(({ taker }) => taker !== "me")?.taker;
  const ownSide = opponent ? plan.findIndex(({ taker }) => taker === "me") : "both";
  const bot = bots.find(({ name }) => name === opponent);

  const takeSide = (side: number | "both"): void => onChange(twoSided(side, opponent ?? "invited"));
  const oppose = (taker: string): void => onChange(twoSided(ownSide, taker));

  return (
    <>
      <fieldset class="field">
        <legend>Your side</legend>
        {sides.map(({ name, force }, side) => (
          <Choice key={side} group="side" chosen={ownSide === side} onChoose={() => takeSide(side)}>
            <b>{name}</b>
            <span class="quiet grow">{force}</span>
            <SideMark side={side} size={22} />
          </Choice>
        ))}
        <Choice group="side" chosen={ownSide === "both"} onChoose={() => takeSide("both")}>
          <b class="grow">I play both sides</b>
          <SideMark side={0} size={22} />
          <SideMark side={1} size={22} />
        </Choice>
      </fieldset>

      {opponent && (
        <fieldset class="field">
          <legend>Your opponent</legend>
          <div class="row players-opponents">
            <Choice group="opponent" chosen={!bot} onChoose={() => oppose("invited")}>
              <b>A friend</b>
            </Choice>
            <Choice group="opponent" chosen={!!bot} onChoose={() => oppose(USUAL_BOT)}>
              <b>The computer</b>
            </Choice>
          </div>
          {bot && (
            <div class="row players-skill">
              <select aria-label="Its skill" value={bot.name} onChange={(event) => oppose(event.currentTarget.value)}>
                {bots.map(({ name, title }) => (
                  <option key={name} value={name}>
                    {title}
                  </option>
                ))}
              </select>
              <span class="quiet grow">{bot.summary}</span>
            </div>
          )}
        </fieldset>
      )}
    </>
  );
}

function EverySeat(props: PlayersProps): JSX.Element {
  const { sides, plan, onChange } = props;

  function chooseUmpire(taker: string): void {
    // The form starts with him in a seat, where an umpire would see his enemy's cards. He can take one again.
    const players = plan
      .filter(({ side }) => side !== "umpire")
      .map((seat) => (taker === "me" && seat.taker === "me" ? { ...seat, taker: "invited" } : seat));
    onChange(taker ? [...players, { side: "umpire", taker }] : players);
  }

  return (
    <>
      {sides.map((info, side) => (
        <SideSeats key={side} {...props} side={side} info={info} />
      ))}
      <label class="field">
        <b>Umpire</b>
        <select
          value={plan.find(({ side }) => side === "umpire")?.taker ?? ""}
          onChange={(event) => chooseUmpire(event.currentTarget.value)}
        >
          <option value="">Nobody</option>
          <option value="me">Me</option>
          <option value="invited">Someone I invite</option>
        </select>
      </label>
      <p class="quiet">
        A side’s force is dealt evenly among its seats, and you can deal it afresh at the table. An umpire sees
        everything.
      </p>
    </>
  );
}

function SideSeats({ side, info, bots, plan, onChange }: PlayersProps & { side: number; info: SideInfo }): JSX.Element {
  const seats = plan.filter((seat) => seat.side === side);
  const most = Math.min(info.commands.length, SEATS_A_SIDE);

  function give(changed: PlannedSeat, taker: string): void {
    onChange(plan.map((seat) => (seat === changed ? { side, taker } : seat)));
  }

  return (
    <fieldset class="field">
      <legend class="row">
        <SideMark side={side} size={22} />
        {info.name} <span class="quiet">{info.force}</span>
      </legend>
      {seats.map((seat, index) => (
        <div key={index} class="row players-seat">
          <span class="quiet">{index === 0 ? "Leader" : `Seat ${index + 1}`}</span>
          <select
            aria-label={`${info.name}, ${index === 0 ? "leader" : `seat ${index + 1}`}`}
            value={seat.taker}
            onChange={(event) => give(seat, event.currentTarget.value)}
          >
            <option value="me">Me</option>
            <option value="invited">Someone I invite</option>
            {bots.map(({ name, title }) => (
              <option key={name} value={name}>
                Computer: {title}
              </option>
            ))}
          </select>
          {index > 0 && (
            <button
              type="button"
              class="square plain"
              aria-label={`Remove ${info.name}’s seat ${index + 1}`}
              onClick={() => onChange(plan.filter((other) => other !== seat))}
            >
              <Icon name="bin" />
            </button>
          )}
        </div>
      ))}
      {seats.length < most && (
        <button type="button" class="players-add" onClick={() => onChange([...plan, { side, taker: "invited" }])}>
          <Icon name="plus" />
          Add a seat to {info.name}
        </button>
      )}
    </fieldset>
  );
}
