// Runs the program that is its argument from a copy in the run's folder, so that `__dirname` is there.
'use strict';
const fs = require('fs');
const path = require('path');

/** @type {(script: string) => void} */
function run(script) {
  const copy = path.join(process.env.COACH_RUN, path.basename(script));
  fs.writeFileSync(copy, fs.readFileSync(script));
  process.argv = [process.argv[0], copy];
  require('./hooks.cjs');
  require('module').runMain(copy);
}

/** @type {(stream: import('stream').Writable, descriptor: number) => void} */
function writeDirectly(stream, descriptor) {
  stream.fd = descriptor;
  stream._writev = null;
  stream._write = (chunk, encoding, done) => {
    fs.writeSync(descriptor, Buffer.from(chunk, encoding));
    done();
  };
}

if (process.platform !== 'win32') {
  run(process.argv[2]);
} else if (require('worker_threads').isMainThread) {
  // On Windows the main thread's stack is small and fixed, so another thread does the work.
  const { Worker } = require('worker_threads');
  const resourceLimits = { stackSizeMb: 64, maxOldGenerationSizeMb: 4096 };
  const worker = new Worker(__filename, { workerData: process.argv[2], resourceLimits });
  worker.on('error', (error) => console.error((error && error.stack) || error));
  worker.on('exit', (code) => { process.exitCode = code; });
} else {
  // A worker's own standard streams go through the main thread, and have no descriptors.
  Object.defineProperty(process, 'stdin', { value: fs.createReadStream(null, { fd: 0, autoClose: false }) });
  writeDirectly(process.stdout, 1);
  writeDirectly(process.stderr, 2);
  process.chdir = () => {};
  run(require('worker_threads').workerData);
}
