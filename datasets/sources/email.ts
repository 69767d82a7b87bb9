import { isUtf8 } from 'node:buffer'
import { Readable } from 'node:stream'
import { decodeBuffer } from 'encoding-sniffer'
import { compile } from 'html-to-text'
import PostalMime, { type Attachment } from 'postal-mime'
import { TOO_DEEP } from '../../stages/redact.ts'
import { findWhyNotText } from './binary.ts'
import { findDocumentFormat } from './documents/formats.ts'
import { type DocumentText, LONGEST_STAMP } from './documents/messages.ts'
import { isTakenAsUtf8, NOT_UTF8, toDecodeOptions } from './input.ts'

const DEEPEST_FORWARD = 10
const UTF8_MARK = 'efbbbf'
const UTF16_MARK = /^(?:fffe|feff)/
const DECLARED_CHARSET = /^content-type:(?:.|\r?\n[ \t]){0,400}?\bcharset="?([\w-]+)/gim
const TEXT_TYPE = /^(?:text|message)\/|[/+](?:json|xml|ics)$/
const TEXT_NAME = /\.(?:txt|md|csv|tsv|log|json|xml|html?|ics)$/i
/** Parts that say nothing of their own: a signature, and the headers of a message that bounced. */
const CONTENTLESS_TYPE = /-signature$|^text\/rfc822-headers$/

const htmlToText = compile({
  wordwrap: false,
  // Text below the deepest level is lost, and the mark makes the item incomplete.
  limits: { maxDepth: 500, ellipsis: TOO_DEEP, maxInputLength: Number.POSITIVE_INFINITY },
  // Mail often has text after its closing body tag, and readers show it.
  baseElements: { selectors: [] },
  selectors: [
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true } },
    ...['img', 'title'].map((selector) => ({ selector, format: 'skip' })),
    ...['td', 'th'].map((selector) => ({
      selector,
      format: 'block',
      options: { leadingLineBreaks: 1, trailingLineBreaks: 1 },
    })),
  ],
})

/**
 * A raw message as its reader sees it: subject, sender, decoded body, attachments' names, and the text of attached
 * messages, documents and text files. Routing headers are left out. `encoding` is that of attached text which is not UTF-8,
 * where the message declares none. `depth` counts the messages that this one is attached to.
 */
export async function extractEmailText(raw: Buffer, encoding?: string, depth = 0): Promise<DocumentText> {
  if (depth > DEEPEST_FORWARD) throw new Error(`it has messages attached more than ${DEEPEST_FORWARD} deep`)
  const message = normalizeMessage(raw)
  const { subject, from, text, html, attachments } = await PostalMime.parse(message, { forceRfc822Attachments: true })
  const lines = {
    Subject: subject,
    From: [from?.name, from?.address && `<${from.address}>`].filter(Boolean).join(' '),
    Attachments: attachments.flatMap(({ filename }) => filename ?? []).join(', '),
  }
  const head = Object.entries(lines).flatMap(([name, value]) => (value ? `${name}: ${value}\n` : []))
  const body = mergeAlternatives(text ?? '', htmlToText(html ?? '')).trim()
  const sections = [body]
  let lacks: string | undefined
  const declared = attachments.length > 0 ? readDeclaredCharset(message) : undefined
  for (const attachment of attachments.filter((one) => mayMatter(one, body))) {
    const name = attachment.filename ?? attachment.mimeType
    const attached = await readAttachment(attachment, declared ?? encoding, depth)
    if (attached.text.trim()) sections.push(`Attached (${name}):\n${attached.text}`)
    if (attached.lacks) lacks ??= `an attachment was not read whole: ${attached.lacks}`
  }
  return { text: `${head.join('')}\n${removeExtraBlankLines(sections.join('\n\n'))}`, lacks }
}

/** A picture that is shown within a written message, such as a logo, does not make the message incomplete. */
function mayMatter({ mimeType, disposition, related }: Attachment, body: string): boolean {
  const isInlinePicture = mimeType.startsWith('image/') && (related || disposition !== 'attachment')
  return isInlinePicture ? body.length < LONGEST_STAMP : !CONTENTLESS_TYPE.test(mimeType)
}

/** The parser would misread the headers of a message with a byte-order mark, or with CR for line ends. */
function normalizeMessage(raw: Buffer): Buffer {
  const start = raw.toString('hex', 0, 3)
  let bytes = start === UTF8_MARK ? raw.subarray(3) : raw
  if (UTF16_MARK.test(start)) bytes = Buffer.from(decodeBuffer(raw, toDecodeOptions()))
  return bytes.includes('\n') ? bytes : Buffer.from(bytes.toString('latin1').replaceAll('\r', '\n'), 'latin1')
}

/** The parser does not give an attachment's charset. This is the one that the message's parts name, if they agree. */
function readDeclaredCharset(message: Buffer): string | undefined {
  const labels = [...message.toString('latin1').matchAll(DECLARED_CHARSET)].map(([, label = '']) => label.toLowerCase())
  const [only, ...others] = new Set(labels.filter((label) => !/^(?:utf-?8|us-ascii)$/.test(label)))
  return others.length === 0 ? only : undefined
}

/** A mail's plain or HTML part may be a stub or a decoy, so the plain part is used alone only if it has all the HTML's words. */
function mergeAlternatives(plain: string, fromHtml: string): string {
  if (plain.trim() !== '' && hasEveryWord(plain, fromHtml)) return plain
  const htmlWords = new Set(listWords(fromHtml))
  const onlyInPlain = plain.split('\n').filter((line) => listWords(line).some((word) => !htmlWords.has(word)))
  return [fromHtml, '', ...onlyInPlain].join('\n')
}

/** Whether the words of `part` all occur in `whole`, in their order. */
function hasEveryWord(whole: string, part: string): boolean {
  const wanted = listWords(part)
  let found = 0
  for (const word of listWords(whole)) if (word === wanted[found]) found++
  return found === wanted.length
}

function listWords(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
}

async function readAttachment(
  { content, filename, mimeType }: Attachment,
  encoding: string | undefined,
  depth: number,
): Promise<DocumentText> {
  const bytes = Buffer.from(content as ArrayBuffer)
  const name = filename ?? ''
  if (bytes.length === 0) return { text: '' }
  if (mimeType === 'message/rfc822' || /\.eml$/i.test(name)) return extractEmailText(bytes, encoding, depth + 1)
  const format = findDocumentFormat(name, bytes)
  if (format && format !== 'html') {
    const { extractDocument } = await import('./documents/index.ts')
    return extractDocument({ bytes: Readable.from([bytes]), head: bytes }, format, {}).catch(({ message }: Error) => ({
      text: '',
      lacks: message,
    }))
  }
  const isText = TEXT_TYPE.test(mimeType) || TEXT_NAME.test(name)
  if (!isText || findWhyNotText(bytes, name)) return { text: '', lacks: 'it is not text or a document' }
  if (isTakenAsUtf8(bytes, { encoding }) && !isUtf8(bytes)) throw new Error(`in an attachment, ${NOT_UTF8}`)
  const text = decodeBuffer(bytes, toDecodeOptions(isUtf8(bytes) ? undefined : encoding))
  return { text: mimeType === 'text/html' || format === 'html' ? htmlToText(text) : text }
}

function removeExtraBlankLines(text: string): string {
  return text.replace(/\n\s*\n/g, '\n\n').trim()
}
