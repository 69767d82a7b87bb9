# A sweep: every record is accepted (allow) or goes to review (ask).
version: 1
policies:
  sweep:
    questions:
      topic:
        type: choice
        instructions: What is this message about?
        criteria:
          billing: payments, invoices or refunds
          delivery: a parcel or its arrival
          account: signing in or personal details
      tone:
        type: choice
        instructions: How does the writer feel?
        criteria: [calm, angry]
    rules:
      - { when: { topic: { p: ">=0.80" }, tone: { p: ">=0.80" } }, then: allow }
      - { default: ask, because: An answer is unsure. }
