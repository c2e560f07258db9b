import { formatWhole } from '#core/model/format';
import type { BoardRow } from '#core/ranking/model/schemas';
import { companyName } from '#core/tables/companies';
import { pilotName } from './text';

const MEDALS = ['🥇', '🥈', '🥉'];

export function place(position: number): string {
  return MEDALS[position - 1] ?? `\`${formatWhole(position)}.\``;
}

export function boardLine(row: BoardRow, formatTotal = formatWhole): string {
  return `${place(row.position)} **${pilotName(row)}** · ${companyName(row.companyId)} · ${formatTotal(row.total)}`;
}
