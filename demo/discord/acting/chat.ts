import { apiUser } from '../guild/users';
import { compareIds } from '../ids';
import { messageBody } from '../limits/message';
import { historyOf, postMessage } from '../messages/store';
import type { Message } from '../model';
import type { State } from '../state';
import { waitFor } from '../wait';
import { placeOf, type Stage, type Where } from './stage';

export function say(stage: Stage, content: string, where: Where = {}): Message {
  const { user, channel } = placeOf(stage, where);
  const draft = { body: messageBody.parse({ content }), uploads: new Map() };
  return postMessage(stage.state, channel, apiUser(user), draft);
}

export async function sayAndWait(
  stage: Stage,
  content: string,
  where: Where = {},
): Promise<Message> {
  const sent = say(stage, content, where);
  const findAnswer = (): Message | undefined =>
    botMessages(stage.state, { id: sent.channel_id }).find((message) => answers(message, sent));
  return waitFor(stage.state, findAnswer, `an answer to "${content}"`, where.waitMs);
}

export function botMessages(state: State, channel: { id: string }): Message[] {
  return historyOf(state, channel).filter(({ author }) => author.id === state.botId);
}

function answers(message: Message, sent: Message): boolean {
  if (message.message_reference) return message.message_reference.message_id === sent.id;
  return !message.webhook_id && compareIds(message.id, sent.id) > 0;
}
