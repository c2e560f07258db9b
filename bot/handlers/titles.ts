import type { HandlerPiece } from '../pieces';

export const TITLE_HANDLERS: HandlerPiece[] = [];
