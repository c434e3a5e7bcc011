// Ready-made names, so that a map can be drawn and its forces raised without typing.
export const PLACES = (
  "Ashby Barrow Coldharbour Dunmore Elmstead Foxley Greystone Harrow Inchby Juniper Kelsey Larkhill Marlow Newby " +
  "Oakham Pinner Quarry Redmire Selby Thorn Upton Verney Weyford Yarrow"
).split(" ");

export const REGIMENTS = [
  ["Guards", "Lancers", "Rangers", "Fusiliers", "Dragoons", "Pioneers", "Borderers", "Foresters", "Highlanders"],
  ["Grenadiers", "Hussars", "Jaegers", "Musketeers", "Uhlans", "Sappers", "Chasseurs", "Cuirassiers", "Carabiniers"],
];

/** The first that none of them has. When all are taken, they come round again as "Ashby 2". */
export function unusedName(names: readonly string[], named: readonly { name: string }[]): string {
  const taken = new Set(named.map(({ name }) => name.trim().toLowerCase()));

  for (let round = 1; ; round++) {
    const free = names
      .map((name) => (round === 1 ? name : `${name} ${round}`))
      .find((name) => !taken.has(name.toLowerCase()));
    if (free) return free;
  }
}
