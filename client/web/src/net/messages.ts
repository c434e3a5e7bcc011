// Which reply answers which request, and the ways that a request can fail.
import type { MessageInitShape } from "@bufbuild/protobuf";

import type { RefusalCode, Reply, RequestSchema } from "../../generated/wire/envelope_pb";

interface ReplyCases {
  hello: "welcome";
  ping: "done";
  openLink: "linkInfo";
  enrol: "welcome";
  rename: "welcome";
  readNotices: "noticeSettings";
  setNotices: "noticeSettings";
  testNotice: "done";
  acceptInvitation: "game";
  createGame: "invitations";
  reinvite: "invitations";
  listGames: "lobby";
  glance: "picture";
  readRules: "ruleBook";
  listRuleSets: "ruleSets";
  saveRuleSet: "ruleSets";
  deleteRuleSet: "ruleSets";
  exportRules: "ruleFile";
  importRules: "ruleSet";
  runLab: "labReport";
  cancelLab: "done";
  requestTicket: "ticket";

  watch: "snapshot";
  ask: "advice";
  giveOrder: "done";
  undo: "done";
  look: "sight";
  say: "done";
  readHistory: "history";
  readProof: "proof";
  suggest: "advice";
  listTrials: "offers";
  tryOut: "advice";
  signal: "done";
  readStandingOrders: "standingOrders";
  setStandingOrder: "standingOrders";

  passSeat: "invitations";
  dealSeats: "invitations";
  propose: "done";
  vote: "done";

  setPace: "done";
  chase: "done";
  setHoliday: "welcome";
  looked: "done";

  umpireAct: "done";
  readPiece: "pieceForm";
  weighRewind: "rewindCost";

  readTimeline: "timeline";
  readMoment: "moment";
  readLuck: "luck";

  listScenarios: "library";
  openEditor: "editorKit";
  openScenario: "draftReport";
  checkDraft: "draftReport";
  lookInDraft: "sight";
  surpriseMe: "draftReport";
  saveScenario: "libraryScenario";
  deleteScenario: "done";
  readScenarioFile: "draftReport";
  readRoster: "draftReport";
  writeScenarioFile: "textFile";
  writeRoster: "textFile";
}

export type RequestBody = Extract<MessageInitShape<typeof RequestSchema>["body"], { case: keyof ReplyCases }>;
export type ReplyBody = Reply["body"];
export type ReplyTo<Body extends RequestBody> = Extract<ReplyBody, { case: ReplyCases[Body["case"]] }>;

export type ReplyCase = NonNullable<ReplyBody["case"]>;
export type ReplyValue<Case extends ReplyCase> = Extract<ReplyBody, { case: Case }>["value"];

export class RefusedError extends Error {
  constructor(
    readonly code: RefusalCode,
    readonly reason: string,
  ) {
    super(reason);
  }
}

/** The line was down, or dropped before the reply came. The server may or may not have had the request. */
export class OfflineError extends Error {
  constructor() {
    super("The server cannot be reached just now. Please try again in a moment.");
  }
}

/** A sentence to show the player. */
export function explain(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
