import { icon, place } from '../kit/svg';
import { drone, pet, repairBot } from '../ships/companions';
import { FLEET } from '../ships/fleet';
import { ship } from '../ships/ship';
import { CURRENCIES } from './currencies';
import { EQUIPMENT } from './equipment';
import { ORES } from './ores';
import { SUPPLIES } from './supplies';
import { WEAPONS } from './weapons';

const ITEMS = {
  ...WEAPONS,
  ...EQUIPMENT,
  ...ORES,
  ...CURRENCIES,
  ...SUPPLIES,
  pet,
  drone,
  'repair-bot': repairBot,
  ship: () => place({ turnDeg: 45, scale: 0.95 }, ship(FLEET.liberator)),
};

export function itemIcons(): { key: string; drawing: string }[] {
  return [
    ...Object.entries(ITEMS).map(([key, draw]) => ({ key, drawing: icon(draw()) })),
    ...Object.entries(FLEET).map(([name, blueprint]) => ({
      key: `ship-${name}`,
      drawing: icon(ship(blueprint)),
    })),
  ];
}
