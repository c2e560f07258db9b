import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { EMBLEMS } from './badges/companies';
import { logo } from './badges/logo';
import { insignia } from './badges/ranks';
import { itemIcons } from './items/catalogue';
import { preview } from './preview/preview';
import { BACKGROUNDS, NEWS } from './space/scenes';

const PUBLIC_DIR = new URL('../../web/public/', import.meta.url);

async function save(path: string, content: string | Buffer): Promise<void> {
  const file = fileURLToPath(new URL(path, PUBLIC_DIR));
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, content);
}

async function saveIcon(name: string, drawing: string, sizePx: number): Promise<void> {
  const image = sharp(Buffer.from(drawing)).resize(sizePx).png({ palette: true, dither: 0.6 });
  await save(`images/${name}.png`, await image.toBuffer());
}

async function saveScene(name: string, drawing: string, widthPx: number): Promise<void> {
  const image = sharp(Buffer.from(drawing))
    .resize(widthPx)
    .webp({ quality: 84, smartSubsample: true });
  await save(`images/${name}.webp`, await image.toBuffer());
}

await Promise.all([
  save('favicon.svg', logo()),
  save('images/logo.svg', logo()),
  save('images/preview.svg', preview()),
  ...EMBLEMS.map((draw, companyId) => saveIcon(`companies/${companyId}`, draw(), 256)),
  ...insignia().map((drawing, index) => saveIcon(`ranks/rank${index + 1}`, drawing, 128)),
  ...itemIcons().map(({ key, drawing }) => saveIcon(`items/${key}`, drawing, 128)),
  ...Object.entries(BACKGROUNDS).map(([name, draw]) =>
    saveScene(`backgrounds/${name}`, draw(), 1920),
  ),
  ...Object.entries(NEWS).map(([name, draw]) => saveScene(`news/${name}`, draw(), 1200)),
]);
