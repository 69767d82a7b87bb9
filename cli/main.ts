import { BOUNCER } from './commands.ts'
import { runAndExit } from './program.ts'

runAndExit(BOUNCER)
