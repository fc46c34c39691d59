const DYNAMIC = /(?<=\d)[dsl](?=v[wh]\b)/g;

/** A PostCSS plugin. Chrome has `dvh` and its relatives from 108, so each gets a plain `vh` or `vw` to fall back on. */
module.exports = () => ({
  postcssPlugin: 'viewport-units',
  OnceExit: (sheet, { atRule }) =>
    sheet.walkDecls((declaration) => {
      const value = declaration.value.replace(DYNAMIC, '');
      if (value === declaration.value || declaration.parent.parent?.name === 'keyframes') return;
      // The minifier would drop a fallback that only came first.
      const modern = atRule({ name: 'supports', params: '(height: 1dvh)' }).append(declaration.clone());
      declaration.replaceWith(declaration.clone({ value }), modern);
    }),
});
module.exports.postcss = true;
