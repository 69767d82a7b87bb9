version: 1
policies:
  triage:
    state: [subject, body]
    long: split
    questions:
      team:
        type: choice
        instructions: What is this message about?
        criteria:
          billing: payments, invoices or refunds
          technical: errors, crashes or logging in
          shipping: parcels, delivery or addresses
    rules:
      - { when: { team: { p: "<0.60" } }, then: ask, because: The team is unclear. }
      - default: allow
