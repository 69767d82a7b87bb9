import { compile } from 'html-to-text'
import PostalMime from 'postal-mime'

const toText = compile({
  wordwrap: false,
  limits: { maxDepth: 200 },
  selectors: [
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true } },
    { selector: 'img', format: 'skip' },
  ],
})

/** A raw message as its reader sees it: subject, sender, decoded body and attachments' names, with no routing headers. */
export async function emailText(raw: Buffer): Promise<string> {
  const { subject, from, text, html, attachments } = await PostalMime.parse(raw)
  const lines = {
    Subject: subject,
    From: [from?.name, from?.address && `<${from.address}>`].filter(Boolean).join(' '),
    Attachments: attachments.flatMap(({ filename }) => filename ?? []).join(', '),
  }
  const head = Object.entries(lines).flatMap(([name, value]) => (value ? `${name}: ${value}\n` : []))
  const body = text?.trim() ? text : toText(html ?? '')
  return `${head.join('')}\n${body.replace(/\n\s*\n/g, '\n\n').trim()}`
}
