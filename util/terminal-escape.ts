/** Shows control characters and direction overrides as escapes, so that an item's text cannot drive the terminal. */
export function escapeForTerminal(text: string): string {
  return text.replace(
    /[^\n -~\u00a0-\u2029\u202f-\u2065\u206a-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}
