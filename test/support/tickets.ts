const TOPICS = {
  billing: ['refund', 'charged twice', 'invoice', 'money back', 'overpaid'],
  login: ['password', 'locked out', 'sign in', 'reset link', 'username'],
  shipping: ['parcel', 'courier', 'tracking number', 'delivery', 'warehouse'],
}
const OPENINGS = ['hello', 'dear team', 'urgent', 'quick question', 'good morning', 'sorry to bother you', 'hi there']
const ENDINGS = ['thanks', 'regards', 'please help', 'cheers']

export const REFUND = 'Is this about a refund?'
export const TICKET_POLICY = `version: 1
policies:
  tickets:
    state: [text]
    questions:
      topic: { type: choice, instructions: What is it about?, criteria: { billing: Money, login: Access, shipping: Parcels } }
      tone: { type: score, instructions: How pressing is it?, criteria: [Calm, Pressing] }
      refund: { instructions: "${REFUND}" }
    rules:
      - default: allow
`

/** Made-up tickets, each with its own text, whose words decide their labels. */
export const tickets = (count, from = 0) =>
  Array.from({ length: count }, (_, at) => {
    const n = from + at
    const topic = Object.keys(TOPICS)[n % 3]
    const text = `${OPENINGS[n % 7]}, about the ${TOPICS[topic][n % 5]} of case ${n}, ${ENDINGS[n % 4]}`
    const tone = text.startsWith('urgent') ? 'Pressing' : 'Calm'
    return { id: `t${n}`, text, expect: { topic, tone, refund: topic === 'billing' ? 'yes' : 'no' } }
  })

/** The same tickets, with one column of labels for `REFUND`. */
export const refunds = (count, from) =>
  tickets(count, from).map(({ id, text, expect }) => ({ id, text, label: expect.refund }))
