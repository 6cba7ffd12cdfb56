// Loaded before the program. Makes the system look like the judge's, and notes what the program needs.
'use strict';
const fs = require('fs');
const Module = require('module');
const os = require('os');
const path = require('path');

// Node's own frames can fill the usual ten, and would leave no room for the program's.
Error.stackTraceLimit = 50;

const RUN = process.env.COACH_RUN;
const { appendFileSync, existsSync, readFileSync } = fs;

/** @type {(kind: string, line: number, text: string) => void} */
function note(kind, line, text) {
  appendFileSync(path.join(RUN, 'notes.case'), `${kind}\t${line}\t${text}\n`);
}

/** @returns {number} The innermost line of the user's file on the stack, or 0. */
function callingLine() {
  const frame = /main\.[cm]js:(\d+)/.exec(new Error().stack);
  return frame ? Number(frame[1]) : 0;
}

/** @type {(file: unknown) => unknown} What to read. A missing file is the case, if that is supplied. */
function find(file) {
  const isName = typeof file === 'string' || file instanceof URL || Buffer.isBuffer(file);
  if (!isName || existsSync(file)) return file;
  note('input-file', callingLine(), String(file));
  const supplied = path.join(RUN, 'input.txt');
  return existsSync(supplied) ? supplied : file;
}

for (const owner of [fs, fs.promises]) {
  for (const name of ['readFile', 'readFileSync', 'createReadStream', 'open', 'openSync']) {
    const real = owner[name];
    if (!real) continue;
    owner[name] = (file, ...more) => {
      const writes = name.startsWith('open') && /^[wa1-9]/.test(more[0]);
      return real(writes ? file : find(file), ...more);
    };
  }
}

const seen = new Set();
let calls = 0;
let next = 0;

/** @type {(line: number) => boolean} `src/loops.rs` describes this. */
globalThis.coach_round = (line) => {
  if (++calls > next) {
    next = calls * 1.25;
    seen.clear();
  }
  if (seen.has(line)) return false;
  seen.add(line);
  Error.stackTraceLimit = 200;
  note(line < 0 ? 'call' : 'loop', Math.abs(line), new Error().stack.split('\n').length);
  return false;
};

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
  if (path.basename(this.filename) !== 'main.cjs') return realRequire.call(this, name);
  const line = callingLine();
  try {
    const exported = realRequire.call(this, name);
    if (name.startsWith('.')) note('other-source-file', line, path.basename(name));
    return exported;
  } catch (error) {
    if (error.code !== 'MODULE_NOT_FOUND' || !isUnusedRequire(this.filename, line)) throw error;
    note('missing-module', line, name);
    return {};
  }
};

// Many programs choose between `/dev/stdin` and a file by these.
Object.defineProperty(process, 'platform', { value: 'linux' });
Object.defineProperty(os, 'EOL', { value: '\n' });
os.platform = () => 'linux';
os.type = () => 'Linux';
Module.syncBuiltinESMExports();
