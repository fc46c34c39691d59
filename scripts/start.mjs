import { build } from './compile.mjs';
import { install, load } from './project.mjs';

install();
await build();
// npm runs scripts from the project's root, but a path in a flag is meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
await load('dist/showcaller.js');
