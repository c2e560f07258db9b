import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';

/** The mails that were written to `DATA_DIR/mail`, oldest first. */
export function readMailFolder(dataDir: string) {
  const folder = join(dataDir, 'mail');
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return Promise.all(
    names
      .filter((name) => name.endsWith('.eml'))
      .map((name) => simpleParser(readFileSync(join(folder, name)))),
  );
}

/** The password links of a mail, by the pilot that each names. */
export function linksIn({ text = '' }: ParsedMail): Record<string, URL> {
  const matches = text.matchAll(/Choose a password for (\S+):\n(\S+)/g);
  return Object.fromEntries([...matches].map(([, username, url]) => [username, new URL(url!)]));
}

export function tokenIn(mail: ParsedMail | undefined, username: string) {
  return linksIn(mail!)[username]!.searchParams.get('token')!;
}

/** A real SMTP server on loopback that keeps what it receives. */
export async function startSmtp({
  port = 0,
  ...options
}: SMTPServerOptions & { port?: number } = {}) {
  const inbox: ParsedMail[] = [];
  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, _session, done) {
      void simpleParser(stream).then((mail) => {
        inbox.push(mail);
        done();
      });
    },
    ...options,
  });
  // A client that distrusts the certificate hangs up, which the server reports as an error.
  server.on('error', () => undefined);
  const listener = server.listen(port, '127.0.0.1');
  await once(listener, 'listening');
  const address = listener.address() as AddressInfo;

  return {
    inbox,
    port: address.port,
    url: `smtp://127.0.0.1:${address.port}`,
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
