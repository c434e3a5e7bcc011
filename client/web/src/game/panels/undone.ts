import type { Event } from "../../../generated/wire/event_pb";

// Seats are never rewound, and neither is the fact of a rewind.
const LASTING_ROLES = ["seat", "rewind"];

/**
 * The events that an undo or a rewind has taken back. It works from the latest, since an undo or a rewind that was
 * itself taken back takes nothing back.
 */
export function undoneAmong(events: readonly Event[]): Set<Event> {
  const undone = new Set<Event>();
  const undoneUpdates = new Set<number>();
  let rewind: Event | undefined;

  for (const event of [...events].reverse()) {
    const rewound = rewind && event.update > rewind.backTo && event.update < rewind.update;

    if (rewound || undoneUpdates.has(event.update)) {
      if (!LASTING_ROLES.includes(event.role)) undone.add(event);
    } else if (event.role === "rewind") {
      rewind = event;
    } else if (event.undoes) {
      undoneUpdates.add(event.undoes);
    }
  }
  return undone;
}
