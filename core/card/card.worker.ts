import { workApart } from '#core/run-apart';
import { drawCard } from './draw-card';

await workApart(drawCard);
