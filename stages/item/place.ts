import { homedir, tmpdir } from 'node:os'
import { dataHome, projectRoot, userPolicyPath } from '../../policy/locate.ts'
import { resolvePath, toPosixPath } from '../../policy/shell/paths.ts'
import { literal, type Place } from '../../policy/shell/types.ts'

/** Where a fixture with no `cwd` takes place, as in the original Bouncer. */
export const FIXTURE_CWD = '/home/user/project'

/** Gives the folders that a call's paths are read against. */
export function createPlaceFinder(policyPath = userPolicyPath(dataHome())): (cwd: unknown) => Place {
  const folder = (path: string): string => resolvePath(literal(path), toPosixPath(process.cwd()))
  const machine = {
    home: folder(homedir()),
    temp: folder(tmpdir()),
    data: folder(dataHome()),
    policy: folder(policyPath),
  }
  return (given) => {
    const cwd = typeof given === 'string' && given.trim() !== '' ? given : FIXTURE_CWD
    return { ...machine, cwd: folder(cwd), project: folder(projectRoot(cwd)) }
  }
}
