import { extname } from 'node:path';
import type { APIAttachment, APIEmbed } from 'discord.js';
import { newId } from '../ids';
import type { MessageBody } from '../limits/message';
import type { Message, StoredFile, Upload } from '../model';
import type { State } from '../state';

export const MAX_FILE_BYTES = 10 * 1024 * 1024;

const CONTENT_TYPES: Record<string, string> = {
  '.csv': 'text/csv; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.png': 'image/png',
  '.txt': 'text/plain; charset=utf-8',
  '.webp': 'image/webp',
};

/** A request's files, by the number in their `files[n]` field. */
export type Uploads = Map<string, Upload>;

export function contentTypeOf(name: string, declared = 'application/octet-stream'): string {
  return CONTENT_TYPES[extname(name).toLowerCase()] ?? declared;
}

export function storeFile(state: State, upload: Upload, description?: string): APIAttachment {
  const id = newId();
  const url = `${state.url}/attachments/${id}/${encodeURIComponent(upload.name)}`;
  state.files.set(id, { ...upload, id, url, description });
  return {
    id,
    url,
    proxy_url: url,
    description,
    filename: upload.name,
    content_type: upload.contentType,
    size: upload.bytes.length,
  };
}

export function filesOf(state: State, message: Message): StoredFile[] {
  return message.attachments.flatMap(({ id }) => state.files.get(id) ?? []);
}

/** A body without `attachments` keeps all the old files; one with it keeps those that it lists. */
export function mergeAttachments(
  state: State,
  old: APIAttachment[],
  listed: MessageBody['attachments'],
  uploads: Uploads,
): APIAttachment[] {
  const entries = new Map(listed?.map((entry) => [entry.id, entry]));
  const kept = listed === undefined ? old : old.filter(({ id }) => entries.has(id));
  const added = [...uploads].map(([id, upload]) =>
    storeFile(state, upload, entries.get(id)?.description ?? undefined),
  );
  return [...kept, ...added];
}

/** Turns `attachment://name` into that file's url. Like Discord, it drops a name that has no file. */
export function resolveImages(embed: APIEmbed, attachments: APIAttachment[]): APIEmbed {
  function resolve(url: string | undefined): string | undefined {
    if (!url?.startsWith('attachment://')) return url;
    return attachments.findLast(({ filename }) => url === `attachment://${filename}`)?.url;
  }
  const { image, thumbnail, author, footer, ...rest } = embed;
  const imageUrl = resolve(image?.url);
  const thumbnailUrl = resolve(thumbnail?.url);
  return {
    ...rest,
    ...(imageUrl && { image: { url: imageUrl } }),
    ...(thumbnailUrl && { thumbnail: { url: thumbnailUrl } }),
    ...(author && { author: { ...author, icon_url: resolve(author.icon_url) } }),
    ...(footer && { footer: { ...footer, icon_url: resolve(footer.icon_url) } }),
  };
}
