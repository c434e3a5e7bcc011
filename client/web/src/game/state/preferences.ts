// How this browser's player likes the game shown.
import { saved } from "../../club/storage";
import type { Speed } from "../motion/pacer";

export const botSpeed = saved<Speed>("bot-speed", "steady");
export const chimeOn = saved("chime", true);

export const hintsOn = saved("hints", true);
export const hintsLearnt = saved<string[]>("hints-learnt", []);

/** The number of the last chat line that was read, by game and channel. */
export const chatRead = saved<Record<string, number | undefined>>("chat-read", {});
