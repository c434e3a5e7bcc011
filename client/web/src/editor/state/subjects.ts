import { create } from "@bufbuild/protobuf";

import { type Subject, type SubjectKind, SubjectSchema } from "../../../generated/wire/draft_pb";

export function subject(kind: SubjectKind, index = 0, side?: number): Subject {
  return create(SubjectSchema, { kind, index, side });
}

export function sameSubject(one: Subject | undefined, other: Subject | undefined): boolean {
  return !!one && !!other && one.kind === other.kind && one.index === other.index && one.side === other.side;
}
