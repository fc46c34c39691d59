import { expect, test } from 'vitest';
import { isRude } from '@/lib/room/people/vetting/rude';

const each = (text: string) => text.trim().split(/\s*[,\n]\s*/);

test.each(
  each(`
    FUCK YOU, fuckyou, f u c k, F.U.C.K.Y.O.U, fu ck, fuuuuck, f*ck, fvck, phuck, ｆｕｃｋ, fu\u200Bck, fuсk, 𝐟𝐮𝐜𝐤, fück
    sh1t, $hit, s h 1 t, sh!t, sh*t, shit!, Shithead, MrShit, Big Dick 69, bigdick69, a55hole, xX_b1tch_Xx, *slut*, w4nker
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
    Table 455, Player 69, Team 8008, The Classics, Quiz Assassins, Therapists, Les Quizerables, 🦊, 李雷, Ωμέγα`),
)('%s is not', (name) => expect(isRude(name)).toBe(false));
