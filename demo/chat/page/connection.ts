import { useEffect, useState } from 'react';
import type { Action } from '../actions';
import type { ChatView, Outcome } from '../protocol';

export async function send(seat: string, action: Action): Promise<Outcome> {
  try {
    const response = await fetch(`/api/act?${seat}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(action),
    });
    return (await response.json()) as Outcome;
  } catch {
    return { error: 'The demo does not answer. Is it still running?' };
  }
}

/** `seat` is a query that names the user and the channel. */
export function useView(seat: string): { view?: ChatView; isCutOff: boolean } {
  const [view, setView] = useState<ChatView>();
  const [isCutOff, setCutOff] = useState(false);

  useEffect(() => {
    const source = new EventSource(`/api/view?${seat}`);
    source.addEventListener('error', () => setCutOff(true));
    source.addEventListener('message', ({ data }: MessageEvent<string>) => {
      setView(JSON.parse(data) as ChatView);
      setCutOff(false);
    });
    return () => source.close();
  }, [seat]);

  return { view, isCutOff };
}
