import { create, equals } from "@bufbuild/protobuf";

import { type Answer, AnswerSchema, type Blank, type Option } from "../../../generated/wire/order_pb";
import type { Spot } from "../board/geometry";

export function pieceAnswer(id: number): Answer {
  return create(AnswerSchema, { value: { case: "piece", value: id } });
}

export function areaAnswer(id: number): Answer {
  return create(AnswerSchema, { value: { case: "area", value: id } });
}

export function cardAnswer(id: number): Answer {
  return create(AnswerSchema, { value: { case: "card", value: id } });
}

export function pointAnswer(spot: Spot): Answer {
  return create(AnswerSchema, { value: { case: "point", value: { x: Math.round(spot.x), y: Math.round(spot.y) } } });
}

export function numberAnswer(value: number): Answer {
  return create(AnswerSchema, { value: { case: "number", value } });
}

export function facingAnswer(degrees: number): Answer {
  return create(AnswerSchema, { value: { case: "facing", value: ((degrees % 360) + 360) % 360 } });
}

export function pieceIn(answer: Answer | undefined): number | undefined {
  return answer?.value.case === "piece" ? answer.value.value : undefined;
}

export function areaIn(answer: Answer | undefined): number | undefined {
  return answer?.value.case === "area" ? answer.value.value : undefined;
}

export function cardIn(answer: Answer | undefined): number | undefined {
  return answer?.value.case === "card" ? answer.value.value : undefined;
}

export function pointIn(answer: Answer | undefined): Spot | undefined {
  return answer?.value.case === "point" ? answer.value.value : undefined;
}

/** Of a number or a facing. */
export function numberIn(answer: Answer | undefined): number | undefined {
  return answer?.value.case === "number" || answer?.value.case === "facing" ? answer.value.value : undefined;
}

export function sameAnswer(one: Answer | undefined, other: Answer | undefined): boolean {
  return one !== undefined && other !== undefined && equals(AnswerSchema, one, other);
}

export function legalOptions(blank: Blank | undefined): Option[] {
  return blank?.options.filter((option) => option.refusal === "") ?? [];
}

/** The number nearest to `wanted` that the blank allows. */
export function nearestAllowed(blank: Blank, wanted: number): number {
  const step = Math.max(blank.step, 1);
  const mostSteps = Math.floor((blank.most - blank.least) / step);
  const steps = Math.round((wanted - blank.least) / step);
  return blank.least + Math.min(Math.max(steps, 0), mostSteps) * step;
}
