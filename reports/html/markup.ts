import { escapeForTerminal } from '../../util/terminal-escape.ts'

/** Markup that is safe to put in a page. */
export class Html {
  constructor(readonly text: string) {}
}

type Part = Html | string | number | false | null | undefined | Part[]

/** A template tag that escapes every inserted value, except one that is already `Html`. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(strings.map((string, at) => string.replace(/\n\s+/g, '\n') + toMarkup(parts[at])).join(''))
}

function toMarkup(part: Part): string {
  if (part instanceof Html) return part.text
  if (Array.isArray(part)) return part.map(toMarkup).join('')
  if (part === false || part === null || part === undefined) return ''
  return escapeForTerminal(String(part)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}

/** A table whose first column names a row, and whose others hold its figures. */
export function renderFigureTable({ head, rows }: { head: string[]; rows: string[][] }): Html {
  return html`<div class="scroll"><table class="figures">
    <thead><tr>${head.map((name) => html`<th>${name}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table></div>`
}

/** Labelled lines. Those without a value are left out. */
export function renderFactList(lines: [label: string, value: string | false | undefined][]): Html {
  return html`<dl>${lines.map(([label, value]) => value && html`<dt>${label}</dt><dd>${value}</dd>`)}</dl>`
}
