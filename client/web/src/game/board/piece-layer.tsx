import type { JSX } from "preact";

import { BlankKind } from "../../../generated/wire/order_pb";
import { FigureShape } from "../../ui/piece-art";
import { isForce } from "../campaign/campaign";
import { commands, standsOut, whose } from "../company/seating";
import { offerOfToken } from "../input/commands";
import { legalOptions, pieceIn } from "../orders/answers";
import { blankFor } from "../orders/draft";
import type { Session } from "../session";
import { isActive, isGone, type PlacedPiece } from "../state/pieces";
import type { Camera } from "./camera";
import { type Box, centreOf, crossAt } from "./geometry";
import { badgeBox, drawnBox, drawnRadius, markersOf, standOffsets, standsOf } from "./piece-size";

const RING_GAP = 10;

function placing(piece: PlacedPiece, camera: Camera): string {
  const { x, y } = camera.toScreen(piece.at);
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}

// A stand fills three quarters of its picture's box, and a marker four fifths.
const STAND_BOX = 2.6;
const MARKER_BOX = 2.4;

function Stands({ piece, camera }: { piece: PlacedPiece; camera: Camera }): JSX.Element {
  const offsets = standOffsets(piece, camera);

  return (
    <g transform={placing(piece, camera)}>
      {standsOf(piece).map(({ figure, side }, index) => (
        <g transform={`translate(${offsets[index]})`}>
          <FigureShape figure={figure} side={side} size={STAND_BOX * drawnRadius(piece, camera)} />
        </g>
      ))}
    </g>
  );
}

/** Those that can be clicked are ringed. */
function Markers({ session, piece }: { session: Session; piece: PlacedPiece }): JSX.Element {
  return (
    <>
      {markersOf(piece, session.camera).map(({ token, spot, radius }) => (
        <g transform={`translate(${spot.x} ${spot.y})`}>
          {offerOfToken(session, token) && <circle class="marker-ring" r={radius + 5} />}
          <FigureShape figure={token.figure} side={token.side} size={MARKER_BOX * radius} />
        </g>
      ))}
    </>
  );
}

export function PieceFigure({ piece, camera }: { piece: PlacedPiece; camera: Camera }): JSX.Element {
  if (standsOf(piece).length > 0) return <Stands piece={piece} camera={camera} />;

  return (
    <g transform={placing(piece, camera)}>
      {/* The key starts the fade of a new pose. */}
      <g key={piece.figure} class="pose">
        <FigureShape
          figure={piece.figure}
          side={piece.side}
          facing={piece.facing}
          size={4 * drawnRadius(piece, camera)}
        />
      </g>
    </g>
  );
}

function Ring({ piece, camera, kind }: { piece: PlacedPiece; camera: Camera; kind: string }): JSX.Element {
  const square = standsOf(piece).length > 0;
  const box = drawnBox(piece, camera, kind === "able" || kind === "own" || square ? RING_GAP / 2 : RING_GAP);
  const rx = box.height / (square ? 4 : 2);

  return (
    <g class={`ring ring-${kind}`}>
      <rect class="ring-edge" {...box} rx={rx} />
      <rect class="ring-line" {...box} rx={rx} />
    </g>
  );
}

function Badge({ piece, box }: { piece: PlacedPiece; box: Box }): JSX.Element {
  const { x, y } = centreOf(box);
  return (
    <g class={`piece-badge side-${piece.side}`} transform={`translate(${x} ${y})`}>
      <circle r="9.5" />
      <text y="5.4">{piece.badge}</text>
    </g>
  );
}

function ringOf(session: Session, piece: PlacedPiece): string | undefined {
  const draft = session.builder.draft.value;
  const edited = session.desk.edits.subject.value?.piece;
  const chosen = session.tools.looker.value || (edited ?? draft?.offer.piece ?? session.selection.piece.value);
  const aimedAt = draft?.preview ? [draft.preview.target] : draft?.accepted.map(pieceIn);

  if (aimedAt?.includes(piece.id)) {
    return "target";
  }
  if (piece.id === chosen || piece.id === session.inspected.value) {
    return "selected";
  }

  // Among a player's own side, the dashed ring is kept for those that he can order himself.
  const teammates = session.game.playedSides.value.includes(piece.side) && !commands(session.game, piece);
  if (isActive(piece) && !teammates && !draft && !session.game.view.value?.settingUp) {
    return "able";
  }
  return standsOut(session.game, piece) ? "own" : undefined;
}

/** The selected piece wears its name instead, and the badges of a side that is aimed at give way to chances. */
export function badgesOf(session: Session): { piece: PlacedPiece; box: Box }[] {
  const pieces = session.standing.value;
  const order = session.pieceOrder.value;
  const targets = legalOptions(order && blankFor(order, BlankKind.PIECE));
  const aimedAt = new Set(targets.map((option) => session.game.piece(pieceIn(option.answer) ?? 0)?.side));

  return pieces
    .filter((piece) => !isForce(piece))
    .filter((piece) => piece.badge && piece.id !== session.selection.piece.value && !aimedAt.has(piece.side))
    .map((piece) => ({ piece, box: badgeBox(piece, pieces, session.camera) }));
}

/** Where pieces fell, while the server still says where that was. */
function Fallen({ session }: { session: Session }): JSX.Element {
  const fallen = session.game.pieces.value.map((piece) => session.playback.staged(piece)).filter(isGone);
  return (
    <g class="fallen">
      {fallen.map(({ id, at, side }) => {
        const spot = at && session.camera.toScreen(at);
        return spot && <path key={id} class={`side-${side}`} d={crossAt(spot)} />;
      })}
    </g>
  );
}

export function PieceLayer({ session }: { session: Session }): JSX.Element {
  const { camera, game } = session;
  const pieces = session.standing.value;
  const selected = session.selection.piece.value;

  // Bases are drawn larger than they are, so a piece in contact would hide the one that is being given orders.
  const selectedLast = [...pieces].sort((one, other) => Number(one.id === selected) - Number(other.id === selected));

  return (
    <g class={game.view.value?.hiddenMovement ? "may-vanish" : undefined}>
      <Fallen session={session} />
      {pieces.map((piece) => {
        const kind = ringOf(session, piece);
        return kind && <Ring key={piece.id} piece={piece} camera={camera} kind={kind} />;
      })}
      {selectedLast.map((piece) => (
        <g
          key={piece.id}
          class={`piece side-${piece.side}`}
          role="img"
          aria-label={[`${piece.name}, ${game.sideName(piece.side)}: ${piece.text}`, whose(game, piece)]
            .filter(Boolean)
            .join("; ")}
          aria-current={piece.id === selected}
        >
          <PieceFigure piece={piece} camera={camera} />
        </g>
      ))}
      <g aria-hidden="true">
        {pieces.map((piece) => (
          <Markers key={piece.id} session={session} piece={piece} />
        ))}
        {badgesOf(session).map(({ piece, box }) => (
          <Badge key={piece.id} piece={piece} box={box} />
        ))}
      </g>
    </g>
  );
}
