import { MessageFlags, type APIAttachment, type APIEmbed } from 'discord.js';
import type { Message } from '../discord/model';
import { cssColor } from './color';
import { controlView } from './controls';
import type { EmbedView, FileView, MessageView } from './protocol';

function fileView({ url, filename, content_type, description }: APIAttachment): FileView {
  const isImage = content_type?.startsWith('image/') ?? false;
  return { url, name: filename, isImage, alt: description };
}

/** Attachments and the portal's own art are shown. The page loads nothing from anywhere else. */
function pictureAt(
  url: string | undefined,
  files: FileView[],
  portalUrl: string,
): FileView | undefined {
  if (!url?.startsWith(`${portalUrl}/images/`)) return files.find((file) => file.url === url);
  return { url: url.slice(portalUrl.length), name: '', isImage: true };
}

function embedView(embed: APIEmbed, files: FileView[], portalUrl: string): EmbedView {
  return {
    color: cssColor(embed.color),
    author: embed.author?.name,
    title: embed.title,
    url: embed.url,
    description: embed.description,
    fields: embed.fields ?? [],
    image: pictureAt(embed.image?.url, files, portalUrl),
    thumbnail: pictureAt(embed.thumbnail?.url, files, portalUrl),
    footer: embed.footer?.text,
    timestamp: embed.timestamp,
  };
}

export function messageView(message: Message, portalUrl: string): MessageView {
  const files = message.attachments.map(fileView);
  const embeds = message.embeds.map((embed) => embedView(embed, files, portalUrl));
  const embedded = embeds.flatMap(({ image, thumbnail }) => [image, thumbnail]);
  return {
    id: message.id,
    authorId: message.author.id,
    sentAt: message.timestamp,
    cause: message.cause ?? undefined,
    isPrivate: message.visibleTo !== null,
    isThinking: (message.flags & MessageFlags.Loading) !== 0,
    isEdited: message.edited_timestamp !== null,
    content: message.content,
    embeds,
    files: files.filter((file) => !embedded.includes(file)),
    rows: message.components.map((row) => row.components.map(controlView)),
  };
}
