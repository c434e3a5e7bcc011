import "./rule-book.css";

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import type { RuleBook } from "../../generated/wire/house_rules_pb";
import type { Connection } from "../net/connection";
import { useAnswer } from "../net/hooks";
import { Dialog } from "../ui/dialog";
import { Problem } from "../ui/note";
import { Differences } from "./differences";
import { differs, Key } from "./house-rule";
import { readManual, type Page } from "./manual";
import { Jump, ManualPage } from "./markdown";

interface RuleBookProps {
  connection: Connection;
  /** Left out for the rules of the watched game, with its own numbers. */
  system?: string;
  onClose: () => void;
}

export function RuleBookDialog({ connection, system = "", onClose }: RuleBookProps): JSX.Element {
  const { value: book, problem } = useAnswer(connection, { case: "readRules", value: { system } });
  const pages = useMemo(() => book && <Book book={book} ofGame={system === ""} />, [book]);

  return (
    <Dialog title={book ? `Rules: ${book.title}` : "Rules"} onClose={onClose} class="rule-book">
      {pages ?? <div class="rule-book-wait">{problem ? <Problem text={problem} /> : "Fetching the rules…"}</div>}
    </Dialog>
  );
}

function Book({ book: { pages, houseRules }, ofGame }: { book: RuleBook; ofGame: boolean }): JSX.Element {
  const manual = readManual(pages);

  return (
    <>
      <Contents manual={manual} />
      <div class="paper rule-book-pages" role="region" aria-label="The rules" tabIndex={0}>
        {ofGame && <Differences rules={houseRules} />}
        <Key anyChanged={houseRules.some(differs)} />
        {manual.map((page) => (
          <ManualPage page={page} book={manual} rules={houseRules} />
        ))}
      </div>
    </>
  );
}

function Contents({ manual }: { manual: readonly Page[] }): JSX.Element {
  const sections = manual.flatMap((page) => page.sections).filter(({ depth }) => depth <= 2);

  return (
    <nav class="rule-book-contents" aria-label="Contents">
      {sections.map((section) => (
        <Jump key={section.id} section={section}>
          {section.depth === 1 ? <b>{section.title}</b> : section.title}
        </Jump>
      ))}
    </nav>
  );
}
