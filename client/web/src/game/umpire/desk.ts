import { batch, signal } from "@preact/signals";
import type { MessageInitShape } from "@bufbuild/protobuf";

import type { UmpireActSchema } from "../../../generated/wire/umpire_pb";
import { randomId } from "../../net/connection";
import type { Session } from "../session";
import { PieceEdits } from "./piece-edits";

export type Act = NonNullable<MessageInitShape<typeof UmpireActSchema>["act"]>;
export type DeskDialog = "halt" | "house-rules" | "dice" | "clock" | "verdict";

/** What the umpire has in hand. It is kept here, so that a dialog or a panel that closes loses nothing. */
export class Desk {
  readonly dialog = signal<DeskDialog | undefined>(undefined);
  readonly edits: PieceEdits;

  /** House rules as he has typed them and not yet applied, by name. */
  readonly typedRules = signal<Readonly<Record<string, string>>>({});

  constructor(private readonly session: Session) {
    this.edits = new PieceEdits(session);
  }

  async act(act: Act, reason = ""): Promise<void> {
    const value = { id: randomId(), reason: reason.trim(), act };
    await this.session.connection.requestUntilAnswered({ case: "umpireAct", value });
  }

  toggleEditor(): void {
    batch(() => {
      this.session.game.steppingIn.value = false;
      this.session.toggleTool("edit");
    });
  }

  edit(piece: number): void {
    batch(() => {
      if (this.session.tools.inHand.value !== "edit") this.toggleEditor();
      this.edits.open(piece);
    });
  }
}
