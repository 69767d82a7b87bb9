import { loadBundle } from './load-bundle.ts'

loadBundle().commands.main()
