// Runs the program in a thread with the judge's deep stack. On Windows the main thread's is fixed.
'use strict';
const fs = require('fs');
const { Worker, isMainThread, workerData } = require('worker_threads');

/** @type {(descriptor: number) => import('stream').Writable} */
function directStream(descriptor) {
  const write = (chunk, _encoding, done) => {
    fs.writeSync(descriptor, chunk);
    done();
  };
  return Object.assign(new (require('stream').Writable)({ write }), { fd: descriptor });
}

if (isMainThread) {
  const resourceLimits = { stackSizeMb: 64, maxOldGenerationSizeMb: 4096 };
  const worker = new Worker(__filename, { workerData: process.argv[2], resourceLimits });
  worker.on('error', (error) => console.error(error));
  worker.on('exit', (code) => { process.exitCode = code; });
} else {
  // A worker's own standard streams go through the main thread, and have no descriptors.
  const streams = {
    stdin: fs.createReadStream(null, { fd: 0, autoClose: false }),
    stdout: directStream(1),
    stderr: directStream(2),
  };
  for (const [name, value] of Object.entries(streams)) Object.defineProperty(process, name, { value });
  globalThis.console = new console.Console(streams.stdout, streams.stderr);
  process.chdir = () => {};
  process.argv[1] = workerData;
  require('./coach_hooks.cjs');
  require('module').runMain(workerData);
}
