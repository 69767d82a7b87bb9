import manifest from '../package.json' with { type: 'json' }
import { capacityCommand } from './agent/capacity.ts'
import { hookEntries } from './agent/hook-entries.ts'
import { openrouterCommand } from './agent/openrouter.ts'
import { scoreHookCommand } from './agent/score-hook.ts'
import { stopsCommand } from './agent/stops.ts'
import { calibrateCommand } from './batch/calibrate.ts'
import { grepCommand } from './batch/grep.ts'
import { judgeCommand } from './batch/judge.ts'
import { learnCommand } from './batch/learn.ts'
import { measureCommand } from './batch/measure.ts'
import { workerCommand } from './batch/worker.ts'
import { checkCommand } from './checks/check.ts'
import { readyCommand } from './checks/ready.ts'
import { routeCommand } from './checks/route.ts'
import { skillsCommand } from './checks/skills.ts'
import { verifyCommand } from './checks/verify.ts'
import { doctorCommand } from './gate/doctor.ts'
import { exportCommand } from './gate/export.ts'
import { installCommand } from './gate/install.ts'
import { replayCommand } from './gate/replay.ts'
import { GATE_COMMANDS } from './gate-commands.ts'
import { addGroups, type Groups } from './help.ts'
import { initCommand } from './policies/init.ts'
import { policyCommand } from './policies/policy.ts'
import { trustCommand } from './policies/trust.ts'
import type { Program } from './program.ts'
import { labelCommand } from './results/label.ts'
import { ledgerCommand } from './results/ledger.ts'
import { pruneCommand } from './results/prune.ts'
import { reportCommand } from './results/report.ts'
import { reviewCommand } from './results/review.ts'
import { runsCommand } from './results/runs.ts'
import { sqlCommand } from './results/sql.ts'
import { watchRun } from './running/watch.ts'

const GROUPS: Groups = {
  'Judge in bulk': [judgeCommand, grepCommand, calibrateCommand, measureCommand, sqlCommand],
  Results: [reviewCommand, reportCommand, runsCommand, labelCommand, learnCommand, ledgerCommand, pruneCommand],
  Setup: [initCommand, installCommand, policyCommand, trustCommand, workerCommand],
  Checks: [checkCommand, verifyCommand, readyCommand, routeCommand, skillsCommand],
  'The gate': [replayCommand, ...GATE_COMMANDS, doctorCommand, exportCommand],
  Agents: [stopsCommand, scoreHookCommand, capacityCommand, openrouterCommand, hookEntries],
}

export const BOUNCER: Program = {
  commands: [
    (program, toAction) =>
      addGroups(program.description(manifest.description).version(manifest.version), GROUPS, toAction),
  ],
  watchRun,
}
