import type { Chapter, Stretch } from "../../../generated/wire/record_pb";

export function chapterAt(chapters: readonly Chapter[], update: number): Chapter | undefined {
  return chapters.filter((chapter) => chapter.update <= update).at(-1);
}

/** The start of the chapter that is under way or, from its very start, of the one before. */
export function chapterBefore(chapters: readonly Chapter[], update: number): number {
  return chapterAt(chapters, update - 1)?.update ?? 1;
}

export function chapterAfter(chapters: readonly Chapter[], update: number): number {
  return chapters.find((chapter) => chapter.update > update)?.update ?? Infinity;
}

export function stretchAt(stretches: readonly Stretch[], update: number): Stretch | undefined {
  return stretches.find(({ first, last }) => first <= update && update <= last);
}

/** Playing passes over what was taken back. Stepping and scrubbing do not. */
export function nextThatStands(takenBack: readonly Stretch[], update: number): number {
  return (stretchAt(takenBack, update + 1)?.last ?? update) + 1;
}
