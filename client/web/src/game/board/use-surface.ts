import type { DOMAttributes, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import type { Table } from "../../../generated/wire/table_pb";
import { type GestureHandler, Gestures, type Pointer } from "../input/gestures";
import type { Camera } from "./camera";
import type { Spot } from "./geometry";

const WHEEL_PX_TO_DOUBLE = 400;
const PINCH_PX_TO_DOUBLE = 90;
const WHEEL_LINE_PX = 33;
const RIGHT_BUTTON = 2;
const MIDDLE_BUTTON = 4;

function pointerOf(event: PointerEvent): Pointer {
  return event.pointerType === "mouse" ? "mouse" : "touch";
}

function spotOf(event: MouseEvent): Spot {
  const { left, top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

// A touchpad's pinch comes as a wheel with Ctrl, in much smaller steps.
function zoomFactorOf(event: WheelEvent): number {
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX);
  return 2 ** (-pixels / (event.ctrlKey ? PINCH_PX_TO_DOUBLE : WHEEL_PX_TO_DOUBLE));
}

/** The props of the element that shows a table. They keep the camera to its size, and give the handler its gestures. */
export function useSurface(
  camera: Camera,
  { width, depth }: Table,
  handler: GestureHandler,
  ignoresPresses = (): boolean => false,
): DOMAttributes<HTMLDivElement> & { ref: RefObject<HTMLDivElement | null> } {
  const ref = useRef<HTMLDivElement>(null);
  const gestures = useMemo(() => new Gestures(handler), [handler]);

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;

    const measure = (): void =>
      camera.resize({ width, height: depth }, { width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [camera, width, depth]);

  return {
    ref,
    onPointerDown: (event) => {
      if (event.button !== 0 || ignoresPresses()) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      gestures.press(event.pointerId, spotOf(event), pointerOf(event));
    },
    // A pointer event does not carry the count.
    onMouseDown: (event) => gestures.countClicks(event.detail),
    onPointerMove: (event) => {
      // The other buttons of a mouse pan whatever is in hand, unless the right one stands for a long press.
      const pans = event.buttons === MIDDLE_BUTTON || (event.buttons === RIGHT_BUTTON && !handler.longPress);
      if (pans) handler.pan(event.movementX, event.movementY);
      else gestures.move(event.pointerId, spotOf(event), pointerOf(event));
    },
    onPointerUp: (event) => gestures.lift(event.pointerId, spotOf(event)),
    onPointerCancel: () => gestures.cancel(),
    onPointerLeave: () => handler.hover(undefined),
    // Otherwise Chromium takes a brisk drag for a fling, and spends the next tap on stopping it.
    onTouchMove: (event) => event.cancelable && event.preventDefault(),
    // Otherwise the tap's click would land on whatever it has just opened under the finger.
    onTouchEnd: (event) => event.cancelable && event.preventDefault(),
    onContextMenu: (event) => {
      event.preventDefault();
      handler.longPress?.(spotOf(event));
    },
    onWheel: (event) => {
      event.preventDefault();
      handler.zoom(spotOf(event), zoomFactorOf(event));
    },
  };
}
