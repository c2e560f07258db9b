import { join } from 'node:path';

export const databaseFile = (dataDir: string): string => join(dataDir, 'starport.db');

export const backupsDir = (dataDir: string): string => join(dataDir, 'backups');
