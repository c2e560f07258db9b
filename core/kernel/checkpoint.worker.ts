import { withSqlite } from '#prisma/sqlite';

export default function checkpoint(file: string): void {
  withSqlite(file, { fileMustExist: true }, (sql) => sql.pragma('wal_checkpoint(PASSIVE)'));
}
