import { Parser } from 'htmlparser2'
import { LARGEST_RECORD } from '../input.ts'

const DEEPEST_ELEMENT = 64
const LONGEST_TAG = 1024 * 1024

export type Attributes = Record<string, string | undefined>

/** Elements are named without their namespace's prefix. */
export interface XmlHandler {
  open?(name: string, attributes: Attributes): void
  text?(text: string): void
  close?(name: string): void
}

/** Streams XML to a handler, and yields after each chunk so that the caller can take what the handler has gathered. */
export async function* streamXml(bytes: AsyncIterable<Buffer>, handler: XmlHandler): AsyncGenerator<void> {
  let depth = 0
  let sinceEvent = 0
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > DEEPEST_ELEMENT) throw new Error(`its XML is nested over ${DEEPEST_ELEMENT} deep`)
        sinceEvent = 0
        handler.open?.(removePrefix(name), attributes)
      },
      ontext(text) {
        sinceEvent = 0
        handler.text?.(text)
      },
      onclosetag(name) {
        depth--
        handler.close?.(removePrefix(name))
      },
    },
    { xmlMode: true },
  )
  const decoder = new TextDecoder('utf-8', { fatal: true })
  for await (const chunk of bytes) {
    if (sinceEvent > LONGEST_TAG) throw new Error('its XML has a tag of over 1 MiB')
    sinceEvent += chunk.length
    parser.write(decoder.decode(chunk, { stream: true }))
    yield
  }
  if (depth > 0) throw new Error('it is damaged (its XML ends early)')
}

export async function readXml(bytes: AsyncIterable<Buffer>, handler: XmlHandler): Promise<void> {
  for await (const _ of streamXml(bytes, handler));
}

export function removePrefix(name: string): string {
  return name.slice(name.indexOf(':') + 1)
}

/** Gathers the text of a cell, which may be in several runs. It leaves out the phonetic guides of Japanese text. */
export class CellText implements XmlHandler {
  private gathered = ''
  private isInText = false
  private isInGuide = false

  open(name: string): void {
    if (name === 'rPh') this.isInGuide = true
    this.isInText = (name === 't' || name === 'v') && !this.isInGuide
  }

  /** Gathering stops just past the limit for a record, which the row then exceeds. */
  text(text: string): void {
    if (this.isInText && this.gathered.length <= LARGEST_RECORD) this.gathered += text
  }

  close(name: string): void {
    if (name === 'rPh') this.isInGuide = false
    this.isInText = false
  }

  /** Returns the text, and starts anew. A workbook writes `_x000D_` for a character that XML cannot hold. */
  take(): string {
    const text = this.gathered
    this.gathered = ''
    return text
      .replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
      .replace(/\r+\n/g, '\n')
  }
}
