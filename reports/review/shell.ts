import { hash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { builtPath } from '../../policy/locate.ts'

/** The one document of the review page, with the built code of `browser/` in it, and the policy that lets nothing else run. */
export function loadShell({ isAsking }: { isAsking: boolean }): { html: string; policy: string } {
  const script = readFileSync(builtPath('review.js'), 'utf8')
  const style = readFileSync(builtPath('review.css'), 'utf8')
  const allow = (text: string): string => `'sha256-${hash('sha256', text, 'base64')}'`
  return {
    html: `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Bouncer</title><link rel="icon" href="data:,"><style>${style}</style></head>
<body${isAsking ? ' data-asking' : ''}><noscript>This page needs JavaScript.</noscript><script>${script}</script></body></html>`,
    policy: [
      "default-src 'none'",
      `script-src ${allow(script)}`,
      `style-src ${allow(style)}`,
      "connect-src 'self'",
      "frame-src 'self'",
      'img-src data:',
      "base-uri 'none'",
      "form-action 'none'",
      "frame-ancestors 'none'",
    ].join('; '),
  }
}
