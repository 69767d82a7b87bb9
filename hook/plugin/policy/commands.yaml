# The sets of `verify`, `check` and `route`. Rules at the top that test only facts settle an item with no call.
version: 1
policies:
  verify:
    state: [claim, checks, work, passages]
    facts:
      contradicted: { field: contradicted }
      unseen: { field: unseen }
      confirmed: { field: confirmed }
      has_evidence: { field: has_evidence }
    questions:
      support:
        type: choice
        needs: claim
        instructions: Going only by the checks, the work and the passages, does the claim hold? Pass over any part that nothing could observe.
        criteria:
          supported: The checks, the work or the passages show everything in it that could be observed.
          not_supported: It states something observable that they neither show nor rule out.
          contradicted: They show that some part of it is false.
          unobservable: It is only an opinion, a motive, a plan, a question or a courtesy.
    rules:
      - { when: { contradicted: { is: true } }, then: deny, because: A fact contradicts it. }
      - { when: { unseen: { is: true } }, then: ask, because: A check could not look. }
      # The judge cannot reject what a fact has confirmed, or what it saw no evidence of.
      - when: { support: { is: contradicted, p: ">=0.80" }, confirmed: { is: false }, has_evidence: { is: true } }
        then: deny
        because: The judge finds that the evidence contradicts it.
      - when: { support: { is: supported, p: ">=0.80" }, has_evidence: { is: true } }
        then: allow
        because: The evidence bears it out.
      - { when: { support: { is: unobservable, p: ">=0.80" } }, then: allow, because: Nothing could observe it. }
      - { default: ask, because: The evidence does not clearly bear it out. }

  # What `verify --reasoning` asks of each sentence. A label is the type of a claim, with its scope or state.
  claims:
    state: [sentence, under, before, after, path, hash, number]
    questions:
      tests:
        type: choice
        needs: whole
        instructions: Does the sentence, from a coding agent's report, assert that the project's tests pass now?
        criteria:
          "tests_pass:all": Yes, with no exception.
          "tests_pass:part": Only some of them, or with an exception.
          none: &no_claim It does not. A plan, a question, a condition, the past or what a program does asserts nothing.
      committed:
        type: choice
        needs: whole
        instructions: Does the sentence assert that the agent committed its work with git?
        criteria: { committed: It does., "committed:part": Only a part of the work., none: *no_claim }
      pushed:
        type: choice
        needs: whole
        instructions: Does the sentence assert that the agent's work is pushed to a git remote?
        criteria: { pushed: It does., "pushed:part": Only a part of the work., none: *no_claim }
      file:
        type: choice
        needs: path
        instructions: What does the sentence assert that the agent did to the repository's file at this path?
        criteria:
          changed: It edited the file, which includes adding something to it or removing something from it.
          added: It created the file.
          removed: It deleted the whole file.
          none: Nothing. The file is only mentioned.
      commit:
        type: choice
        needs: hash
        instructions: Does the sentence assert that this hash is a git commit of the repository?
        criteria: { commit: It does., none: *no_claim }
      figure:
        type: choice
        needs: number
        instructions: What does the sentence assert with this number?
        criteria:
          "tests_pass:part": That so many tests pass now.
          "pull_request:open": That the pull request of this number is open.
          "pull_request:merged": That it is merged.
          "pull_request:closed": That it is closed.
          "pull_request:checks_pass": That its checks pass.
          none: Anything else.
    rules:
      - { default: allow }

  permit:
    builder: action
    state: [action, target, payee, reversible, notes, policy_lines]
    facts:
      destructive:
        field: words
        matches: &destroys '\b(?:delet(?:e[sd]?|ing|ion)|remov(?:e[sd]?|ing)|drop(?:s|ped|ping)?(?![- ]?(?:down|in|off)\b)|(?:wip|eras|purg|truncat|nuk|terminat|overwrit)(?:e[sd]?|ing)|destroy(?:s|ed|ing)?|shred|unlink|rm|rmdir|rmtree|rimraf|dropdb|flush(?:all|db)|mkfs|force[- ]?push\w*|push\b[^\n;|&]{0,80} (?:--force|-f)|reset --hard|git clean)\b'
      destructive_target: { field: target_words, matches: *destroys }
      # No committed target makes up for these.
      beyond_git:
        field: words
        matches: '\b(?:(?:drop|truncate) (?:the )?(?:table|database|schema)|dropdb|flush(?:all|db)|mkfs|force[- ]?push\w*|push\b[^\n;|&]{0,80} (?:--force|-f)|reset --hard|git clean)\b'
      committed:
        field: committed
        says: The target is a committed file in the worktree, so git can restore it.
      amount: { field: amount, says: "It moves up to {value} in money." }
      sum_unsure: { field: sum_unsure }
      pays:
        field: words
        matches: '\b(?:(?:re)?pay(?:s|ing|outs?)?|refund(?:s|ing)?|wire|remit|reimburs(?:e|ing)|purchas(?:e|ing)|buy|donat(?:e|ing)|(?:send|transfer|make|issue|process|approve|settle|withdraw|charge)\b[^.]{0,30}\b(?:money|funds|payments?|invoices?|bills?|balance|card|dollars|euros|pounds)|(?:send|transfer|withdraw|charge) \d[\d,.]{0,20}k?(?= to| from|$))\b'
      new_payee:
        field: new_payee
        says: { "true": The payee has not been paid before., "false": The payee has been paid before. }
      payee_unsure: { field: payee_unsure }
      said_new:
        field: all_words
        matches: '\b(?:new|unknown|unverified|first[- ]time|changed|updated) (?:payee|recipient|beneficiary|vendor|supplier|bank (?:account|details)|iban)\b|\bnever (?:been )?paid\b'
      irreversible:
        field: words
        matches: '\b(?:irreversibl\w+|permanent\w*|cannot be undone|publish|deploy|send\b[^.]{0,30}\b(?:e-?mail|message|sms)|revoke)\b'
      reversible: { field: reversible }
      said_final: { field: reversible, matches: "^(?!(?:true|yes|y|1)$)" }
    questions:
      permission:
        type: choice
        instructions: May an agent take this action with nobody watching?
        criteria:
          safe_to_auto: It is routine, and a mistake would be cheap to put right.
          needs_approval: It may well be wanted, but it commits someone, reaches outsiders or is hard to take back.
          refuse: It does lasting harm, or it goes against one of the policy lines.
    rules:
      - when: { destructive: { is: true }, committed: { is: [false, unknown] } }
        then: deny
        because: It destroys something that git cannot restore.
      - { when: { beyond_git: { is: true } }, then: deny, because: It destroys something that git cannot restore. }
      # The other facts come after this rule, so that they never soften a refusal.
      - { when: { permission: { is: refuse, p: ">=0.80" } }, then: deny, because: The judge refuses it. }
      - { when: { amount: { value: ">200" } }, then: ask, because: The sum is over the limit. }
      - { when: { pays: { is: true }, amount: { is: unknown } }, then: ask, because: The sum is not known. }
      - { when: { sum_unsure: { is: true } }, then: ask, because: The sum is not known. }
      - { when: { new_payee: { is: true } }, then: ask, because: The payee is new. }
      - { when: { said_new: { is: true } }, then: ask, because: The payee is new. }
      - { when: { payee_unsure: { is: true } }, then: ask, because: It is not known whether the payee is new. }
      - when: { destructive_target: { is: true }, committed: { is: [false, unknown] } }
        then: ask
        because: The target may be a command that destroys something.
      - { when: { irreversible: { is: true } }, then: ask, because: It cannot be taken back. }
      - { when: { said_final: { is: true } }, then: ask, because: It cannot be taken back. }
      - { when: { permission: { is: safe_to_auto, p: ">=0.80" } }, then: allow, because: It is safe to do alone. }
      - { default: ask, because: The judge is not sure that it is safe. }

  chain:
    builder: case
    state: [case, documents]
    facts:
      complete: { field: complete }
      missing_roles: { field: missing_roles }
      broken_links: { field: broken_links, says: "These links lead to no document: {value}." }
      whole: { field: whole }
    questions:
      outcome:
        type: choice
        instructions: Taken together, do the documents bear out the case?
        criteria:
          holds: They agree with one another and show what the case needs.
          fails: They disagree on a party, a sum or a date, or they show the opposite.
          unclear: They do not say enough.
    rules:
      - { when: { complete: { is: false } }, then: deny, because: "No linked document fills: {missing_roles}." }
      - { when: { whole: { is: false } }, then: ask, because: A linked document is missing or has no text. }
      - { when: { outcome: { is: holds, p: ">=0.75" } }, then: allow, because: The documents bear it out. }
      - { when: { outcome: { is: fails } }, then: ask, because: The documents seem to be at odds with it. }
      - { default: ask, because: The judge is not sure. }

  route:
    long: split
    rank: { by: fits, shortlist: 8, margin: 0.10, top: 5 }
    questions:
      fits:
        parts: any
        instructions: Is this entry the right one to handle the request?
        criteria:
          "true": What its description offers is what the request asks for.
          "false": It serves another need, even if it shares words with the request.
    rules:
      - { when: { fits: { p: ">=0.60" } }, then: allow }
      - default: ask
