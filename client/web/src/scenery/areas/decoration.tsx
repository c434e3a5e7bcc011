// What tells one area from another at a glance. It keeps away from the middle, where pieces stand.
import { create } from "@bufbuild/protobuf";
import type { JSX } from "preact";

import { type Feature, FeatureSchema } from "../../../generated/wire/table_pb";
import { BuildingShadow, Roof } from "../buildings";
import { Rough } from "../fields";
import { angleOf, offset, rectangle, type Spot } from "../geometry";
import { SHADE, southEast } from "../paint";
import { frameOf, outlinesPath } from "../paths";
import { plant } from "../planting";
import { repeat, Scatter } from "../scatter";
import { Grove } from "../woods";
import type { AreaShape } from "./shapes";

interface ShapeProps {
  shape: AreaShape;
}

function featureOf(points: readonly Spot[], style: string): Feature {
  return create(FeatureSchema, { points: points.map(({ x, y }) => ({ x, y })), style });
}

export function Wood({ shape: { outline } }: ShapeProps): JSX.Element {
  const trees = plant(outline, { smallest: 45, largest: 85, spacing: 0.68, overhang: -35 });
  return <Grove trees={trees} scatter={Scatter.of(outline)} />;
}

export function Fields({ shape: { centre, outline } }: ShapeProps): JSX.Element {
  const heading = { ...centre, angle: Scatter.of(outline).between(-0.3, 0.3) };
  const field = (ahead: number, right: number, crop: string): JSX.Element => (
    <Rough feature={featureOf(rectangle({ ...heading, ...offset(heading, ahead, right) }, 170, 150), crop)} />
  );

  return (
    <>
      {field(-100, -105, "wheat")}
      {field(95, -90, "furrows")}
    </>
  );
}

export function Village({ shape: { centre, outline } }: ShapeProps): JSX.Element {
  const scatter = Scatter.of(outline);
  const houses = [1, 1.7, 2.4, 3.7].map((angle) => {
    const site = { ...offset({ ...centre, angle }, 205), angle: scatter.between(-0.5, 0.5) };
    return featureOf(rectangle(site, 300, 200), scatter.pick(["tiles", "tiles", "slates"]));
  });

  // A roof is drawn for a table of men, so it is made at that size and then shrunk where it stands.
  return (
    <>
      {houses.map((house) => (
        <g class="map-house">
          <BuildingShadow building={house} />
          <Roof building={house} />
        </g>
      ))}
    </>
  );
}

/** Boulders along a shore that is no beach. */
export function Cliffs({ shore }: { shore: readonly Spot[] }): JSX.Element {
  const scatter = Scatter.of(shore);
  const boulders = shore
    .filter(({ x, y }) => scatter.between(0, 1) < 0.62 + 0.5 * Math.sin(x / 310 + y / 270))
    .map((spot) => {
      const [middle, size] = [scatter.near(spot, 20), scatter.between(16, 38)];
      return repeat(6, (corner) => offset({ ...middle, angle: corner * 1.05 }, size * scatter.between(0.7, 1.15)));
    });
  const moved = (length: number): string =>
    outlinesPath(boulders.map((rock) => rock.map((at) => southEast(at, length))));

  return (
    <>
      <path d={moved(11)} fill={SHADE} fill-opacity="0.4" />
      <path d={moved(0)} fill="#8c887a" stroke="#55524a" stroke-width="4" />
      <path d={outlinesPath(boulders.map((rock) => rock.slice(2)))} fill="#c4bfae" />
    </>
  );
}

/** A landing craft that makes for the beach, to show where a landing can be made. */
export function LandingCraft({ shape: { centre, shore } }: ShapeProps): JSX.Element | null {
  const spots = shore.flat();
  if (spots.length === 0) return null;

  const mean = (axis: "x" | "y"): number => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
  const edge = { x: mean("x"), y: mean("y") };
  const heading = { ...edge, angle: angleOf([edge, centre]) };

  return (
    <g transform={frameOf({ ...heading, ...offset(heading, -210) })} stroke-linecap="round" stroke-linejoin="round">
      <path d="M-70-26-190-62M-80 0h-95M-70 26-190 62" stroke="#eaf7f2" stroke-opacity="0.35" stroke-width="15" />
      <path d="M-72-24H84V42H-72Z" fill={SHADE} fill-opacity="0.35" />
      <path d="M-80-28-60-33H76V33H-60L-80 28Z" fill="#9aa3a6" stroke="#262c2e" stroke-width="5" />
      <path d="M-34-22H56V22H-34Z" fill="#454d50" />
      <path d="M-66-14H-46V14H-66ZM64-26h6v52h-6Z" fill="#d3d8d6" />
    </g>
  );
}
