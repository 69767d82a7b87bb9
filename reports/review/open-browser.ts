import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { makeUniqueName } from '../../util/owner.ts'
import { html } from '../html/markup.ts'

/**
 * Opens the browser on a file in `folder` that leads to `url`. Only the user can read the file, whereas every user of
 * the machine can read a command's arguments. A machine with no browser is no fault, since the URL is also printed.
 */
export async function openBrowser(url: string, folder: string): Promise<void> {
  const path = join(folder, `${makeUniqueName('open')}.html`)
  const page = html`<!doctype html><html lang="en"><meta charset="utf-8"><title>Bouncer</title>
    <meta http-equiv="refresh" content="0; url=${url}"><a href="${url}">Open the review page</a></html>`
  try {
    await writeFile(path, page.text, { mode: 0o600 })
    const { default: open } = await import('open')
    const child = await open(path)
    child.on('error', () => {})
  } catch {}
}
