import { checkWritable as check } from '../../datasets/export/output-files.ts'
import { dataHome } from '../../policy/locate.ts'
import type { RunFlags } from '../flags/run.ts'
import { toSourceOptions } from '../running/settings.ts'

export function checkWritable(outputs: (string | undefined)[], paths: string[], flags: RunFlags): void {
  check(dataHome(), outputs, { paths, options: toSourceOptions(flags) })
}
