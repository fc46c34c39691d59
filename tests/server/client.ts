import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';

export const bearer = (key) => ({ authorization: `Bearer ${key}` });

/** Not `fetch`, which would not send a `Host` of our choosing. Text and bytes go as they are. */
function call(origin, method, path, headers, body) {
  return new Promise((resolve, reject) => {
    const answer = async (response) => {
      const bytes = await buffer(response);
      const raw = String(bytes);
      const isFile = /^(image|audio|video|application\/zip|text\/(csv|plain))/.test(response.headers['content-type']);
      return {
        status: response.statusCode,
        headers: response.headers,
        raw,
        body: isFile ? bytes : raw && JSON.parse(raw),
      };
    };
    request(origin, { method, path, headers, agent: false }, (response) => resolve(answer(response)))
      .on('error', reject)
      .end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  });
}

export const clientOf = (server) => ({
  ...server,
  get: (path, headers) => call(server.local, 'GET', path, headers),
  post: (path, body, headers) => call(server.local, 'POST', path, headers, body),
  asHost: (method, path, body) => call(server.local, method, `/api${path}`, bearer(server.hostKey), body),
});

function accepted({ status, body }) {
  if (status !== 200) throw new Error(`Refused with ${status}: ${JSON.stringify(body)}`);
  return body;
}

/** One room of a server, as a script that holds its operator key sees it. */
export function roomOn(server, { code, operatorKey }) {
  const path = `/api/rooms/${code}`;
  const send = (action, params, headers) =>
    server.post(`${path}/actions/${action}`, params, { ...bearer(operatorKey), ...headers });
  return {
    server,
    code,
    operatorKey,
    path,
    send,
    act: (action, params, headers) => send(action, params, headers).then(accepted),
    view: () => server.get(path, bearer(operatorKey)).then(accepted),
    join: (name, headers) => server.post(`${path}/players`, { name }, headers).then(accepted),
  };
}

export const newRoomOn = async (server) =>
  roomOn(server, accepted(await server.post('/api/rooms', undefined, bearer(server.hostKey))));

/**
 * Sends the first suggestion until the game ends. Taking time off a running clock stands in for waiting.
 * A Head to Head can run to dozens of questions, so a `brief` game leaves it after the first.
 */
export async function playOn(room, { brief = false } = {}) {
  const scenes = new Set();
  let view = await room.view();
  for (let moves = 0; !view.game?.finished; moves++) {
    const [first] = view.actions;
    if (moves > 1000) throw new Error(`The game is stuck at ${view.scene}: ${view.hint}`);
    const waiting = view.game?.round.clock?.running && (!first.suggested || moves % 3 === 0);
    if (!waiting && !first.suggested) throw new Error(`Nothing is suggested at ${view.scene}: ${view.hint}`);
    view = await (waiting ? room.act('chase.removeTime') : room.act(first.id, first.params));
    scenes.add(view.scene);
    if (brief && view.game?.round.turn?.revealed.correct)
      view = await room.act('chase.goToRound', { round: 'finalChase', amount: 500 });
  }
  return { view, scenes: [...scenes] };
}

/** Each sample by its name and labels, as Prometheus writes them. */
export async function metricsOf(server) {
  const { raw } = await server.asHost('GET', '/metrics');
  return Object.fromEntries([...raw.matchAll(/^(\w.*) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]));
}

/** What the console shows now, at each redo, at each undo back to the first step, and at each redo from there. */
export async function travelled(room) {
  let view = await room.view();
  const steps = [view];
  for (const way of ['room.redo', 'room.undo', 'room.redo'])
    while (view.actions.some(({ id }) => id === way)) steps.push((view = await room.act(way)));
  return steps.map(({ scene, game, players }) => ({ scene, game, points: players.map(({ points }) => points) }));
}
