import type { Connection } from "../../net/connection";
import { saveFile } from "../../ui/save-file";
import { fetchFile, type WantedFile } from "../record/files";

const STYLE = /<style>(.*?)<\/style>/s;

// The tab inherits this page's security policy, which refuses a <style> but allows a sheet that a script has built.
function showIn(tab: Window & typeof globalThis, html: string): void {
  const page = new DOMParser().parseFromString(html.replace(STYLE, ""), "text/html");
  const styles = new tab.CSSStyleSheet();
  styles.replaceSync(STYLE.exec(html)?.[1] ?? "");

  tab.document.adoptedStyleSheets = [styles];
  tab.document.documentElement.lang = page.documentElement.lang;
  tab.document.title = page.title;
  tab.document.body.replaceWith(page.body);
}

/** Opens a page from the server in a new tab, and offers to print it. Failing that it is downloaded, and named. */
export async function printFile(connection: Connection, wanted: WantedFile): Promise<string | undefined> {
  // A browser opens a tab only while the click is fresh.
  const tab = "adoptedStyleSheets" in document ? open()?.window : undefined;

  try {
    const { name, contents } = await fetchFile(connection, wanted);
    if (!tab) {
      saveFile(contents, name);
      return name;
    }
    showIn(tab, await contents.text());
    tab.setTimeout(() => tab.print());
    return undefined;
  } catch (error) {
    tab?.close();
    throw error;
  }
}
