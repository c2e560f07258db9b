import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { errorMessage } from '../app/http/api-error';
import { ErrorState } from './error-state';
import { Spinner } from './spinner';

interface Props<Data> {
  query: Pick<UseQueryResult<Data>, 'data' | 'error' | 'isFetching'> & { refetch: () => unknown };
  loading?: ReactNode;
  /** Replaces the server's message when the first fetch fails. */
  failure?: string;
  /** Shown for a list without entries. */
  empty?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** Data that has arrived stays on show, even if a later refresh fails. */
export function QueryState<Data>({
  query: { data, error, isFetching, refetch },
  loading = <Spinner />,
  failure,
  empty,
  children,
}: Props<Data>): ReactNode {
  if (data === undefined) {
    if (!error || isFetching) return loading;
    return <ErrorState message={failure ?? errorMessage(error)} onRetry={refetch} />;
  }
  return empty && Array.isArray(data) && data.length === 0 ? empty : children(data);
}
