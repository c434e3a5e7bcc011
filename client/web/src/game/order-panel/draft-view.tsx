import type { JSX } from "preact";

import { BlankKind, OfferKind, type Preview } from "../../../generated/wire/order_pb";
import { Icon } from "../../ui/icon";
import { Note, Problem } from "../../ui/note";
import type { Draft } from "../orders/draft";
import { LineDiagram } from "../panels/diagram";
import { OrderButton } from "../panels/order-button";
import { Sum } from "../panels/sum";
import { GridView } from "../parts/grid";
import type { Session } from "../session";
import { narrowScreen } from "../state/media";
import { Alternatives } from "./alternatives";
import { BlankControl, OpenBlank } from "./blank-controls";
import { Outcomes } from "./outcomes";
import { CardsInPanel, Head } from "./parts";
import { EndTrialButton } from "./trial-parts";

interface DraftProps {
  session: Session;
  draft: Draft;
}

function Total({ preview }: { preview: Preview | undefined }): JSX.Element | null {
  return preview?.total ? (
    <p class={preview.total.endsWith("%") ? "row total total-chance" : "row total"}>
      <b class="grow">{preview.totalLabel}</b> <strong>{preview.total}</strong>
    </p>
  ) : null;
}

const CHANGED_ON_TABLE = [BlankKind.POINT, BlankKind.PIECE, BlankKind.AREA, BlankKind.CARD];

/** The answers that can still be changed here. */
function Adjustments({ session, draft }: DraftProps): JSX.Element {
  return (
    <>
      {draft.blanks.slice(0, draft.accepted.length).map((blank, index) => {
        const onTable = CHANGED_ON_TABLE.includes(blank.kind);
        return !onTable && <BlankControl key={index} session={session} draft={draft} index={index} />;
      })}
    </>
  );
}

/** They then come after the odds, which stay in place however many there are. */
function hasManyAdjustments({ blanks, preview }: Draft): boolean {
  const numbers = blanks.filter((blank) => blank.kind === BlankKind.NUMBER);
  return numbers.length > 1 || (preview?.alternatives.length ?? 0) > 0;
}

function Confirm({ session, draft }: DraftProps): JSX.Element | null {
  if (session.trial.piece.value) return <EndTrialButton session={session} />;

  return draft.preview ? (
    <OrderButton class="go grow" onPress={() => void session.builder.confirm()}>
      {draft.offer.kind === OfferKind.FIRE && <Icon name="aim" />}
      {draft.preview.action || draft.offer.label}
    </OrderButton>
  ) : null;
}

/** An order in the making: what it would do, what can be changed, and the button that gives it. */
export function DraftView({ session, draft }: DraftProps): JSX.Element {
  const { preview, offer } = draft;
  const narrow = narrowScreen.value;
  const many = hasManyAdjustments(draft);
  const actor = session.game.piece(offer.piece);
  const pictured = narrow ? undefined : (session.game.piece(preview?.target ?? 0) ?? actor);
  const dismissal = draft.suggested ? "Dismiss" : "Cancel";
  const cancel = (): void => session.builder.cancel();

  return (
    <>
      {draft.suggested && (
        <p class="ribbon">
          <b>A suggestion.</b> Take it or leave it.
        </p>
      )}
      <Head piece={pictured} title={preview?.title ?? offer.label} subtitle={preview?.subtitle ?? actor?.name}>
        {narrow && <Total preview={preview} />}
        {narrow && (
          <button class="square" aria-label={dismissal} onClick={cancel}>
            <Icon name="close" />
          </button>
        )}
      </Head>
      <div class="order-body" tabIndex={preview?.terms.length ? 0 : undefined} data-scrolls>
        <CardsInPanel session={session} />
        {preview && <Sum terms={preview.terms} />}
        {!narrow && <Total preview={preview} />}
        <Alternatives session={session} draft={draft} />
        {!narrow && !many && <Adjustments session={session} draft={draft} />}
        <Problem text={draft.refusal} />
        {!preview && <OpenBlank session={session} draft={draft} />}
        {preview?.grid && <GridView grid={preview.grid} />}
        {preview && <Outcomes preview={preview} />}
        {many && <Adjustments session={session} draft={draft} />}
        {preview?.warnings.map((warning) => (
          <Note>{warning}</Note>
        ))}
        {preview?.notes.map((note) => (
          <p>{note}</p>
        ))}
        {preview?.diagram && <LineDiagram diagram={preview.diagram} />}
      </div>
      <div class="row order-foot">
        {narrow && !many && <Adjustments session={session} draft={draft} />}
        {!narrow && <OrderButton onPress={cancel}>{dismissal}</OrderButton>}
        <span class="confirm" data-next>
          <Confirm session={session} draft={draft} />
        </span>
      </div>
    </>
  );
}
