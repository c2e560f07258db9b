import {
  ApplicationCommandOptionType as OptionType,
  type APIApplicationCommandInteractionDataBasicOption,
  type APIInteractionDataResolved,
} from 'discord.js';
import { found } from '../errors';
import { permissionsOf } from '../guild/permissions';
import { apiUser, requireUser } from '../guild/users';
import { memberIn } from '../interactions/open';
import type { CommandOption } from '../limits/commands';
import { contentTypeOf, storeFile } from '../messages/files';
import type { Channel } from '../model';
import type { State } from '../state';
import type { Place } from './stage';

interface FileValue {
  name: string;
  content: string | Buffer;
  /** By default it follows from the name. */
  contentType?: string;
}

/** A user, role or channel is given as itself or as its id. */
type OptionValue = string | number | boolean | { id: string } | FileValue;
export type OptionValues = Record<string, OptionValue>;

/** Turns typed values into options, and collects the objects that they refer to. */
export class OptionResolver {
  readonly resolved: APIInteractionDataResolved = {};
  readonly #state: State;
  readonly #place: Place;

  constructor(state: State, place: Place) {
    this.#state = state;
    this.#place = place;
  }

  option(
    { name, type }: CommandOption,
    value: OptionValue,
  ): APIApplicationCommandInteractionDataBasicOption {
    if (typeof value === 'object' && 'content' in value) {
      if (type === OptionType.Attachment) return { name, type, value: this.#addFile(value) };
    } else {
      const plain = typeof value === 'object' ? value.id : value;
      if (type === OptionType.String) return { name, type, value: String(plain) };
      if (type === OptionType.User) return { name, type, value: this.#addUser(String(plain)) };
      if (type === OptionType.Role) return { name, type, value: this.#addRole(String(plain)) };
      if (type === OptionType.Channel)
        return { name, type, value: this.#addChannel(String(plain)) };
      if (type === OptionType.Boolean && typeof plain === 'boolean')
        return { name, type, value: plain };
      if (typeof plain === 'number') {
        if (type === OptionType.Number) return { name, type, value: plain };
        if (type === OptionType.Integer && Number.isSafeInteger(plain))
          return { name, type, value: plain };
      }
    }
    throw new Error(`The option "${name}" takes a value of the type ${OptionType[type]}`);
  }

  #addUser(id: string): string {
    const { users, members } = resolveUser(this.#state, id, this.#place.channel);
    Object.assign((this.resolved.users ??= {}), users);
    Object.assign((this.resolved.members ??= {}), members);
    return id;
  }

  #addRole(id: string): string {
    (this.resolved.roles ??= {})[id] = found('Role', this.#state.roles.get(id));
    return id;
  }

  #addChannel(id: string): string {
    const channel = found('Channel', this.#state.channels.get(id));
    const permissions = String(permissionsOf(this.#state, this.#place.user.id, channel));
    (this.resolved.channels ??= {})[id] = { ...channel, permissions };
    return id;
  }

  #addFile({ name, content, contentType = contentTypeOf(name) }: FileValue): string {
    const attachment = storeFile(this.#state, { name, contentType, bytes: Buffer.from(content) });
    (this.resolved.attachments ??= {})[attachment.id] = attachment;
    return attachment.id;
  }
}

export function resolveUser(
  state: State,
  id: string,
  channel: Channel,
): Required<Pick<APIInteractionDataResolved, 'users' | 'members'>> {
  const member = memberIn(state, id, channel);
  return {
    users: { [id]: apiUser(requireUser(state, id)) },
    members: member ? { [id]: member } : {},
  };
}
