#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { runCommand } from './cli/command';

// One folder up, both from here and from the bundle in dist.
await runCommand({ root: fileURLToPath(new URL('..', import.meta.url)), dev: false });
