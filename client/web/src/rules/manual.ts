// The manual's Markdown, read into tokens, with a place for each heading that links can lead to.
import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";

export interface Section {
  /** Unique in the book. */
  id: string;
  title: string;
  /** 1 for a page's title. */
  depth: number;
  heading: Tokens.Heading;
}

export interface Page {
  tokens: Token[];
  sections: Section[];
}

export function readManual(pages: readonly string[]): Page[] {
  return pages.map((markdown, number) => {
    const tokens = Lexer.lex(markdown);
    const sections = (tokens as MarkedToken[])
      .filter((token) => token.type === "heading")
      .map((heading, index) => ({
        id: `rules-${number}-${index}`,
        title: plainText(heading.tokens),
        depth: heading.depth,
        heading,
      }));
    return { tokens, sections };
  });
}

function plainText(tokens: Token[]): string {
  return (tokens as Tokens.Generic[])
    .map((token) => (token.tokens ? plainText(token.tokens) : String(token.text ?? "")))
    .join("");
}

/** As the anchors of a Markdown file's headings are spelt. */
function slug(title: string): string {
  return title
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, "")
    .replaceAll(" ", "-");
}

/**
 * Where a link such as "free-table.md#sight" leads from a page, if that is in this book. Pages come without their
 * file names, so a page is known by its title, with or without a leading "The".
 */
export function follow(href: string, from: Page, book: readonly Page[]): Section | undefined {
  const [file = "", anchor] = href.split("#");
  const name = /^(?:\.\/)?([\w-]+)\.md$/.exec(file)?.[1];
  const isNamed = ({ sections }: Page): boolean => [name, `the-${name}`].includes(slug(sections[0]?.title ?? ""));

  const page = file === "" ? from : book.find(isNamed);
  return page?.sections.find(({ title }) => slug(title) === anchor) ?? page?.sections[0];
}
