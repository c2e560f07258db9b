const CAUSES = {
  SQLITE_BUSY: 'The database is busy. Please try again in a moment.',
  SQLITE_FULL: "The server's disk is full, so nothing was saved.",
  SQLITE_IOERR: "The server's disk is failing or full, so nothing was saved.",
  SQLITE_READONLY: 'The database cannot be written to, so nothing was saved.',
  SQLITE_CANTOPEN: 'The database cannot be opened.',
} as const;

export type StorageFault = keyof typeof CAUSES;

/** The database cannot do its work for a reason outside the code, which may pass by itself. */
export class StorageError extends Error {
  override readonly name = 'StorageError';

  constructor(
    readonly fault: StorageFault,
    cause?: unknown,
  ) {
    super(CAUSES[fault], { cause });
  }
}

const FAULTS = Object.keys(CAUSES) as StorageFault[];

/** Prisma wraps the driver's error in several ways, depending on the statement that failed. */
const WRAPPERS = ['cause', 'meta', 'driverAdapterError'];

function findFault(error: unknown): StorageFault | undefined {
  if (typeof error !== 'object' || error === null) return undefined;
  const code: unknown = Reflect.get(error, 'originalCode') ?? Reflect.get(error, 'code');
  return (
    FAULTS.find((fault) => typeof code === 'string' && code.startsWith(fault)) ??
    WRAPPERS.map((key) => findFault(Reflect.get(error, key))).find(Boolean)
  );
}

export function asStorageError(error: unknown): StorageError | undefined {
  if (error instanceof StorageError) return error;
  const fault = findFault(error);
  return fault && new StorageError(fault, error);
}
