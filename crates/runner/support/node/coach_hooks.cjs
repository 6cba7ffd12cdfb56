// Loaded before the program. Makes the system look like the judge's, gives the case to a program
// that opens a file, and keeps what it writes in the run's folder.
'use strict';
const fs = require('fs');
const Module = require('module');
const os = require('os');
const path = require('path');

const RUN = process.env.COACH_RUN;
const SCRATCH = process.env.COACH_HUNT;
const STDIN = path.join(RUN, 'stdin.case');
const { appendFileSync, readFileSync } = fs;

/** @type {Map<string, string>} For each name that the program has written to, the file that it got. */
const written = new Map();

/** @type {(kind: string, line: number, text: string) => void} */
function note(kind, line, text) {
  appendFileSync(path.join(RUN, 'notes.tsv'), `${kind}\t${line}\t${text}\n`);
}

/** @returns {number} The innermost line of the user's file on the stack, or 0. */
function callingLine() {
  const frame = /main\.[cm]js:(\d+)/.exec(new Error().stack);
  return frame ? Number(frame[1]) : 0;
}

/** @type {(file: unknown, writes: boolean) => unknown} What to open in place of `file`. */
function redirect(file, writes) {
  if (!(typeof file === 'string' || file instanceof URL || Buffer.isBuffer(file))) return file;
  const name = file instanceof URL ? require('url').fileURLToPath(file) : String(file);
  if (['/dev/stdin', '/dev/fd/0', '/proc/self/fd/0'].includes(name)) return STDIN;
  if (name === '/dev/stdout') return path.join(RUN, 'output.txt');
  if (name === '/dev/stderr') return path.join(RUN, 'errors.txt');
  const isOurs = path.dirname(name) === RUN && /^(written-|stdin\.case|notes\.tsv|output\.txt|errors\.txt|absent)/.test(path.basename(name));
  if (isOurs || /^\/(dev|proc)\//.test(name)) return file;
  if (writes && !written.has(name)) {
    const ours = `written-${written.size}`;
    written.set(name, path.join(RUN, ours));
    note('write', callingLine(), `${ours}\t${name}`);
  }
  if (written.has(name)) return written.get(name);
  // Node loads modules through these same functions.
  if (/\.([cm]?js|json|node)$/.test(name)) return file;
  note('read', callingLine(), name.replace(SCRATCH, '').replace(/^[/\\](?=[^/\\]*$)/, ''));
  return process.env.COACH_NO_FILES ? path.join(RUN, 'absent') : STDIN;
}

/** @type {(owner: object, name: string, writes: (flags: unknown) => boolean) => void} */
function hook(owner, name, writes) {
  const real = owner[name];
  if (!real) return;
  owner[name] = function (file, ...more) {
    return real.call(this, redirect(file, writes(more[0])), ...more);
  };
}

/** @type {(flags: unknown) => boolean} */
function flagsWrite(flags) {
  if (typeof flags === 'number') return (flags & (fs.constants.O_WRONLY | fs.constants.O_CREAT)) !== 0;
  return typeof flags === 'string' && /[wa]/.test(flags);
}

for (const owner of [fs, fs.promises]) {
  for (const name of ['readFile', 'readFileSync', 'createReadStream']) hook(owner, name, () => false);
  for (const name of ['writeFile', 'writeFileSync', 'appendFile', 'appendFileSync', 'createWriteStream']) {
    hook(owner, name, () => true);
  }
  for (const name of ['open', 'openSync']) hook(owner, name, flagsWrite);
}

/** @type {(file: string, line: number) => boolean} Whether that line requires a module for nothing. */
function isUnusedRequire(file, line) {
  const lines = readFileSync(file, 'utf8').split('\n');
  const declaration = /^(?:const|let|var)\s([^=]+)=\s*require\(/.exec(lines.splice(line - 1, 1)[0]);
  const words = (text) => text.match(/[\w$]+/g) || [];
  const used = new Set(words(lines.join('\n')));
  return declaration !== null && words(declaration[1]).every((name) => !used.has(name));
}

const realRequire = Module.prototype.require;
Module.prototype.require = function (name) {
  try {
    return realRequire.call(this, name);
  } catch (error) {
    if (error.code !== 'MODULE_NOT_FOUND' || path.basename(this.filename) !== 'main.cjs') throw error;
    const line = callingLine();
    if (isUnusedRequire(this.filename, line)) {
      note('module', line, name);
      return {};
    }
    if (!name.startsWith('.')) throw error;
    const exported = realRequire.call(this, path.resolve(process.env.COACH_BESIDE, name));
    note('beside', line, name);
    return exported;
  }
};

// Many programs choose between `/dev/stdin` and a file by these.
Object.defineProperty(process, 'platform', { value: 'linux' });
Object.defineProperty(os, 'EOL', { value: '\n' });
os.platform = () => 'linux';
os.type = () => 'Linux';
Module.syncBuiltinESMExports();
