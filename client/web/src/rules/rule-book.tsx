import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { explain, type Connection } from "../net/connection";
import { Dialog } from "../ui/dialog";

interface RuleBookProps {
  connection: Connection;
  /** Left out for the rules of the watched game, with its own numbers. */
  system?: string;
  onClose: () => void;
}

export function RuleBookDialog({ connection, system = "", onClose }: RuleBookProps): JSX.Element {
  const [text, setText] = useState("");

  useEffect(() => {
    connection.requestUntilAnswered({ case: "readRules", value: { system } }).then(
      (book) => setText(book.value.pages.join("\n")),
      (error) => setText(explain(error)),
    );
  }, [connection, system]);

  return (
    <Dialog title="Rules" onClose={onClose}>
      {text}
    </Dialog>
  );
}
