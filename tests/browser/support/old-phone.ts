import { lacking, tables } from '../../../scripts/floor/support.mjs';

/** What a script could name, such as `Array` and `toSorted`, where one of the oldest phones has no such thing. */
function newerNames(): string[][] {
  const owners = Object.entries({
    ...tables.javascript.builtins,
    AbortSignal: tables.api.AbortSignal,
    URL: tables.api.URL,
  });
  return owners.flatMap(([owner, members]) =>
    Object.keys(members)
      .filter((member) => member !== owner && !lacking(members) && lacking(members[member]))
      .map((member) => [owner, member.replace(/_static$/, '')]),
  );
}

/** A script that takes those away, so that libraries are held to the oldest phones as our own source is. */
export const AGE_THE_BROWSER = `for (const [owner, member] of ${JSON.stringify(newerNames())})
  for (const holder of [globalThis[owner], globalThis[owner]?.prototype]) if (holder) Reflect.deleteProperty(holder, member);`;
