import { execFileSync } from 'node:child_process'
import { workspace } from './workspace.ts'

const IDENTITY = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' }
for (const role of ['AUTHOR', 'COMMITTER'])
  Object.assign(IDENTITY, { [`GIT_${role}_NAME`]: 'Test', [`GIT_${role}_EMAIL`]: 'test@example.com' })

/** A workspace whose `repo` folder is a real repository, with these files committed on main unless they are null. */
export function repository(files = { 'app.js': 'export const a = 1\n' }) {
  const space = workspace()
  Object.assign(space.env, IDENTITY)
  const repo = space.path('repo')
  const gitIn = (cwd, ...args) =>
    execFileSync('git', args, { cwd, env: space.env, encoding: 'utf8', stdio: 'pipe' }).trim()
  const git = (...args) => gitIn(repo, ...args)
  function commit(message, changed = {}) {
    for (const [name, content] of Object.entries(changed)) space.write(`repo/${name}`, content)
    git('add', '--all')
    git('commit', '--quiet', '--allow-empty', '-m', message)
    return git('rev-parse', 'HEAD')
  }
  gitIn(space.dir, 'init', '--quiet', '--initial-branch', 'main', 'repo')
  if (files) commit('Start', files)
  return { ...space, repo, git, gitIn, commit }
}
