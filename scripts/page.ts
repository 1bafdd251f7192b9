// Bundles the playground's page, and puts the licences of the libraries inside it alongside.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { assetPath } from '../src/assets.ts';

function notice(folder: string): string {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  const { name, version } = JSON.parse(read('package.json'));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`The page bundles ${name}, which has no licence file.`);
  return `${name} ${version}\n\n${read(licence).trim()}\n`;
}

const { metafile } = await build({
  entryPoints: ['page.tsx', 'page.css', 'index.html'].map((name) => `src/playground/page/${name}`),
  loader: { '.html': 'copy' },
  bundle: true,
  minify: true,
  format: 'esm',
  outdir: assetPath('page'),
  metafile: true,
});

const libraries = Object.keys(metafile.inputs).flatMap(
  (file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
);
const notices = [...new Set(libraries)].sort().map(notice);
writeFileSync(assetPath('page/LICENSES.txt'), notices.join('\n---\n\n'));
