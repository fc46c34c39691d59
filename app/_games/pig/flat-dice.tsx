import { DieFace } from '../../_ui/die-face';

export const dieLook = (face: number): string => (face === 1 ? 'text-rival-deep bg-white' : 'text-ink-950 bg-white');

export function FlatDice({ dice, className }: { dice: number[]; className: string }) {
  return dice.map((face, place) => <DieFace key={place} face={face} className={`${dieLook(face)} ${className}`} />);
}
