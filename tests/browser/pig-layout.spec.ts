import { tour } from './support/layout';
import { test } from './support/show';

const NAMES = {
  usual: ['Jo', 'Priya', 'Mateo 🎉', '美咲', 'Sam', 'Noor', 'Oluwaseun', 'Bea', 'Ivan', 'Kit'],
  longest: [...'WMЖ美QOGDHN'].map((letter) => letter.repeat(24)),
};

for (const [texts, names] of Object.entries(NAMES)) {
  test(`every scene of Pig fits each screen, with the ${texts} texts`, async ({ show }) => {
    await show.begin();
    const { fits, expectNoSceneLeftOut } = await tour(show, 'pig', texts, names[0]);
    await show.add(names[1]);
    const play = async (moves: string) => {
      for (const move of moves.replaceAll(' ', ''))
        await (move === 'h' ? show.act('pig.hold') : show.act('pig.enterDie', { face: Number(move) }));
    };
    const restart = async (options: object) => {
      await show.act('room.endGame');
      await show.act('room.startGame', { game: 'pig', options });
    };

    await show.act('room.startGame', { game: 'pig', options: { goal: 40 } });
    await play('65h 466h 35');
    await fits('01-duel', 'to win');
    await play('1');
    await fits('02-bust', 'Bust!');
    await play('2h 5661 41 66665h');
    await fits('03-chart', 'Costliest');

    await show.add(...names.slice(2, 7));
    await show.act('room.addPlayer', { name: names[7], bot: 'hard' });
    await show.act('room.setPreferences', { botPace: 'slow' });
    await restart({ dice: 2, goal: 30 });
    await play('65h 2233h 44h 54h 22h 66h 6653');
    await fits('04-table', 'at stake');
    await play('66h');
    await fits('05-winner', 'wins!');

    await show.add(...names.slice(8));
    await show.act('room.endGame');
    await fits('06-lobby', 'Scan to play');
    await show.act('room.startGame', { game: 'pig', options: { mode: 'everyone', rounds: 2, holdSeconds: 60 } });
    await play('5');
    for (const player of ['p2', 'p4']) await show.act('pig.sitFor', { player });
    await fits('07-everyone', 'Hold, or stay up');
    await show.act('room.setBot', { player: 'p8', bot: null });
    for (const { id: player } of (await show.view()).game.standing) await show.act('pig.sitFor', { player });
    await fits('08-round-over', 'All safe');
    await show.act('pig.nextRound');
    await play('1');
    await fits('09-shared', 'share the win');
    await show.act('room.showScores');
    await fits('10-scores', 'Tonight’s scores');
    expectNoSceneLeftOut();
  });
}
