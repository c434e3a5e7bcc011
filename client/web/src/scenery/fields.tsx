// What lies flat: rough ground, water, and the foot of a hill.
import type { JSX } from "preact";

import type { Feature } from "../../generated/wire/table_pb";
import { offset, type Spot } from "./geometry";
import { Laid, SHADE, southEast, Stroke, texture } from "./paint";
import { linesPath, outlinePath, outlinesPath, roundedOutlinePath } from "./paths";
import { plant, type Plant } from "./planting";
import { repeat, Scatter } from "./scatter";

interface OutlineProps {
  outline: readonly Spot[];
}

export function HillFoot({ outline }: OutlineProps): JSX.Element {
  return <Stroke d={roundedOutlinePath(outline)} colour="#2c3414" width={7} opacity={0.28} />;
}

export function Rough({ feature: { points, style } }: { feature: Feature }): JSX.Element {
  if (style === "wheat" || style === "furrows") return <Crop outline={points} crop={style} />;

  const d = roundedOutlinePath(points);
  return (
    <>
      <Stroke d={d} colour="#6a5a36" width={36} opacity={0.25} />
      <path d={d} fill={style === "rocks" ? "#8c8462" : "#86724a"} fill-opacity="0.8" />
      <path d={d} fill={texture("grit")} />
      <Tufts outline={points} spacing={style === "rocks" || style === "craters" ? 3 : 1} />
      {style === "rocks" && <Rocks outline={points} />}
      {style === "craters" && <Craters outline={points} />}
    </>
  );
}

function Crop({ outline, crop }: OutlineProps & { crop: "wheat" | "furrows" }): JSX.Element {
  const d = outlinePath(outline);

  return (
    <>
      <Stroke d={d} colour="#5b5a2c" width={50} opacity={0.35} />
      <Laid outline={outline} material={crop} />
      <path d={d} fill={texture("grit")} />
      <Stroke d={d} colour={crop === "wheat" ? "#8f8340" : "#5c462b"} width={14} opacity={0.7} />
    </>
  );
}

function Tufts({ outline, spacing }: OutlineProps & { spacing: number }): JSX.Element {
  const scatter = Scatter.of(outline);
  const tufts = plant(outline, { smallest: 22, largest: 44, spacing, overhang: 8 });

  function blades(): string {
    const blade = (tuft: Plant): Spot[] => [tuft, offset({ ...tuft, angle: scatter.between(-2.7, -0.4) }, tuft.radius)];
    return linesPath(tufts.flatMap((tuft) => repeat(7, () => blade(tuft))));
  }

  return (
    <>
      <Stroke d={blades()} colour="#4a5526" width={8} />
      <Stroke d={blades()} colour="#aeb066" width={5} />
    </>
  );
}

function Rocks({ outline }: OutlineProps): JSX.Element {
  const scatter = Scatter.of(outline);

  const rocks = plant(outline, { smallest: 16, largest: 62, spacing: 1.25, overhang: 6 }).map((rock) => {
    const corners = repeat(6, (corner) =>
      offset({ ...rock, angle: corner * 1.05 + scatter.between(-0.3, 0.3) }, rock.radius * scatter.between(0.7, 1)),
    );
    return {
      corners,
      shadow: corners.map((corner) => southEast(corner, rock.radius * 0.35)),
      sunlitFace: [...corners.slice(2), scatter.near(rock, rock.radius / 4)],
    };
  });

  return (
    <>
      <path d={outlinesPath(rocks.map(({ shadow }) => shadow))} fill={SHADE} fill-opacity="0.35" />
      <path d={outlinesPath(rocks.map(({ corners }) => corners))} fill="#8b8676" stroke="#4b463b" stroke-width="5" />
      <path d={outlinesPath(rocks.map(({ sunlitFace }) => sunlitFace))} fill="#c6c1ae" />
    </>
  );
}

function Craters({ outline }: OutlineProps): JSX.Element {
  const scatter = Scatter.of(outline);

  function rim(crater: Plant): Spot[] {
    return repeat(9, (step) => offset({ ...crater, angle: step * 0.7 }, crater.radius * scatter.between(1.1, 1.4)));
  }

  return (
    <>
      {plant(outline, { smallest: 24, largest: 88, spacing: 1.3, overhang: 0 }).map((crater) => (
        <path d={roundedOutlinePath(rim(crater))} fill={texture("crater")} />
      ))}
    </>
  );
}

export function Water({ outline, clipId }: OutlineProps & { clipId: string }): JSX.Element {
  const d = roundedOutlinePath(outline);
  const ripples = plant(outline, { smallest: 40, largest: 70, spacing: 1.5, overhang: -25 })
    .map(({ x, y, radius }) => `M${Math.round(x - radius)} ${Math.round(y)}q20-12 40 0t40 0`)
    .join("");

  return (
    <>
      <Stroke d={d} colour="#8d7d4e" width={56} opacity={0.7} />
      <path d={d} fill="#37697a" />
      <clipPath id={clipId}>
        <path d={d} />
      </clipPath>
      <g clip-path={`url(#${clipId})`}>
        {[220, 160, 105, 55].map((width) => (
          <Stroke key={width} d={d} colour="#7fb0a0" width={width} opacity={0.16} />
        ))}
      </g>
      <Stroke d={d} colour="#33493c" width={11} opacity={0.8} />
      <Stroke d={ripples} colour="#d6f1ee" width={7} opacity={0.4} />
    </>
  );
}
