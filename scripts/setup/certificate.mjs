import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

/**
 * Writes a self-signed certificate for a host name and its key into `folder`.
 * @param {string} folder
 * @param {string} hostName
 */
export function makeCertificate(folder, hostName) {
  const [certificate, key] = [join(folder, 'certificate.pem'), join(folder, 'key.pem')];
  const request = `req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=${hostName} -addext subjectAltName=DNS:${hostName}`;
  const { status, error, stderr } = spawnSync(
    'openssl',
    [...request.split(' '), '-out', certificate, '-keyout', key],
    { encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(`openssl made no certificate: ${error?.message ?? stderr}`);
  return { certificate, key };
}
