import { gate, gateLater } from './gate.ts'
import { serve } from './io.ts'

serve(process.argv[3] === '--later' ? gateLater : gate)
