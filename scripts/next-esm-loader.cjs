// Next ships its browser code twice, and Turbopack takes the CommonJS copy, which it can neither prune nor merge.
// This gives it each file's ES module twin instead, under the same path, so that no module is loaded twice.
const { readFileSync } = require('node:fs');

module.exports = function readTwin() {
  const twin = this.resourcePath.replace(/^.*[\\/]next[\\/]dist[\\/]/, '$&esm/');
  this.addDependency(twin);
  return readFileSync(twin, 'utf8');
};
