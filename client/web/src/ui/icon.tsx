import type { JSX } from "preact";

import logo from "../../icon.svg";

const PATHS = {
  aid: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
  aim: "M12 5a7 7 0 1 0 .1 0M12 1v7M12 16v7M1 12h7M16 12h7",
  back: "M21 12H4M10 6l-6 6 6 6",
  bell: "M4 18q3-3 3-9a5 5 0 0 1 10 0q0 6 3 9zM10 21h4",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  bulb: "M9 17q0-2-1.5-3.5a6.2 6.2 0 1 1 9 0Q15 15 15 17zM10 21h4",
  cards: "M4 7h11v15H4zM9 7V3h11v15h-5",
  chat: "M3 4h18v13H10l-5 4v-4H3z",
  clock: "M12 3a9 9 0 1 0 .1 0M12 7v5l4 2",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h12v12H9zM5 15H3V3h12v2",
  die: "M4 4h16v16H4zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1",
  down: "M6 9l6 6 6-6",
  download: "M12 3v13M6 10l6 6 6-6M4 21h16",
  eye: "M2 12q10-14 20 0-10 14-20 0zM12 9a3 3 0 1 0 .1 0",
  file: "M5 3h9l5 5v13H5zM14 3v5h5M9 13h6M9 17h6",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  home: "M3 11l9-8 9 8M5 10v11h5v-6h4v6h5V10",
  incoming: "M12 3 4 6v6q0 7 8 10 8-3 8-10V6z",
  left: "M15 5l-7 7 7 7",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  magnet: "M4 4h5v8a3 3 0 0 0 6 0V4h5v8a8 8 0 0 1-16 0zM4 8h5M15 8h5",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  more: "M5 11a1 1 0 1 0 .1 0M12 11a1 1 0 1 0 .1 0M19 11a1 1 0 1 0 .1 0",
  move: "M3 12h17M14 6l6 6-6 6",
  pause: "M8 5v14M16 5v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  picture: "M3 4h18v16H3zM3 17l6-6 5 5 3-3 4 4M16 7.5a1 1 0 1 0 .1 0",
  pin: "M12 22Q5 14 5 9a7 7 0 0 1 14 0q0 5-7 13zM12 7a2 2 0 1 0 .1 0",
  play: "M7 4l13 8-13 8z",
  plus: "M12 5v14M5 12h14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  qr: "M3 3h7v7H3zM14 3h7v7h-7zM3 14h7v7H3zM14 14h3v3h-3zM21 14v3M14 21h3M21 20v1",
  rally: "M6 22V3M6 4h14l-4 4.5 4 4.5H6",
  redo: "M16 4l5 5-5 5M21 9H10a6 6 0 0 0 0 12h5",
  right: "M9 5l7 7-7 7",
  ruler: "M2 16 16 2l6 6L8 22zM7 11l2.5 2.5M10.5 7.5l2 2M14 4l2.5 2.5",
  scales: "M12 3v18M7 21h10M5 6h14M5 6l-3 8q3 3 6 0zM19 6l-3 8q3 3 6 0z",
  screen: "M2 4h20v13H2zM8 21h8M12 17v4",
  send: "M3 11 21 3l-7 18-3-8zM11 13l10-10",
  skip: "M3 6l8 6-8 6zM11 6l8 6-8 6zM21 6v12",
  "skip-back": "M18 5l-7 7 7 7M6 5v14",
  "skip-on": "M6 5l7 7-7 7M18 5v14",
  team: "M12 3a4 4 0 1 0 .1 0M4 21q0-7 8-7t8 7z",
  tick: "M4 13l5 5L20 6",
  "turn-left": "M4 3v6h6M4.5 9a8 8 0 1 1 0 6",
  "turn-right": "M20 3v6h-6M19.5 9a8 8 0 1 0 0 6",
  undo: "M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12H9",
  up: "M6 15l6-6 6 6",
  upload: "M12 17V4M6 10l6-6 6 6M4 21h16",
  warning: "M12 3 2 21h20zM12 10v5M12 18v.1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** Held in the page, so that it shows even when the server cannot be reached. */
export const LOGO_ADDRESS = `data:image/svg+xml,${encodeURIComponent(logo)}`;

export function Logo({ size = 36 }: { size?: number }): JSX.Element {
  return <img src={LOGO_ADDRESS} width={size} height={size} alt="" />;
}
