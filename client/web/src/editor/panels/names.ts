// Ready-made names, so that a force can be raised without typing.
import type { Draft } from "../../../generated/wire/draft_pb";

const MEN = [
  "Archer Brook Carter Dale Ellis Finch Gray Hart Innes Judd Keane Lowe Marsh Nash Oakes Price Quill Reed Shaw Tate " +
    "Usher Vane Webb Yates Abbey Birch Cole Drake Evans Frost Gale Hobbs Ives Jay Knox Lamb Moss Noble Orr Page",
  "Adler Baum Czerny Dorn Engel Falk Graf Horak Imhof Jung Kranz Lenz Moser Novak Orlov Pohl Quast Roth Stein Thiel " +
    "Ulm Vogt Wolf Zeller Arndt Bauer Conrad Dietz Ebert Fuchs Gross Hahn Ilic Jahn Kovac Lutz Marek Nagel Otto Petrov",
];

const UNITS = [
  "Anvil Sabre Lance Dart Longbow Buckler Hammer Rapier Pike Arrow Mace Halberd Claymore Javelin Gauntlet Visor",
  "Mammoth Lion Leopard Jackal Scorpion Viper Bison Lynx Cobra Hyena Falcon Boar Condor Badger Hornet Ibex",
];

/** The first that no piece has. When all are taken, they come round again as "Archer 2". */
export function freeName(draft: Draft, side: number, forMan: boolean): string {
  const names = (forMan ? MEN : UNITS)[side]?.split(" ") ?? [];
  const taken = new Set(draft.sides.flatMap(({ pieces }) => pieces.map(({ name }) => name.trim().toLowerCase())));

  for (let round = 1; ; round++) {
    const free = names
      .map((name) => (round === 1 ? name : `${name} ${round}`))
      .find((name) => !taken.has(name.toLowerCase()));
    if (free) return free;
  }
}
