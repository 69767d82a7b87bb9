import { existsSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'

export function dataHome(env: NodeJS.ProcessEnv = process.env): string {
  return resolve(env.BOUNCER_HOME || join(homedir(), '.bouncer'))
}

export function claudeFolder(env: NodeJS.ProcessEnv = process.env): string {
  return env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude')
}

/** The root of the git work tree around `cwd`, else `cwd`. */
export function projectRoot(cwd: string): string {
  for (let folder = resolve(cwd); ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder
    if (folder === dirname(folder)) return resolve(cwd)
  }
}

export function repoPolicyPath(cwd: string): string | undefined {
  const root = projectRoot(cwd)
  return [join(root, '.bouncer.yaml'), join(root, '.bouncer.yml')].find(isFile)
}

/** Whether a path is a regular file. A cloned repository can hold a link to a device, which would be read for ever. */
export const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile()

/** Where the original Bouncer looks for the Stop hook's own policy: the variable's, the repository's and the user's. */
export function stopPolicyPaths(
  home: string,
  cwd: string,
  env: NodeJS.ProcessEnv,
): [string | undefined, string, string] {
  const named = env.BOUNCER_STOP_POLICY
  return [named && resolve(named), join(projectRoot(cwd), '.bouncer.stop.yaml'), join(home, 'stop.yaml')]
}

export function trustFolder(home: string): string {
  return join(home, 'trusted')
}

export function userPolicyPath(home: string): string {
  return join(home, 'bouncer.yaml')
}

/** The files in policy/ whose sets every policy can use. The first holds the default settings. */
export const SHIPPED_SETS = ['default', 'content', 'supervision', 'push', 'commands']

/**
 * The path of a shipped policy. It holds in a bundle too, since each sits one folder below the root, as this file does.
 */
export function shippedPath(name: string): string {
  return join(import.meta.dirname, '../policy', `${name}.yaml`)
}

export function shippedFixtures(name: string): string {
  return join(import.meta.dirname, '../fixtures', name)
}

export function builtPath(name: string): string {
  return join(import.meta.dirname, '../dist', name)
}
