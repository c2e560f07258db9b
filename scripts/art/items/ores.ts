import { outline, polar, symmetric, type Outline } from '../kit/outline';
import { paint } from '../kit/paint';
import { AMBER, CYAN, EIC, IRON, MMO, PINK, SILVER, VIOLET, VRU } from '../kit/palette';
import { seeded } from '../kit/random';
import { peak, plate, sparkle } from '../kit/relief';
import { glow, place, shape } from '../kit/svg';

function nugget(radius: number, colour: string, seed: number): string {
  const random = seeded(seed);
  const corners: Outline = Array.from({ length: 7 }, (_, corner) =>
    polar(radius * random(0.82, 1.1), corner * 51 + random(-12, 12)),
  );
  return plate(corners, colour, radius * 0.36);
}

function raw(colour: string, seed: number): string {
  return [
    glow(0, 0, 62, colour),
    place({ x: -2, y: -8 }, nugget(45, colour, seed)),
    place({ x: 33, y: 28 }, nugget(23, colour, seed * 31)),
    place({ x: -34, y: 35 }, nugget(17, colour, seed * 77)),
    sparkle(-20, -28, 11),
  ].join('');
}

function crystal(colour: string): string {
  return [
    plate(symmetric('0,-92 17,-70 13,-4 0,2'), colour, 9),
    shape('M0-92 17-70 13-4 0 2Z', '#0d142433'),
  ].join('');
}

function cluster(colour: string): string {
  return [
    glow(0, 0, 62, colour),
    place({ x: -8, y: 44, turnDeg: -34, scale: 0.8 }, crystal(colour)),
    place({ x: 8, y: 44, turnDeg: 38, scale: 0.7 }, crystal(colour)),
    place({ y: 44, turnDeg: 4, scale: 1.1 }, crystal(colour)),
    plate(outline('-32,54 -24,40 -6,36 8,41 22,38 33,54'), IRON, 4),
    sparkle(-6, -34, 11),
  ].join('');
}

function ingots(colour: string): string {
  const ingot = [
    shape('M-22-12-12-30H16L22-12Z', paint('metal', colour)),
    plate(symmetric('22,-13 28,13'), colour, 4),
  ].join('');
  return [
    glow(0, 0, 62, colour),
    place({ x: -29, y: 30 }, ingot),
    place({ x: 29, y: 30 }, ingot),
    place({ y: -8 }, ingot),
    sparkle(-20, -22, 11),
  ].join('');
}

/** Mined ores are nuggets, refined ones are ingots and the rare ones are crystals. */
export const ORES = {
  prometium: () => raw(MMO, 11),
  endurium: () => raw(EIC, 502),
  terbium: () => raw('#e3d94a', 9003),
  prometid: () => ingots(PINK),
  duranium: () => ingots(VRU),
  promerium: () => ingots(AMBER),
  xenomit: () => cluster(SILVER),
  seprom: () => cluster(VIOLET),
  palladium: () =>
    glow(0, 0, 62, CYAN) +
    peak(outline('4,-58 40,-14 32,26 -4,58 -40,14 -32,-26'), '#5eead4', [-8, -8]) +
    sparkle(-8, -8, 14),
};
