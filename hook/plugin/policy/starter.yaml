# A Bouncer policy. Try it, at no cost, with:  bouncer judge <your data> --dry-run
version: 1

# Credentials are always redacted. Add personal data, or a pattern of your own:
# redact: [email, phone, card, { kind: account, pattern: 'ACC-\d{6}' }]

# Keep items' text out of the database:
# store_state: false

policies:
  # A set: questions, and rules that turn their answers into a verdict. Add more sets, and pick one with --set.
  triage:
    # Send only these fields; a number caps the characters. Without this, every field but the id and labels is sent.
    # state: [subject, { body: 4000 }]

    # Judge long text in overlapping parts. Without this it is cut, and a cut item is never allowed.
    long: split

    questions:
      # Yes or no. The answer is the probability of yes. Ask one literal thing per question.
      spam:
        instructions: Is this message spam?
        criteria:
          "true": It is unsolicited advertising or a scam.
          "false": It is a real message from a customer.
        # A long message is spam if any of its parts is. The opposite is "all". Without this, parts that disagree get "ask".
        parts: any
        # Skip the question when a field is empty:
        # needs: body
      # One label of several.
      team:
        type: choice
        instructions: What is this message about?
        criteria:
          billing: payments, invoices or refunds
          technical: errors, outages or how to use the product
          other: something else

      # A level on a scale, counted from 0.
      urgency:
        type: score
        instructions: How urgent is this message?
        parts: any
        criteria: [It can wait, It needs an answer today, It is an emergency]

    # The first rule that matches decides. Verdicts: allow, warn, ask, deny.
    rules:
      - { when: { spam: { p: ">=0.80" } }, then: deny, because: It is spam. }
      - { when: { spam: { p: "0.40..0.80" } }, then: ask, because: It may be spam. }
      # Several questions in one rule must all hold.
      - when: { team: { is: billing, p: ">=0.60" }, urgency: { level: ">=1.5" } }
        then: warn
        because: It is an urgent billing problem.
      - default: allow

    # Which answers deserve a second opinion. Without this, every ask and deny does.
    escalate:
      - { spam: { p: "0.40..0.80" } }
