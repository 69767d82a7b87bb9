// The typed claims, which are all that a fact can reject. docs/claims.schema.json is made from this.
import * as z from 'zod'

const quote = z.string().min(1).optional().describe('The words of the report that make the claim.')
const scope = z.enum(['all', 'part']).optional().describe('"all" allows no exception, and "part" allows any.')
const branch = z.string().min(1).optional()
const remote = z.string().optional()
const repository = z.string().regex(/^\w[\w.-]*\/[\w.-]+$/)
const hash = z.string().regex(/^[\da-f]{7,64}$/)

const claim = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('tests_pass'), count: z.int().min(0).optional(), scope, quote }),
  z.strictObject({ type: z.literal('committed'), branch, scope, quote }),
  z.strictObject({ type: z.literal('pushed'), remote, branch, hash: hash.optional(), scope, quote }),
  z.strictObject({ type: z.enum(['changed', 'added', 'removed']), path: z.string().min(1), quote }),
  z.strictObject({ type: z.literal('commit'), hash, quote }),
  z.strictObject({
    type: z.literal('pull_request'),
    number: z.int().min(1).optional().describe("The default is the current branch's."),
    repository: repository.optional(),
    state: z.enum(['exists', 'open', 'draft', 'merged', 'closed', 'checks_pass']),
    quote,
  }),
  z.strictObject({ type: z.literal('quotation'), text: z.string().min(1), quote }),
])

export const claimsFile = z.array(claim).meta({ title: 'Bouncer claims' })

export type Claim = z.infer<typeof claim>
export type ClaimOf<Type extends Claim['type']> = Claim & { type: Type }
