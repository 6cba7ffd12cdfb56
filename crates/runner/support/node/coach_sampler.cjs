// Loaded before the program. A second thread pauses it again and again, and notes where it was.
'use strict';
const { Worker, isMainThread } = require('worker_threads');

if (isMainThread) {
  new Worker(__filename, { execArgv: [] }).unref();
} else {
  const { appendFileSync } = require('fs');
  const session = new (require('inspector').Session)();
  /** @type {Set<string>} */
  const usersScripts = new Set();
  session.connectToMainThread();
  session.on('Debugger.scriptParsed', ({ params }) => {
    if (/main\.[cm]js$/.test(params.url)) usersScripts.add(params.scriptId);
  });
  session.on('Debugger.paused', ({ params }) => {
    const frame = params.callFrames.find((each) => usersScripts.has(each.location.scriptId));
    if (frame) {
      const note = `sample\t${frame.location.lineNumber + 1}\t${frame.functionName}\n`;
      appendFileSync(`${process.env.COACH_RUN}/notes.tsv`, note);
    }
    session.post('Debugger.resume');
  });
  session.post('Debugger.enable');
  setInterval(() => session.post('Debugger.pause'), 20);
}
