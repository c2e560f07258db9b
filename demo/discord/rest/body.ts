import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { refusal } from '../errors';
import { contentTypeOf, MAX_FILE_BYTES, type Uploads } from '../messages/files';
import type { RestRequest } from './route';

type Body = Pick<RestRequest, 'body' | 'uploads'>;

export async function readBody(incoming: IncomingMessage): Promise<Body> {
  const bytes = await buffer(incoming);
  const type = incoming.headers['content-type'] ?? '';
  if (type.startsWith('multipart/form-data')) return readMultipart(bytes, type);
  const text = bytes.toString();
  const body = isUrlEncoded(type) ? Object.fromEntries(new URLSearchParams(text)) : parseJson(text);
  return { body, uploads: new Map() };
}

export function isUrlEncoded(contentType = ''): boolean {
  return contentType.startsWith('application/x-www-form-urlencoded');
}

async function readMultipart(bytes: Buffer, type: string): Promise<Body> {
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const uploads: Uploads = new Map();
  for (const [field, file] of form) {
    if (typeof file === 'string') continue;
    if (file.size > MAX_FILE_BYTES) {
      throw refusal(413, Code.RequestEntityTooLarge, 'Request entity too large');
    }
    uploads.set(field.replaceAll(/\D/g, ''), {
      name: file.name,
      contentType: contentTypeOf(file.name, file.type),
      bytes: Buffer.from(await file.arrayBuffer()),
    });
  }
  const payload = form.get('payload_json');
  return { body: typeof payload === 'string' ? parseJson(payload) : {}, uploads };
}

function parseJson(text: string): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    throw refusal(
      400,
      Code.RequestBodyContainsInvalidJSON,
      'The request body contains invalid JSON.',
    );
  }
}
