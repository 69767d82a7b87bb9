import { ProcessError } from '../../util/process.ts'
import { type Backend, BackendError } from '../backend.ts'

/** Gives a reasoner that runs a program the errors of a backend. A missing program stops the run. */
export function withBackendErrors(backend: Backend): Backend {
  return {
    ...backend,
    ask: (request, signal) =>
      backend.ask(request, signal).catch((error) => {
        if (!(error instanceof ProcessError)) throw error
        const converted = new BackendError(error.kind, error.isMissing ? 'run' : 'item', error.message)
        throw Object.assign(converted, { billed: (error as Partial<BackendError>).billed })
      }),
  }
}
