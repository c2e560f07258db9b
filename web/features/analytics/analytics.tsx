import { useEffect, type ReactNode } from 'react';
import { useLocation, useRouter } from 'wouter';
import { useSite } from '../../app/site';
import { watchOutboundClicks } from './outbound-clicks';
import { pageNameOf, reportEvent } from './report-event';

/** Reports page views and outbound clicks, if the server has an `ANALYTICS_URL`. */
export function Analytics(): ReactNode {
  const analyticsUrl = useSite().data?.analyticsUrl;
  const { parser } = useRouter();
  const [path] = useLocation();

  useEffect(() => {
    if (!analyticsUrl) return undefined;
    const page = pageNameOf(parser, path);
    reportEvent(analyticsUrl, { name: 'pageview', page });
    return watchOutboundClicks((url) =>
      reportEvent(analyticsUrl, { name: 'Outbound Link: Click', page, props: { url } }),
    );
  }, [analyticsUrl, parser, path]);

  return null;
}
