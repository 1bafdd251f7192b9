// Follows a Dockerfile with no Docker engine. Each stage's file system is a folder.
import { cpSync, mkdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join, matchesGlob, relative, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { readText } from './checkout.ts';
import { HOST_ENV, run } from './host.ts';

const linesOf = (text) =>
  text
    .replaceAll('\\\n', ' ')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'));

/** The last rule that matches a path, or a folder above it, decides. */
function isSent(context, file) {
  const path = relative(context, file);
  const rule = linesOf(readText(context, '.dockerignore')).findLast((line) =>
    ['', '/**'].some((below) => matchesGlob(path, line.replace(/^!/, '') + below)),
  );
  return rule?.startsWith('!') ?? true;
}

function newStage(root, base) {
  const major = Number.parseInt(process.versions.node, 10);
  if (base !== `node:${major}-slim`) throw new Error(`Node ${major} cannot stand in for ${base}`);
  const bin = join(root, 'usr/local/bin');
  mkdirSync(bin, { recursive: true });
  symlinkSync(process.execPath, join(bin, 'node'));
  // The image's users do not exist here, so this chown only keeps a record.
  const chown = `#!/bin/sh\necho "$1 $(realpath "$2")" >> '${root}/owners'\n`;
  writeFileSync(join(bin, 'chown'), chown, { mode: 0o755 });
  const stage = {
    root,
    workdir: '/',
    user: 'root',
    env: { PATH: bin + delimiter + HOST_ENV.PATH },
    path: (path) => join(root, resolve(stage.workdir, path)),
  };
  return stage;
}

function copy(words, stage, stages, context) {
  const from = words[0].match(/^--from=(.+)/)?.[1];
  const target = words.at(-1);
  for (const source of words.slice(from ? 1 : 0, -1)) {
    const path = join(from ? stages.get(from).root : context, source);
    const intoFolder = target.endsWith('/') && statSync(path).isFile();
    cpSync(path, stage.path(intoFolder ? target + basename(path) : target), {
      recursive: true,
      verbatimSymlinks: true,
      filter: (file) => Boolean(from) || isSent(context, file),
    });
  }
}

/** Returns the last stage. An instruction that it cannot follow is an error. */
export async function buildImage(context, folder) {
  const stages = new Map();
  let stage = null;
  for (const line of linesOf(readText(context, 'Dockerfile'))) {
    const [instruction, ...words] = line.split(/\s+/);
    const text = words.join(' ');
    switch (instruction) {
      case 'FROM':
        stage = newStage(join(folder, `stage-${stages.size}`), words[0]);
        stages.set(words[2] ?? `${stages.size}`, stage);
        break;
      case 'WORKDIR':
        stage.workdir = resolve(stage.workdir, text);
        mkdirSync(stage.path('.'), { recursive: true });
        break;
      case 'ENV':
        Object.assign(stage.env, parseEnv(words.join('\n')));
        break;
      case 'COPY':
        copy(words, stage, stages, context);
        break;
      case 'RUN': {
        const confined = text.replace(/(?<=^|[\s=<>'"])\//g, `${stage.root}/`);
        await run(['sh', '-c', confined], stage.path('.'), stage.env);
        break;
      }
      case 'USER':
        stage.user = text;
        break;
      case 'ENTRYPOINT':
      case 'CMD':
        stage[instruction.toLowerCase()] = JSON.parse(text);
        break;
      default:
        throw new Error(`Cannot follow: ${line}`);
    }
  }
  return stage;
}
