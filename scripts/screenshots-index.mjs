const STYLE = `
  body { margin: 24px; background: #14161f; color: #eee; font: 15px system-ui }
  a { color: inherit }
  nav a { margin-right: 16px }
  h3 { margin: 20px 0 6px }
  div { display: flex; gap: 8px; overflow-x: auto }
  figure { margin: 0 }
  img { height: 240px }`;

function groupBy(items, key) {
  const groups = new Map();
  for (const item of items) groups.set(item[key], [...(groups.get(item[key]) ?? []), item]);
  return [...groups];
}

const figure = ({ file, screen }) =>
  `<figure><a href="${file}"><img loading="lazy" alt="" src="${file}"></a><figcaption>${screen}</figcaption></figure>`;

const row = ([scene, pictures]) => `<h3>${scene}</h3><div>${pictures.map(figure).join('')}</div>`;

/** A row for each scene, from files named SCENE.SCREEN-WIDTH.jpg. A scene's number ends the name of its chapter. */
export function indexPage(files) {
  const pictures = files.toSorted().map((file) => {
    const [scene, screen] = file.split('.');
    return { file, scene, screen, chapter: scene.split(/-\d/)[0] };
  });
  const chapters = groupBy(pictures, 'chapter');
  return [
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>Showcaller’s screens</title><style>${STYLE}</style>`,
    `<nav>${chapters.map(([name]) => `<a href="#${name}">${name}</a>`).join(' ')}</nav>`,
    ...chapters.flatMap(([name, inIt]) => [`<h2 id="${name}">${name}</h2>`, ...groupBy(inIt, 'scene').map(row)]),
  ].join('\n');
}
