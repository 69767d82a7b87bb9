import { execFileSync, spawnSync } from 'node:child_process'
import { copyFileSync, cpSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, workspace } from './workspace.ts'

export const CLIENT = join(
  ROOT,
  `.ci/claude/node_modules/@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`,
)
const NOBODY = 65534
const LOOPBACK_ONLY = ['unshare', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh']
export const QUIET = [
  'CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC',
  'DISABLE_TELEMETRY',
  'DISABLE_ERROR_REPORTING',
  'DISABLE_AUTOUPDATER',
]

/** The words that run a command with only loopback. Without namespaces, a client still knows no other address. */
export function findOfflinePrefix() {
  return spawnSync(LOOPBACK_ONLY[0], [...LOOPBACK_ONLY.slice(1), 'true']).status === 0 ? LOOPBACK_ONLY : []
}

/** A workspace with the real Claude Code client, and a copy of this repository's marketplace in `market`. */
export function claudeWorkspace(files) {
  const space = workspace(files)
  const { dir, home, path } = space
  for (const folder of ['bin', 'user', 'tmp', 'project']) mkdirSync(path(folder), { recursive: true })
  for (const folder of ['.claude-plugin', 'hook/plugin'])
    cpSync(join(ROOT, folder), path(`market/${folder}`), { recursive: true })
  // The client refuses to skip permissions as root, and another user may not be able to reach the originals.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {}
  copyFileSync(CLIENT, path('bin/claude'))
  copyFileSync(process.execPath, path('bin/node'))
  const offline = findOfflinePrefix()
  const env = {
    PATH: `${path('bin')}:/usr/bin:/bin`,
    HOME: path('user'),
    CLAUDE_CONFIG_DIR: path('user/.claude'),
    TMPDIR: path('tmp'),
    CLAUDE_CODE_TMPDIR: path('tmp'),
    ANTHROPIC_API_KEY: 'loopback',
    CLAUDE_CODE_MAX_RETRIES: '0',
    BOUNCER_HOME: home,
    ...Object.fromEntries(QUIET.map((name) => [name, '1'])),
  }

  /** The model makes `calls` in turn. `heard` is the conversation as it last saw it. With `script` there is a judge. */
  function claude(args, calls = [], script = undefined) {
    if (user.uid) execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, dir])
    const job = { binary: path('bin/claude'), args, calls, script, options: { ...user, cwd: path('project'), env } }
    const [command, ...rest] = [
      ...offline,
      process.execPath,
      join(ROOT, 'test/support/claude-driver.mjs'),
      JSON.stringify(job),
    ]
    return JSON.parse(execFileSync(command, rest, { encoding: 'utf8', maxBuffer: 2 ** 26 }))
  }
  return { ...space, claude, config: env.CLAUDE_CONFIG_DIR }
}
