// Runs the program in a thread with the judge's deep stack. On Windows the main thread's is fixed.
'use strict';
const fs = require('fs');
const { Worker, isMainThread, workerData } = require('worker_threads');

/** @type {(stream: import('stream').Writable, descriptor: number) => void} */
function writeDirectly(stream, descriptor) {
  stream.fd = descriptor;
  stream._writev = null;
  stream._write = (chunk, encoding, done) => {
    fs.writeSync(descriptor, Buffer.from(chunk, encoding));
    done();
  };
}

if (isMainThread) {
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
  process.argv[1] = workerData;
  require('./coach_hooks.cjs');
  require('module').runMain(workerData);
}
