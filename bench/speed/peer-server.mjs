// Runs one peer's server on plain Node, as Showcaller's runs, and reports its port.
const [module, variant] = process.argv.slice(2);
const { serve } = await import(module);
process.send(await serve(variant));
