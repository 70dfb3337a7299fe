/** For a field that takes words of any language, which the phone must not change. */
export const AS_TYPED = {
  autocapitalize: 'none',
  autocomplete: 'off',
  spellcheck: false,
  // Preact sets the property, for which "off" is true. Its types know only the attribute.
  autocorrect: false as never,
} as const;
