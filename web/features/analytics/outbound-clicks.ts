/** Gives the event time to leave before the page does. */
const OUTBOUND_DELAY_MS = 150;

const MIDDLE_BUTTON = 1;

function outboundLinkOf({ target, button }: MouseEvent): HTMLAnchorElement | undefined {
  const link = target instanceof Element ? target.closest('a') : null;
  if (!link || button > MIDDLE_BUTTON) return undefined;
  return /^https?:$/.test(link.protocol) && link.origin !== location.origin ? link : undefined;
}

/** A click that asks for more than to follow the link is left to the browser. */
function isPlain(click: MouseEvent): boolean {
  const { altKey, ctrlKey, metaKey, shiftKey, defaultPrevented } = click;
  return click.type === 'click' && !(altKey || ctrlKey || metaKey || shiftKey || defaultPrevented);
}

/** Tells the listener each outside address that is opened, without its query. Returns what stops it. */
export function watchOutboundClicks(listener: (url: string) => void): () => void {
  function handle(click: MouseEvent): void {
    const link = outboundLinkOf(click);
    if (!link) return;
    listener(link.origin + link.pathname);
    if (!isPlain(click)) return;

    click.preventDefault();
    const privacy = link.relList.contains('noreferrer') ? 'noreferrer' : 'noopener';
    setTimeout(() => open(link.href, link.target || '_self', privacy), OUTBOUND_DELAY_MS);
  }

  const watch = new AbortController();
  document.addEventListener('click', handle, { signal: watch.signal });
  document.addEventListener('auxclick', handle, { signal: watch.signal });
  return () => watch.abort();
}
