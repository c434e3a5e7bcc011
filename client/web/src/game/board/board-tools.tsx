import type { JSX } from "preact";

import { Icon, type IconName } from "../../ui/icon";
import { BookButtons } from "../campaign/books";
import { ZOOM_STEP } from "../input/keyboard";
import { OrderButton } from "../panels/order-button";
import type { Session } from "../session";
import type { Tool } from "../state/tools";

function ToolButton(props: { session: Session; tool: Tool; icon: IconName; label: string }): JSX.Element {
  const { session, tool, icon, label } = props;
  return (
    <button class="plain" aria-pressed={session.tools.inHand.value === tool} onClick={() => session.toggleTool(tool)}>
      <Icon name={icon} />
      <span class="kit-word">{label}</span>
    </button>
  );
}

export function ZoomButton({
  icon,
  label,
  onPress,
}: {
  icon: IconName;
  label: string;
  onPress: () => void;
}): JSX.Element {
  return (
    <button class={`plain square zoom-${icon}`} aria-label={label} title={label} onClick={onPress}>
      <Icon name={icon} />
    </button>
  );
}

export function BoardTools({ session }: { session: Session }): JSX.Element {
  const { camera, game } = session;
  const campaign = session.isCampaign.value;
  const zoomIn = (): void => camera.zoomBy(ZOOM_STEP, game.piece(session.selection.piece.value)?.at);

  return (
    <>
      <div class="kit kit-tools" role="group" aria-label="Tools">
        {session.areas.value.length === 0 && <ToolButton session={session} tool="ruler" icon="ruler" label="Ruler" />}
        {campaign ? (
          <BookButtons session={session} />
        ) : (
          <ToolButton session={session} tool="sight" icon="eye" label="Sight" />
        )}
        {session.signals.audiences.value.length > 0 && (
          <ToolButton session={session} tool="point" icon="pin" label="Point" />
        )}
        {game.ownSides.value.length > 0 && !campaign && (
          <OrderButton
            class="plain"
            disabled={!game.update.value?.canUndo || session.trial.piece.value > 0}
            onPress={() => session.undo()}
          >
            <Icon name="undo" />
            <span class="kit-word">Undo</span>
          </OrderButton>
        )}
      </div>
      <div class="kit kit-zoom" role="group" aria-label="Zoom">
        <ZoomButton icon="minus" label="Zoom out" onPress={() => camera.zoomBy(1 / ZOOM_STEP)} />
        <ZoomButton icon="plus" label="Zoom in" onPress={zoomIn} />
        <ZoomButton icon="fit" label="Whole table" onPress={() => camera.showWholeTable()} />
      </div>
    </>
  );
}
