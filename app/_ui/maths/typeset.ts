import temml from 'temml';
import 'temml/dist/Temml-Local.css';
import './typeset.css';

/** As MathML, in which Temml has escaped the text. Null for what is not TeX. */
export function typeset(formula: string): string | null {
  try {
    // Display style keeps a fraction large enough for the back row.
    return temml.renderToString(`\\displaystyle ${formula}`, { throwOnError: true, maxSize: [10, 100] });
  } catch {
    return null;
  }
}
