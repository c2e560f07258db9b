import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Toasts } from '../components/toasts';
import { queryClient } from './http/query-client';
import { Layout } from './layout/layout';
import { ErrorBoundary } from './routing/error-boundary';
import { Router } from './routing/router';
import { useSessionRefresh } from './session/refresh';

export function App(): ReactNode {
  useSessionRefresh();

  return (
    <QueryClientProvider client={queryClient}>
      <ErrorBoundary>
        <Layout>
          <Router />
        </Layout>
      </ErrorBoundary>
      <Toasts />
    </QueryClientProvider>
  );
}
