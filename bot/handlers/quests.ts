import type { HandlerPiece } from '../pieces';

export const QUEST_HANDLERS: HandlerPiece[] = [];
