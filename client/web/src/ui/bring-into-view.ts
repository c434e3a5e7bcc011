/** A ref for the chosen item of a row that scrolls, which may otherwise lie out of sight. */
export function bringIntoView(item: HTMLElement | null): void {
  item?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
