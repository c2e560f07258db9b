import { useEffect, useEffectEvent, useState } from 'react';
import type { Choice } from '../../protocol';
import { useChat } from '../chat';
import { matching, optionsOf, textOf, type Draft } from './draft';

const TYPING_PAUSE_MS = 120;

/** What to offer for the focused option: its fixed choices, or what the bot suggests. */
export function useChoices(draft: Draft): Choice[] {
  const { suggest } = useChat();
  const { command, entries, focused = '' } = draft;
  const option = command.options.find(({ name }) => name === focused);
  const isPicked = typeof entries[focused] === 'object';
  const asksBot = option?.kind === 'autocomplete' && !isPicked;
  const text = textOf(entries[focused]);
  const [answer, setAnswer] = useState<{ focused: string; choices: Choice[] }>();

  const ask = useEffectEvent(async () =>
    suggest({
      kind: 'suggest',
      path: command.path,
      focused,
      options: await optionsOf(draft, false),
    }),
  );

  useEffect(() => {
    if (!asksBot) return undefined;
    let isCurrent = true;
    const timer = setTimeout(() => {
      void ask().then((choices) => isCurrent && setAnswer({ focused, choices }));
    }, TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [asksBot, focused, text]);

  if (asksBot) return answer?.focused === focused ? answer.choices : [];
  return option && !isPicked ? matching(option.choices, text) : [];
}
