#!/usr/bin/env node
import { runCommand } from './command';

await runCommand({ dev: false });
