import { ensurePrismaClient } from './setup/prisma-client.mjs';
import { fail } from './setup/run.mjs';

await ensurePrismaClient().catch(fail);
