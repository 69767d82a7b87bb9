import manifest from '../package.json' with { type: 'json' }
import { calibrateCommand } from './calibrate.ts'
import { capacityCommand } from './capacity.ts'
import { checkCommand } from './check.ts'
import { doctorCommand } from './doctor.ts'
import { exportCommand } from './export.ts'
import { GATE_COMMANDS } from './gate-commands.ts'
import { hookEntries } from './hook-entries.ts'
import { initCommand } from './init.ts'
import { judgeCommand } from './judge.ts'
import { labelCommand } from './label.ts'
import { ledgerCommand } from './ledger.ts'
import { measureCommand } from './measure.ts'
import { openrouterCommand } from './openrouter.ts'
import { runProgram } from './program.ts'
import { pruneCommand } from './prune.ts'
import { readyCommand } from './ready.ts'
import { replayCommand } from './replay.ts'
import { reportCommand } from './report.ts'
import { routeCommand } from './route.ts'
import { runsCommand } from './runs.ts'
import { scoreHookCommand } from './score-hook.ts'
import { skillsCommand } from './skills.ts'
import { sqlCommand } from './sql.ts'
import { stopsCommand } from './stops.ts'
import { trustCommand } from './trust.ts'
import { verifyCommand } from './verify.ts'
import { workerCommand } from './worker.ts'

runProgram([
  (program) => program.description(manifest.description).version(manifest.version),
  ...[
    judgeCommand,
    calibrateCommand,
    measureCommand,
    reportCommand,
    labelCommand,
    runsCommand,
    pruneCommand,
    workerCommand,
    sqlCommand,
    initCommand,
    trustCommand,
  ],
  ...[replayCommand, ...GATE_COMMANDS, doctorCommand, exportCommand],
  ...[verifyCommand, checkCommand, routeCommand, skillsCommand, ledgerCommand],
  ...[readyCommand, stopsCommand, scoreHookCommand, capacityCommand, openrouterCommand, hookEntries],
])
