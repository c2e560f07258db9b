import type { HandlerPiece } from '../pieces';

export const CLAN_HANDLERS: HandlerPiece[] = [];
