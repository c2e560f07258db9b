import type { HandlerPiece } from '../pieces';

export const VERIFICATION_HANDLERS: HandlerPiece[] = [];
