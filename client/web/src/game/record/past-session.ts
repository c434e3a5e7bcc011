import { create } from "@bufbuild/protobuf";
import { batch } from "@preact/signals";

import { type Snapshot, type Update, UpdateSchema } from "../../../generated/wire/play_pb";
import type { Moment } from "../../../generated/wire/record_pb";
import type { Sight } from "../../../generated/wire/view_pb";
import type { Connection } from "../../net/connection";
import { Session } from "../session";
import { GameLine } from "../state/game-line";
import type { WatchedGame } from "../state/watched-game";

/** It watches nothing: the live session has the connection's one watch. */
class PastLine extends GameLine {
  deliver: ((update: Update) => void) | undefined;
  when = { atUpdate: 1, allShown: false };

  constructor(
    private readonly server: Connection,
    game: WatchedGame,
    gameId: string,
  ) {
    super(server, game, { game: gameId });
  }

  override open(onUpdate: (update: Update) => void): () => void {
    this.deliver = onUpdate;
    return () => (this.deliver = undefined);
  }

  override async look(piece: number): Promise<Sight> {
    return (await this.server.requestUntilAnswered({ case: "look", value: { piece, ...this.when } })).value;
  }
}

/** A second table, with no orders to give, on which past moments are laid out while the live one goes on unseen. */
export class PastSession extends Session {
  override readonly line = new PastLine(this.connection, this.game, this.gameId);

  /** Takes what never changes from the live game. */
  setUp(live: Snapshot): void {
    const timeless = { ownSides: [], ownSeats: [], houseRules: [], chat: [], company: undefined, update: undefined };
    this.game.replaceWith({ ...live, ...timeless });
  }

  /** Without `animated`, its marks are left on the table at once. */
  show({ update: number, view, events }: Moment, { allShown, animated }: Showing): void {
    const update = create(UpdateSchema, { number, events, view: view && { ...view, prompt: "", result: undefined } });

    batch(() => {
      this.line.when = { atUpdate: number, allShown };
      this.game.events.value = [];
      this.line.deliver?.(update);
      if (!animated) this.playback.skip();
    });
  }
}

interface Showing {
  allShown: boolean;
  animated: boolean;
}
