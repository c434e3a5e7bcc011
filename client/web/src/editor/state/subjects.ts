import { create } from "@bufbuild/protobuf";

import { type Subject, type SubjectKind, SubjectSchema } from "../../../generated/wire/draft_pb";

// Copied, since `create` is slow for the thousands of walls of a map.
const NO_SUBJECT = create(SubjectSchema);

export function subject(kind: SubjectKind, index = 0, side?: number): Subject {
  return { ...NO_SUBJECT, kind, index, side };
}

export function sameSubject(one: Subject | undefined, other: Subject | undefined): boolean {
  return !!one && !!other && one.kind === other.kind && one.index === other.index && one.side === other.side;
}
