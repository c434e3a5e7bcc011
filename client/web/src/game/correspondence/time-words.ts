// A game's pace and deadlines, in words. Times are in seconds since 1970.
import type { Deadline, Pace } from "../../../generated/wire/correspondence_pb";

const HOUR = 3_600;
export const DAY = 24 * HOUR;

export function counted(count: number, unit: string): string {
  return `${count} ${unit}${count === 1 ? "" : "s"}`;
}

/** "Friday 8 January". */
export function dayName(time: number): string {
  const day = new Date(time * 1000);
  const part = (options: Intl.DateTimeFormatOptions): string => day.toLocaleDateString("en-GB", options);
  return `${part({ weekday: "long" })} ${part({ day: "numeric", month: "long" })}`;
}

/** "Friday 8 January, 14:05". */
export function dayAndHour(time: number): string {
  return `${dayName(time)}, ${new Date(time * 1000).toLocaleTimeString("en-GB", { timeStyle: "short" })}`;
}

/** It rounds down, but for the few minutes that would make a fresh three days into two. */
export function timeLeft(seconds: number): string {
  const hours = Math.floor((seconds + HOUR / 6) / HOUR);
  if (hours >= 48) return counted(Math.floor(hours / 24), "day");
  return hours >= 1 ? counted(hours, "hour") : "under an hour";
}

export function paceInWords(pace: Pace | undefined): string {
  if (!pace?.correspondence) return "live";
  return pace.days > 0 ? `by correspondence, ${counted(pace.days, "day")} a move` : "by correspondence";
}

export interface Badge {
  text: string;
  tone: "calm" | "soon" | "late";
}

/** `who` is the name of whoever is waited for, and is left out for the member's own deadline. */
export function badgeFor({ dueAt, overdue, holidayUntil }: Deadline, now: number, who?: string): Badge {
  if (overdue) return { text: who ? `Time is up for ${who}` : "Your time is up", tone: "late" };
  if (holidayUntil) {
    const holiday = `holiday until ${dayName(holidayUntil - 1)}`;
    return { text: who ? `${who}: on ${holiday}` : `On ${holiday}`, tone: "calm" };
  }

  const left = `${timeLeft(dueAt - now)} left`;
  return { text: who ? `${who}: ${left}` : `You have ${left}`, tone: !who && dueAt - now <= DAY ? "soon" : "calm" };
}
