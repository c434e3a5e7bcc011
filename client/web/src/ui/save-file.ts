const DOWNLOAD_MS = 60_000;

/** Has the browser download it. */
export function saveFile(contents: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();

  // Safari reads the address only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}
