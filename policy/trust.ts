import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { trustFolder } from './locate.ts'

/** The file that marks one text at one path as trusted. An edit, or a copy elsewhere, must be trusted again. */
function markerPath(home: string, path: string, text: string): string {
  return join(
    trustFolder(home),
    createHash('sha256')
      .update(`${realpathSync(path)}\0${text}`)
      .digest('hex'),
  )
}

export function isTrusted(home: string, path: string, text: string): boolean {
  return existsSync(markerPath(home, path, text))
}

export function trustPolicy(home: string, path: string, text: string): void {
  const file = markerPath(home, path, text)
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
  writeFileSync(file, `${path}\n`, { mode: 0o600 })
}
