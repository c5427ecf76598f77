#!/usr/bin/env node
// The bin. It runs the bundle with the bytecode that the build saved, which spares a third of the
// start-up time. V8 ignores bytecode from another version of Node, and compiles as usual.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');

const filename = join(__dirname, 'program.js');
const source = readFileSync(filename, 'utf8');
// The source's last line names its own bytecode, so that a stale one is never used.
const cache = join(__dirname, source.slice(source.lastIndexOf(' ') + 1).trim());
const script = new Script(source, {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});
script.runInThisContext()(require, pathToFileURL(filename).href);

module.exports = { script };
