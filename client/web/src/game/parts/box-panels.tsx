import "./panels.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { OfferKind } from "../../../generated/wire/order_pb";
import type { Cell, Grid, Token } from "../../../generated/wire/parts_pb";
import type { Panel } from "../../../generated/wire/view_pb";
import { Icon } from "../../ui/icon";
import { offerOfToken, pickToken } from "../input/commands";
import type { Session } from "../session";
import { smallTable } from "../state/media";
import { GridView, TokenPicture } from "./grid";

/** A reserve is shown by its first piece. If that is a teammate's, the viewer's own first takes its place. */
function ownToken(session: Session, token: Token): Token {
  if (offerOfToken(session, token)) return token;

  const entry = session.offers.value.find(
    ({ kind, side, verb }) => kind === OfferKind.MOVE && side === token.side && verb === token.verb,
  );
  const piece = entry && session.game.piece(entry.piece);
  return piece ? { ...token, piece: piece.id, text: piece.name } : token;
}

/** Tokens that are alike lie in one heap, which wears the badge of their piece. */
function Heap({ session, token, count }: { session: Session; token: Token; count: number }): JSX.Element {
  const offer = offerOfToken(session, token);
  const label = count > 1 ? `${token.text}, one of ${count}` : token.text;
  const contents = (
    <>
      <span class={`heap-badge side-${token.side}`}>{session.game.piece(token.piece)?.badge}</span>
      {Array.from({ length: count }, () => (
        <TokenPicture token={token} />
      ))}
    </>
  );

  return offer ? (
    <button class="heap" aria-label={`${offer.label}: ${label}`} onClick={() => pickToken(session, token)}>
      {contents}
    </button>
  ) : (
    <span class="heap" role="img" aria-label={label} title={label}>
      {contents}
    </span>
  );
}

function heapsIn(session: Session, { tokens }: Cell): JSX.Element[] {
  return tokens.flatMap((token) => {
    const alike = tokens.filter(({ piece, figure }) => piece === token.piece && figure === token.figure);
    return alike[0] === token
      ? [<Heap key={token.piece} session={session} token={ownToken(session, token)} count={alike.length} />]
      : [];
  });
}

function boxesOf(session: Session): Panel[] {
  return session.shownView.value?.panels.filter((panel) => panel.role === "box") ?? [];
}

/** Some token in it gives an order by itself. */
function hasTokensToPick(session: Session, { rows }: Grid): boolean {
  const tokens = rows.flatMap(({ cells }) => cells.flatMap((cell) => cell.tokens));
  return tokens.some((token) => offerOfToken(session, token)?.kind === OfferKind.ACTION);
}

export function BoxGrids({ session, onlyToPick = false }: { session: Session; onlyToPick?: boolean }): JSX.Element {
  const grids = boxesOf(session)
    .flatMap((panel) => panel.grids)
    .filter((grid) => !onlyToPick || hasTokensToPick(session, grid));

  return (
    <>
      {grids.map((grid) => (
        <GridView key={grid.title} grid={grid} drawTokens={(cell) => heapsIn(session, cell)} />
      ))}
    </>
  );
}

/** What is kept beside the table, in a corner of it. */
export function CornerBox({ session }: { session: Session }): JSX.Element | null {
  const [open, setOpen] = useState(!smallTable.peek());
  const title = boxesOf(session)[0]?.title;
  if (title === undefined) return null;

  return (
    <section class={open ? "kit corner-box" : "kit corner-box folded"} aria-label={title}>
      <button class="plain fold" aria-label={title} aria-expanded={open} onClick={() => setOpen(!open)}>
        {!open && title}
        <Icon name={open ? "up" : "down"} />
      </button>
      {open && <BoxGrids session={session} />}
    </section>
  );
}
