import { links, polar, trace, type Outline } from '../kit/outline';
import { shade } from '../kit/palette';

type Vertex = readonly [x: number, y: number, z: number];

export interface Face {
  corners: readonly [Vertex, Vertex, Vertex, Vertex];
  colour: string;
  /** Windows and beacons give off their own light. */
  luminous?: boolean;
}

const PITCH_RAD = 0.36;

/** Turns a closed profile of (radius, height) corners around the vertical axis. */
export function sweep(profile: Outline, fromDeg: number, toDeg: number, colour: string): Face[] {
  const vertex = (radius: number, y: number, angleDeg: number): Vertex => {
    const [x, z] = polar(radius, angleDeg);
    return [x, y, z];
  };
  return links(profile).map(([from, to]) => ({
    corners: [
      vertex(...from, fromDeg),
      vertex(...to, fromDeg),
      vertex(...to, toDeg),
      vertex(...from, toDeg),
    ],
    colour,
  }));
}

function tilt([x, y, z]: Vertex): Vertex {
  return [
    x,
    y * Math.cos(PITCH_RAD) + z * Math.sin(PITCH_RAD),
    z * Math.cos(PITCH_RAD) - y * Math.sin(PITCH_RAD),
  ];
}

function span(from: Vertex, to: Vertex): Vertex {
  return [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
}

function normal([a, b, c, d]: Face['corners']): Vertex {
  const [ux, uy, uz] = span(tilt(a), tilt(c));
  const [vx, vy, vz] = span(tilt(b), tilt(d));
  const [x, y, z] = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
  const length = Math.hypot(x, y, z) || 1;
  return [x / length, y / length, z / length];
}

function depth({ corners }: Face): number {
  return corners.reduce((sum, corner) => sum + tilt(corner)[2], 0);
}

function draw(face: Face): string {
  const [x, y, z] = normal(face.corners);
  const light = Math.sign(z) * (-0.6 * x - 0.65 * y) - 0.35;
  const fill = face.luminous ? face.colour : shade(face.colour, Math.max(light, -0.9));
  const path = trace(face.corners.map(tilt).map(([left, top]) => [left, top]));
  return `<path d="${path}" fill="${fill}" stroke="${shade(fill, -0.25)}" stroke-width=".5"/>`;
}

/** Paints the far faces first, as seen from slightly above. */
export function project(faces: readonly Face[]): string {
  return faces
    .toSorted((a, b) => depth(a) - depth(b))
    .map(draw)
    .join('');
}
