import type { JSX } from "preact";

import { NoticeChannel } from "../../generated/wire/notices_pb";
import type { Session } from "../game/session";
import { useAnswer } from "../net/hooks";
import { Icon } from "../ui/icon";

/** For a player by correspondence who is about to leave the game, and would not be called back to it. */
export function NoticesOffer({ session }: { session: Session }): JSX.Element | null {
  const { game } = session;
  const waitsLong = game.company.value?.pace?.correspondence && game.playedSides.value.length > 0;

  return waitsLong ? <Offer session={session} /> : null;
}

function Offer({ session }: { session: Session }): JSX.Element | null {
  const { connection, dialog } = session;
  const settings = useAnswer(connection, { case: "readNotices", value: {} }, dialog.value === "notices").value;
  if (!settings?.available.length) return null;
  if (settings.channel !== NoticeChannel.UNSPECIFIED && !settings.trouble) return null;

  return (
    <button type="button" aria-haspopup="dialog" onClick={() => (dialog.value = "notices")}>
      <Icon name="bell" />
      {settings.trouble ? "Notices are not reaching you" : "Tell me when it is my move"}
    </button>
  );
}
