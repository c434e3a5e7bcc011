// Markdown's tokens as nodes. Nothing is ever parsed as HTML, so markup in a page stays text.
import type { MarkedToken, Token, Tokens } from "marked";
import type { ComponentChildren, JSX } from "preact";

import type { HouseRule } from "../../generated/wire/house_rules_pb";
import { RuleValue } from "./house-rule";
import { follow, type Page, type Section } from "./manual";

export interface Reading {
  page: Page;
  book: readonly Page[];
  rules: readonly HouseRule[];
}

export function ManualPage(reading: Reading): JSX.Element {
  return <article class="manual-page">{nodes(reading.page.tokens, reading)}</article>;
}

function nodes(tokens: Token[], reading: Reading): ComponentChildren {
  return (tokens as MarkedToken[]).map((token) => node(token, reading));
}

function node(token: MarkedToken, reading: Reading): ComponentChildren {
  switch (token.type) {
    case "heading":
      return heading(token, reading);
    case "paragraph":
      return <p>{nodes(token.tokens, reading)}</p>;
    case "blockquote":
      return <blockquote>{nodes(token.tokens, reading)}</blockquote>;
    case "list":
      return list(token, reading);
    case "table":
      return table(token, reading);
    case "code":
      return <pre>{token.text}</pre>;
    case "hr":
      return <hr />;
    case "strong":
      return <b>{nodes(token.tokens, reading)}</b>;
    case "em":
      return <em>{nodes(token.tokens, reading)}</em>;
    case "codespan":
      return <code>{token.text}</code>;
    case "link":
      return link(token, reading);
    case "br":
      return <br />;
    case "text":
      return token.tokens ? nodes(token.tokens, reading) : token.text;
    case "escape":
    case "image":
      return token.text;
    case "space":
    case "def":
      return null;
    default:
      return token.raw;
  }
}

/** The dialog's own title is an h2, so the book's headings start below it. */
function heading(token: Tokens.Heading, reading: Reading): JSX.Element {
  const Tag = (["h3", "h4", "h5"] as const)[token.depth - 1] ?? "h6";
  const section = reading.page.sections.find((each) => each.heading === token);

  return (
    <Tag id={section?.id} tabIndex={-1}>
      {nodes(token.tokens, reading)}
    </Tag>
  );
}

function list({ ordered, start, items }: Tokens.List, reading: Reading): JSX.Element {
  const entries = items.map((item) => <li>{nodes(item.tokens, reading)}</li>);
  return ordered ? <ol start={start || 1}>{entries}</ol> : <ul>{entries}</ul>;
}

function table({ header, rows }: Tokens.Table, reading: Reading): JSX.Element {
  return (
    <table>
      {header.some((cell) => cell.text !== "") && (
        <thead>
          <tr>
            {header.map((cell) => (
              <th scope="col">{nodes(cell.tokens, reading)}</th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map((row) => (
          <tr>
            {row.map((cell) => (
              <td>{nodes(cell.tokens, reading)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A house rule's value, or a jump within the book. A link to anywhere else is left as its words. */
function link({ href, title, text, tokens }: Tokens.Link, reading: Reading): ComponentChildren {
  const words = nodes(tokens, reading);

  if (href === "#") {
    const rule = reading.rules.find(({ name }) => name === title);
    return rule ? <RuleValue rule={rule} written={text} /> : words;
  }

  const section = follow(href, reading.page, reading.book);
  return section ? <Jump section={section}>{words}</Jump> : words;
}

/** The address's fragment names the screen, so a jump must leave it alone. */
export function Jump({ section, children }: { section: Section; children: ComponentChildren }): JSX.Element {
  function jump(event: Event): void {
    event.preventDefault();

    const heading = document.getElementById(section.id);
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  }

  return (
    <a href={`#${section.id}`} onClick={jump}>
      {children}
    </a>
  );
}
