import { expect, test } from 'vitest';
import { isRude } from '@/lib/room/people/vetting/rude';

const each = (text: string) => text.trim().split(/\s*[,\n]\s*/);

test.each(
  each(`
    FUCK YOU, fuckyou, f u c k, F.U.C.K.Y.O.U, fu ck, fuuuuck, f*ck, fvck, phuck, ｆｕｃｋ, fu\u200Bck, fuсk, 𝐟𝐮𝐜𝐤, fück
    sh1t, $hit, s h 1 t, sh!t, sh*t, shit!, Shithead, MrShit, Big Dick 69, bigdick69, a55hole, xX_b1tch_Xx, *slut*, w4nker
    be11end, hit1er, di1do, sh|t, bi+ch, ni66er, §hit, sh#t, sh💩t, shitt, putaa, kcuf, smalldick, shitpants
    🅵🆄🅲🅺, 🅢🅗🅘🅣, 🇫 🇺 🇨 🇰, ꜰᴜᴄᴋ, ꜱʜɪᴛ, 8===D, 80085, ( . )( . ), 14/88
    Arschgeige, Wixxer, putamadre, sale con, nik ta mere, pau no cu, rottinculo
    Mike Hunt, Adolf Hitler, n1gg3r, KKK, 🖕, Scunthorpe cunts
    Arschloch, Scheiße, scheisse, Hurensohn, W1chser, Doedel
    Hijo de puta, gilipollas, m1erda, coño, cabron
    Fils de pute, enculé, c0nnard, nique ta mere
    Caralho, filho da puta, p o r r a, foda-se
    Vaffanculo, str0nzo, testa di cazzo, porco dio`),
)('%s is rude', (name) => expect(isRude(name)).toBe(true));

test.each(
  each(`
    Scunthorpe, Dickens, Hancock, Penistone, Dickinson, Cockburn, Hitchcock, Cummings, Van Dyke, Essex, Sussex, Middlesex
    Cassandra, Titus, Assunta, Analise, Ana L., Sam S, Spicer, Fagan, Yamashita, Harshit, Shi Tao, Pornthip, Nigel, Nazir
    Regina, Concha, Pinto, Mona, Peter, Kanal, Marschall, Fickert, Montenegro, Conceição, Computadora, Culver
    Ana1, Bonner, Penne, Cull, Dickmann, Kuntz, Teuber, Baggins, Salem, Cazzola, Analu, Péter, Phúc, Phú, Bích Ngọc, Ana 🇱🇺
    Table 455, Player 69, Team 8008, The Classics, Quiz Assassins, Therapists, Les Quizerables, 🦊, 李雷, Ωμέγα`),
)('%s is not', (name) => expect(isRude(name)).toBe(false));

test('a stack of accents is held, and scripts that stack a few marks are not', () => {
  const names = [`Z${'\u0316\u0301'.repeat(4)}ed`, `ก${'\u0E49'.repeat(9)}`, 'Nguyễn', 'น้ำผึ้ง', 'བསྒྲུབས', 'שָּׁלוֹם'];
  expect(names.map(isRude)).toEqual([true, true, false, false, false, false]);
});
