import { useEffect, useRef, useState } from 'react';
import { useLocation } from 'wouter';

interface LeaveWarning {
  /** Set while the admin is being asked. It goes on to where they wanted to go. */
  leave?: () => void;
  stay: () => void;
}

function routedLinkOf(event: MouseEvent): HTMLAnchorElement | undefined {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || link?.target;
  const isRouted = link?.origin === location.origin && link.pathname !== location.pathname;
  return isRouted && !opensElsewhere ? link : undefined;
}

/** Holds back links, the Back button and closing the tab while there is something to lose. */
export function useLeaveWarning(hasChanges: () => boolean): LeaveWarning {
  const [path, navigate] = useLocation();
  const [leave, setLeave] = useState<() => void>();
  const isLeaving = useRef(false);

  useEffect(() => {
    const listening = new AbortController();
    // Capturing puts these ahead of the router's own listeners.
    const options = { capture: true, signal: listening.signal };
    const isAtRisk = (): boolean => !isLeaving.current && hasChanges();

    function ask(event: Event, go: () => void): void {
      event.preventDefault();
      event.stopImmediatePropagation();
      setLeave(() => () => {
        isLeaving.current = true;
        go();
      });
    }

    function onClick(event: MouseEvent): void {
      const link = routedLinkOf(event);
      if (link && isAtRisk()) ask(event, () => navigate(link.pathname + link.search));
    }

    function onPopState(event: PopStateEvent): void {
      if (location.pathname === path || !isAtRisk()) return;
      // The browser has already moved, and that cannot be cancelled.
      history.pushState(null, '', path);
      ask(event, () => history.back());
    }

    addEventListener('click', onClick, options);
    addEventListener('popstate', onPopState, options);
    addEventListener('beforeunload', (event) => isAtRisk() && event.preventDefault(), options);
    return () => listening.abort();
  }, [hasChanges, navigate, path]);

  return { leave, stay: () => setLeave(undefined) };
}
