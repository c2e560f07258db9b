// Writes the migration that takes the existing ones to the current Prisma schema.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { migrate } from '#prisma/migrate';
import { packagePath } from '#prisma/package-path';
import { diffAgainstSchema } from '#prisma/schema-engine';

const name = process.argv[2] ?? '';
if (!/^[a-z][a-z_]*$/.test(name)) {
  process.stderr.write('Usage: npm run migration -- <name_in_snake_case>\n');
  process.exit(1);
}

const scratch = mkdtempSync(join(tmpdir(), 'starport-migration-'));
const file = join(scratch, 'starport.db');
await migrate(file);
const sql = await diffAgainstSchema(file);
rmSync(scratch, { recursive: true });

if (sql === null) {
  process.stdout.write('The migrations already match the schema.\n');
} else {
  const stamp = new Date().toISOString().replaceAll(/\D/g, '').slice(0, 14);
  const folder = packagePath('prisma', 'migrations', `${stamp}_${name}`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'migration.sql'), sql);
  process.stdout.write(`Wrote ${folder}\n`);
}
