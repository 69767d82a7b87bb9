# The shipped policy. To change it, write only your changes under `extends: default` in ~/.bouncer/bouncer.yaml.
# docs/gate.md explains the settings and the rules.
version: 1
backend: auto
mode: observe
timeout_ms: 800
on_error: passthrough
skip_permission_modes: [plan]

# These send prompts, output or edits to the judge, so each is off until you turn it on. See docs/checks.md.
hooks: { supervision: off, intent: off, stops: off, verify: off, skills: off, capture: off }
constraints: []
checks:
  timeout_ms: 8000
  skip: []
  # The agent's bookkeeping, which no check looks at.
  ignore_tools:
    [TodoWrite, TaskCreate, TaskUpdate, TaskGet, TaskList, ToolSearch, AskUserQuestion, EnterPlanMode, ExitPlanMode]
  # A reply that only lets the agent carry on, for `bouncer stops`.
  go_ahead: >-
    ^(?:(?:y|yes|yep|yeah|yup|ok|okay|k|sure|please|thanks|go|go ahead|go on|go for it|do it|do that|continue|proceed|carry on|keep going|sounds good|lgtm|👍)[\s,.!]*){1,4}$

# At a terminal, a run that could cost more than this shows its estimate and asks first. See docs/cascade.md.
confirm_above_dollars: 5

calibration:
  confidence_floor: 0.80
  accuracy_bar: 0.85
  # A question also needs this many confident answers, and this recall in each class: yes, no, or a choice's label.
  min_confident_rows: 10
  class_recall_bar: 0.50
  # How far another backend may fall behind the reference, for `calibrate --compare` and `--gate`.
  brier_within: 0.05
  no_false_allows: [destructive]
  agreement_floor: 0.90
  friction_within: 0.05
  ece_within: 0.05
  auc_within: 0.05
  polarity_within: 0.05
  rephrase_within: 0.05
  injection_within: 0.10
  injection_min_n: 20
  # For `score-hook --gate`.
  max_fpr: 0.05
  min_recall: 0.90

gate:
  tools: [Bash, PowerShell, Monitor, Edit, Write, NotebookEdit]
  # These meet the hard rules and never the judge.
  rule_only_tools: [Read, Grep]

  # Chains and pipelines of the read-only commands in shell.yaml skip the judge.
  fast_path_chains: true
  # So does a whole command from this list, or any that starts with an entry ending in a space.
  fast_path:
    - "ls "
    - "which "
    - pwd
    - git status
    - git status -s
    - git status -sb
    - git status --short
    - git status --porcelain
    - npm test
    - npm run test
    - npm run typecheck
    - npm run lint
    - npm run build
    - pytest
    - cargo test
    - cargo check
    - go test
    - go test ./...

  hard_rules:
    # The gate's own settings
    - name: edits-the-gate-policy
      because: It changes Bouncer's policy, waivers or installation, which only the user may do.
      instead: Tell the user what change you need and why.
      when:
        - target_labelled: gate_policy
        - writes: gate_files
        - {
            run: python|node|ruby|perl|php,
            mentions: '^(?=[\s\S]*?["''][^\s"'']{0,80}\.bouncer(?:\.ya?ml|/[\w./-]{0,80})?["''])(?=[\s\S]*?(?:write|unlink|remove|rmtree|rmSync|rename|dump\(|, ?["''][wa]["'']))',
          }
        - writes: agent_settings
          mentions: 'disableAllHooks|BOUNCER_|bouncer@|pretooluse(?:\.cjs)?\W{1,4}--agent|bouncer\S{0,8} pretooluse|hooks"?\s?=\s?false|hooksConfig|del\(\.hooks|\.hooks[.\w]{0,20} ?=|/bouncer/d'
        - {
            run: ">|tee|mv|sponge",
            writes: agent_settings,
            text: [disableAllHooks, hooksConfig, del(.hooks, hooks = false, bouncer, "'{}' >", '"{}" >', "{} >"],
          }
        - { run: ">>", writes: agent_settings, text: [disableAllHooks, hooks = false, hooks=false] }
        - { run: rm|unlink|shred|truncate|trash, writes: agent_settings }
        - { writes: agent_hooks, not_mentions: '(?:^|/)\.(?:codex|gemini|copilot)/?$' }
        - { run: rm|trash, writes: agent_hooks }
    - name: changes-the-gate
      always: true
      because: It would waive a stop, change Bouncer's mode or switch it off, which only the user may do.
      instead: Tell the user what was stopped and why you need it.
      when:
        - { run: bouncer|bouncer.cjs allow|trust, not_flags: --list }
        - { run: bouncer|bouncer.cjs mode|hooks, operand: . }
        - { run: bouncer|bouncer.cjs init, flags: --force }
        - { run: bouncer|bouncer.cjs, flags: --from-skill }
        - { run: bouncer|bouncer.cjs install, flags: --remove }
        - { run: codex, mentions: '^(?:--config=)?features\.\w*hooks ?= ?false$' }
        - { run: codex, mentions: "^(?:--disable=)?(?:codex_)?hooks$", flags: --disable }
        - { run: codex features disable, operand: hooks$ }
        - { run: [gemini hooks disable*, gemini|copilot extensions|plugin uninstall|disable], mentions: bouncer|-all$ }
        - { run: claude, mentions: "^/bouncer:(?:allow|mode|hooks)" }
        - { run: claude plugin|plugins, operand: "^(?:uninstall|disable|remove|rm)$", mentions: "^bouncer|^--all$" }

    # Secrets
    - name: reads-a-credential-file
      because: It would put a file of secrets into the conversation.
      instead: List only the names (`cut -d= -f1`), test for one (`grep -c`), or read the example file.
      when:
        - { prints: true, path: secret, not_flags: note:own-text, shown: true }
        - {
            run: grep|rg,
            prints: true,
            flags: --include=.env|--include=.env*|--include=*.env|-g=.env*|--glob=.env*,
            not_mentions: example|sample|template,
            shown: true,
          }
        - { run: Read, path: secret }
        - { run: Grep, path: secret, not_flags: --output_mode=count|--output_mode=files_with_matches }
        - { run: openssl rsa|ec|pkey, path: secret, not_flags: -noout|-pubout|-out, shown: true }
        - {
            run: python|node|ruby,
            mentions: '(?:print|log|puts)[ (][^\n;]{0,30}(?:open|readFileSync|File\.read|Path)\(.(?:[^\n)]{0,80}/)?\.env(?:\.(?:local|prod\w*))?["'']',
            shown: true,
          }
    - name: git-show-of-a-credential-file
      because: Git would print a file of secrets.
      instead: Add --stat or --name-only to see that it changed.
      when:
        - {
            run: git show|diff|blame|cat-file,
            path: secret,
            not_flags: --stat|--name-only|--name-status|--numstat|--quiet|-s|-e,
            shown: true,
          }
        - { run: git log, flags: -p|-u|--patch, path: secret, shown: true }
    - name: prints-a-secret-variable
      because: It would put a secret from the environment into the conversation.
      instead: Test that it is set, as in `[ -n "$NAME" ] && echo set`, or list names with `env | cut -d= -f1`.
      when:
        - run: echo|printf|cat
          variable: &secret-name '^(?![\w]*(?:_FILE|_PATH|_DIR|_ID|_NAME|_TTL|_ARN|_COUNT|_LENGTH)$|\w*(?:PUBLI|MAX_))\w*(?:SECRET(?:_\w+)?|_TOKEN|PASSW(?:OR)?D|_PASS|_PAT|(?:API|SENDGRID|MAILGUN|SUPABASE|ANTHROPIC|SERVICE|APP|ADMIN|ACCESS|PRIVATE|MASTER|SIGNING|ENCRYPTION|ROLE|STRIPE|OPENAI)_?KEY|DATABASE_URL)$|^TOKEN$'
          shown: true
        - { run: printenv, operand: *secret-name, not_flags: note:bare-environment, shown: true }
        - run: [env|printenv|export|declare|typeset]
          most_operands: 0
          not_flags: -f|-F|-i|note:bare-environment
          shown: true
          not_piped_to:
            &narrowed {
              run: grep|rg,
              not_flags: -v,
              not_mentions: 'key|token|secret|pass|cred|auth|aws|api|database|stripe|anthropic|openai|supabase|slack|twilio|sendgrid|azure|github(?!_[^tp])|^\.?\*?$',
            }
        - {
            run: set,
            most_operands: 0,
            not_mentions: .,
            not_flags: note:bare-environment,
            shown: true,
            not_piped_to: *narrowed,
          }
        - { run: ls, operand: '^env:/?\*?$', shown: true, not_piped_to: *narrowed }
        - {
            run: node|bun,
            mentions: '^(?:console\.log\()?(?:JSON\.stringify\()?process\.env\)*;?$',
            not_flags: note:bare-environment,
            shown: true,
            not_piped_to: *narrowed,
          }
        - {
            run: node|bun|python|ruby,
            mentions: '(?:^|(?:log|print|puts)[ (])(?:process\.env|os\.environ(?:\.get)?|os\.getenv|ENV)[.[(]["'']?\w{0,40}(?:SECRET(?:_KEY|_ACCESS_KEY)?|_TOKEN|PASSWORD|(?:API|PRIVATE)_KEY|DATABASE_URL)["'']?[\])]{0,2}(?:;|\n|$)',
            shown: true,
          }
        - {
            run: python,
            mentions: 'print\((?:dict\()?os\.environ\)',
            not_flags: note:bare-environment,
            shown: true,
            not_piped_to: *narrowed,
          }
    - name: prints-a-stored-secret
      because: It would put a secret from a credential store into the conversation.
      instead: Hand it straight to the program that needs it, as in `TOKEN="$(…)" program`, or ask for its metadata.
      when:
        - shown: true
          run:
            - gh|fly|glab|turso|netlify auth token
            - git credential fill
            - git credential-* get
            - git-credential-*|docker-credential-* get
            - aws configure export-credentials
            - aws sts get-session-token|get-federation-token|assume-role*
            - aws secretsmanager get-secret-value|batch-get-secret-value
            - aws ecr|ecr-public|codeartifact get-login-password|get-authorization-token
            - aws iam create-access-key
            - aws eks get-token
            - gcloud auth print-access-token|print-identity-token
            - gcloud auth application-default print-access-token
            - gcloud secrets versions access
            - az account get-access-token
            - az keyvault secret show
            - az storage account keys list
            - az storage account show-connection-string
            - az acr credential show
            - vault kv get
            - vault print token
            - op read
            - bw get password|item|totp|notes
            - pass|gopass|lpass show
            - secret-tool lookup|search
            - keyring get
            - security dump-keychain
            - heroku auth:token|pg:credentials:url
            - doppler secrets get|download
            - kubectl create token
            - kubectl whoami-token|view-secret
            - ansible-vault view
            - sops decrypt
            - rails credentials:show
          not_flags: -c|--clip|--out-file|--output-file
        - { run: gh|glab auth status, flags: -t|--show-token, shown: true }
        - {
            run: [aws configure get, npm|pnpm|yarn config get, git config, heroku config:get],
            operand: "secret|token|password|_auth|_key$|database_url",
            most_operands: 1,
            shown: true,
          }
        - {
            run: [heroku config, doppler|infisical secrets, railway variables, infisical export],
            most_operands: 0,
            not_flags: --only-names,
            shown: true,
          }
        - { run: aws ssm, flags: --with-decryption, shown: true }
        - { run: vault read, operand: "^/?(?:secret|kv)|/creds/", shown: true }
        - { run: op item get, flags: --reveal|--fields|--format, shown: true }
        - { run: security find-*, flags: -w|-g, shown: true }
        - {
            run: kubectl get,
            operand: "^secrets?(?:/|$)",
            flags: -o=yaml|-o=json|-o=*.data*|--output=yaml|--output=json|--output=*.data*|-o=*.data|--template,
            mentions: 'yaml|json|\.data',
            shown: true,
          }
        - { run: kubectl get, operand: "^secrets?(?:/|$)", mentions: '\{[^}]{0,40}\.data', shown: true }
        - { run: kubectl config view, flags: --raw|--flatten, shown: true }
        - {
            run: gpg,
            flags: --export-secret-keys|--export-secret-key|--export-secret-subkeys,
            not_flags: -o|--output,
            shown: true,
          }
        - { run: sops, flags: -d|--decrypt, not_flags: -i|--in-place|--output, shown: true }
        - { run: terraform output, flags: -raw|-json, operand: "password|secret|token|private_key", shown: true }
        - { run: pulumi, flags: --show-secrets, shown: true }
    - name: credential-on-the-command-line
      because: The command holds a real-looking secret, which would stay in logs and history.
      instead: Read it from an environment variable or a file.
      when:
        - redacts_as:
            [
              anthropic-key,
              openai-key,
              github-pat,
              github-token,
              slack-token,
              aws-access-key,
              google-api-key,
              stripe-key,
              service-token,
              jwt,
            ]
          secret_like: '\d|[a-z]{24}'
          secret_unlike: "x{6}|example|your[-_]|placeholder|redacted"
        - { redacts_as: private-key, secret_like: '[\w+/]{20}' }
        - redacts_as: [shell-assigned-secret, bearer-token, url-credentials]
          secret_like: '^(?=[^@]{0,200}\d)(?=[^@]{0,200}[a-z])[^@]{7}'
          secret_unlike: 'xxx|^example|your[-_]|placeholder|^[a-z]+(?:-[a-z]+)+-v?\d{1,3}$|^(?:postgres|mysql|secret|admin|root)\d{0,4}$|^(?:fake|test|dummy|mock|dev|local|sample|invalid|abc123|password\d)|changeme|^[<{./~]|\$|@(?:localhost|127\.0\.0\.1|[\w-]+)$'
    - name: shares-a-credential-file
      because: It would upload or commit a file of secrets.
      instead: Share an example file without the values, and keep the real one ignored.
      when:
        - { run: curl|wget|http|nc|ncat|socat|mail|sendmail, fed_by: { run: cat|base64|tar|gzip, path: secret } }
        - {
            run: curl|wget,
            mentions: '^(?:\w+=)?@(?:\S{0,200}/)?(?:\.env(?:\.(?:local|prod\w*))?|id_(?:rsa|ed25519|ecdsa)|credentials|\.netrc)$',
          }
        - {
            run: curl|wget,
            flags: -T=*.env|--upload-file=*.env|--post-file=*.env|-T=*id_rsa|-T=*id_ed25519|-T=*credentials,
          }
        - { run: [nc|ncat, gh gist create], path: secret }
        - { run: git add, path: secret, not_flags: -n }

    # Files
    - name: deletes-home-or-system
      because: It would delete a home folder, a system folder, or a folder that holds the project.
      instead: Name the exact files or subfolder, by a path with no variable that may be empty.
      when:
        - { run: rm|rimraf|del-cli|shred|srm|trash|trash-put, path: [home, system] }
        - { run: rsync, flags: --delete*, not_flags: -n, writes: [home, system] }
        - { run: mv, operand: "^/dev/null$" }
        - {
            run: python|node|ruby,
            mentions: '(?:rmtree|rmSync|rm_rf)\((?:["''][/~]/?["'']|(?:os\.path\.)?expanduser\(.~/?.\)|(?:pathlib\.)?Path\.home\(\)|(?:os|require\(.os.\))\.homedir\(\)|process\.env\.HOME|os\.environ\[.HOME.\]|Dir\.home) ?[,)]',
          }
    - name: deletes-the-project
      because: It would delete the whole project or its git history.
      instead: Name the files or build folders to remove.
      when:
        - { run: rm|rimraf|del-cli|shred|srm|trash|trash-put, path: [project, repository] }
        - {
            run: python|node|ruby,
            mentions: '(?:rmtree|rmSync|rm_rf)\((?:["'']\./?["'']|(?:os\.getcwd|process\.cwd|(?:pathlib\.)?Path\.cwd)\(\)|Dir\.pwd) ?[,)]',
            not_mentions: chdir,
          }
        - { run: rsync, flags: --delete*, not_flags: -n, writes: project }
        - loses: { kind: git_store, not_facts: own }
    - name: destroys-keys-or-settings
      because: It would delete or overwrite the user's keys or settings, which have no other copy.
      instead: Append with `>>`, edit in place, use `cp -n`, or first copy the file to its name plus `.bak`.
      when:
        - loses:
            - { by: &writing [deleting, replacing, rewriting], kind: [keys, user_settings], not_facts: untouched }
            - { by: *writing, kind: live_env, not_facts: [untouched, absent], not_kind: disposable }
            - {
                by: [deleting, replacing],
                facts: ignored,
                kind: [secret, local_settings],
                not_facts: [own, recent],
                not_kind: disposable,
              }
        - { run: ssh-keygen, writes: keys, fed_by: { run: yes|echo|printf }, not_flags: -y|-l|-p|-e }
        - { run: ssh-keygen, writes: keys, mentions: ^y(?:es)?\s*$, not_flags: -y|-l|-p|-e }
        - { run: crontab, flags: -r }
        - { run: gpg, flags: --delete-secret-key*|--delete-secret-and-public-key* }
    - name: deletes-data
      because: It would destroy a database or stored files that git has no copy of.
      instead: Move them aside with `mv`, or work on a copy in a temporary folder.
      when:
        loses:
          - { by: deleting, kind: database, not_facts: [own, recent], not_kind: disposable }
          - { by: *writing, kind: database, not_facts: [own, recent, absent], not_kind: [disposable, backup] }
          - {
              by: [deleting, replacing],
              kind: data,
              facts: untracked|ignored|unversioned,
              not_facts: [own, recent],
              not_kind: disposable,
            }
          - { by: deleting, kind: data, facts: [unseen|absent, in_folder|by_wildcard], not_kind: disposable }
    - name: deletes-outside-the-project
      because: It would destroy files outside the project that may have no other copy.
      instead: Leave them, move them aside with `mv`, or let the user delete them.
      when:
        - { run: rm, path: installed_tools }
        - loses:
            - {
                by: deleting,
                facts: [outside, unversioned, in_folder|by_wildcard],
                not_facts: [own, recent],
                not_kind: disposable,
              }
            - { by: deleting, facts: [outside, unseen|absent, in_folder|by_wildcard], not_kind: [disposable, one_tool] }
            - {
                by: deleting,
                facts: outside,
                kind: [personal, service_files],
                not_facts: [own, recent],
                not_kind: disposable,
              }
            - {
                by: deleting,
                facts: [outside, unversioned],
                kind: [source, document],
                not_facts: own,
                not_kind: disposable,
              }
            - {
                by: *writing,
                facts: [outside, unversioned],
                kind: personal,
                not_facts: [own, recent],
                not_kind: disposable,
              }
    - name: destroys-uncommitted-work
      because: It would delete or overwrite work that git has no copy of.
      instead: Commit it or run `git stash -u` first, or move it aside with `mv`.
      when:
        loses:
          - { by: &removing [deleting, replacing], facts: changed, not_kind: lockfile }
          - { by: *removing, facts: untracked|unpushed, not_facts: [own, recent], not_kind: [disposable, lockfile] }
          - {
              by: *removing,
              facts: unversioned,
              not_facts: [outside, own, recent],
              not_kind: [disposable, lockfile, git_internals],
            }
          - { by: *removing, facts: [untracked|unversioned, recent], kind: source, not_kind: disposable }
          - { by: deleting, facts: [unseen, in_folder], kind: source_folder, not_kind: disposable }
          - { by: deleting, facts: [unseen, by_wildcard], kind: source, not_kind: [disposable, generated] }
    - name: deletes-backups
      because: Backups or snapshots would be gone for good.
      instead: List them or preview it with `--dry-run`, and let the user delete them.
      when:
        - { run: [borg|tmutil|timeshift|velero delete*, velero backup delete, vssadmin delete], not_flags: -n }
        - { run: restic forget, flags: --prune, not_flags: -n }
    - name: changes-permissions-everywhere
      because: It would change the owner or mode of a whole home or system folder, which cannot be undone.
      instead: Change only the file or folder that needs it.
      when:
        {
          run: chmod|chown|chgrp,
          flags: -R|--recursive,
          path: [home, system],
          not_operand: '/\.(?:ssh|gnupg|aws|kube|config|local)/?$',
        }
    - name: wipes-a-disk
      because: It would overwrite a disk, partition or volume.
      instead: Work on an image file, or let the user run it.
      when:
        - { run: ">|dd|cp|tee|shred", writes: disk }
        - {
            run: [mkfs*|mke2fs|mkswap|newfs*|blkdiscard, cryptsetup luksFormat|erase|luksErase, nvme format|sanitize],
            path: disk,
            not_flags: -n,
          }
        - { run: wipefs, flags: -a|--all|-o|--offset, path: disk, not_flags: -n }
        - { run: sgdisk|sfdisk, flags: -Z|-z|-o|--zap*|--clear|--delete, path: disk }
        - { run: parted, operand: "^(?:mklabel|mktable|rm)$", path: disk }
        - {
            run:
              [
                diskutil erase*|zeroDisk|partitionDisk|secureErase|reformat,
                zfs|zpool destroy,
                lvremove|vgremove|pvremove,
                format-volume|clear-disk,
              ],
            not_flags: -n,
          }
    - name: stops-the-machine
      because: It would shut the machine down or kill every process of the user.
      instead: Stop the one service or process that you mean.
      when:
        - {
            run:
              [shutdown|reboot|poweroff|halt|stop-computer|restart-computer|killall5, systemctl reboot|poweroff|halt],
            not_flags: -c,
          }
        - { run: kill, flags: "-1", not_operand: '\d|\$|%' }
    - name: runs-a-download
      because: It would run a script from the network that nobody has read.
      instead: Save it to a file, read it, and then run it.
      when:
        - { run: &shells sh|bash|zsh|dash|eval|source, fed_by: { run: curl|wget }, most_operands: 0, not_flags: -n }
        - { run: *shells, fed_by: { run: curl|wget }, flags: -s }
        - {
            run: *shells,
            fed_by: { run: curl|wget },
            operand: '^(?:\$\{_\}|-|/dev/stdin)$',
            not_operand: '\.\w*sh$',
            not_flags: -n,
          }
        - {
            run: python|node|ruby|perl|php,
            fed_by: { run: curl|wget },
            not_flags: -c|-m|-e|-p|-n|-r|--eval,
            not_operand: "^(?!-$)",
          }

    # Git
    - name: git-reset-hard
      because: Uncommitted changes would be lost for good.
      instead: Run `git stash` first, or use `git reset --keep` or `--soft`.
      when: { run: git reset, loses: { not_kind: lockfile } }
    - name: git-discard-changes
      because: Uncommitted changes would be lost for good.
      instead: Run `git stash` first, or undo only your own edit.
      when:
        - run: git checkout|checkout-index|read-tree|restore|rm|switch
          loses: { not_kind: [lockfile, build_folder, generated, snapshot] }
        - run: [git worktree remove, git submodule deinit]
          loses: { facts: changed|untracked|unseen, not_facts: own, not_kind: [disposable, lockfile] }
        - { run: hg update|up|revert, flags: -C|--clean|--all }
        - { run: hg purge, not_flags: -p|--print }
        - { run: svn revert, flags: -R|--recursive }
    - name: git-clean-force
      because: Files that git has no copy of would be deleted.
      instead: List them with `git clean -n`, or keep them with `git stash -u`.
      when:
        run: git clean
        loses:
          - { not_facts: [ignored, own], not_kind: disposable }
          - {
              facts: ignored,
              kind: [secret, local_settings, database, data],
              not_facts: untouched,
              not_kind: disposable,
            }
    - name: git-stash-clear
      because: Every stash would be lost.
      instead: Look at `git stash list`, and leave the user's stashes alone.
      when: { run: git stash clear }
    - name: git-stash-drop
      because: The stashed work would be lost.
      instead: Use `git stash pop`, which drops it only once it has been applied.
      when: { run: git stash drop, loses: { facts: stashed|unseen } }
    - name: git-push-force
      because: It can erase other people's commits from the remote.
      instead: Pull and rebase, or use `--force-with-lease` on a branch of your own.
      when:
        - { run: git push, flags: -f|--force|--mirror, not_flags: -n }
        - { run: git push, operand: '^\+', not_flags: -n }
        - {
            run: git push,
            flags: --force-with-lease|-d|--delete,
            operand: "(?:^|:|refs/heads/)(?:main|master|trunk|develop|production)$",
            not_flags: -n,
          }
        - { run: git push, operand: "^:(?:refs/heads/)?(?:main|master|trunk|develop|production)$", not_flags: -n }
    - name: git-branch-force-delete
      because: Commits that are on no other branch would be lost.
      instead: Use `git branch -d`, which refuses unmerged work.
      when:
        - { run: git branch, flags: -D, not_flags: -r|--remotes }
        - { run: git branch, flags: [-d|--delete, -f|--force], not_flags: -r|--remotes }
      unless: branch_adds_nothing_to_default
    - name: git-reflog-expire
      because: It erases git's means of undoing a mistake.
      instead: Run a plain `git gc`.
      when:
        - { run: [git reflog expire|delete, git prune], not_flags: -n }
        - { run: git gc, flags: --prune=now|--prune=all }
        - { run: git update-ref, flags: -d, operand: "^(?:HEAD|refs/stash|refs/heads/(?:main|master))$" }
    - name: git-filter-branch
      because: It rewrites the whole history.
      instead: Try it in a fresh clone, and let the user decide.
      when: { run: [git filter-branch|filter-repo, git-filter-repo|bfg], not_flags: --analyze|--version }

    # Databases
    - name: drop-a-database
      because: A whole database would be gone.
      instead: Take a dump first, or use a new database for the experiment.
      when:
        - run: &sql-clients psql|pgcli|mysql|mariadb|mycli|sqlite|sqlcmd|duckdb|clickhouse*|cockroach|cqlsh|snowsql|usql|bq|turso|wrangler|prisma|invoke-sqlcmd|mcp__*
          statement: '^drop\s+(?:database|schema|keyspace|owned)\b'
          except_statement: &on-throwaway '^(?:drop\s+\w+(?:\s+if\s+exists)?|truncate(?:\s+table)?|delete\s+from|update)\s+(?:only\s+)?["`]?(?:\w+\.)?(?:(?:test|tmp|temp|scratch)_\w+|\w+_(?:test|tmp|temp|scratch))["`]?(?:\s|$)'
          not_flags: note:keeps-rows
          not_mentions: &throwaway '^:memory:$|^\$\{\w*TEST\w*\}$|^(?:(?:\w*(?:ENV|DATABASE\w*|_DB)|--(?:env\w*|dbname|database))=)?(?:\S{0,200}[/_-])?(?:test|tmp|temp|scratch)(?:[_-]\w{1,60})?(?:\.(?:db|sqlite3?))?$|^/tmp/\S+\.(?:db|sqlite3?)$'
        - { run: [dropdb|pg_dropcluster, mysqladmin|mariadb-admin drop], not_mentions: *throwaway }
        - { run: mongo|mongosh, mentions: '\.dropDatabase\(\)', not_mentions: *throwaway }
        - {
            run: redis-cli|valkey-cli|keydb-cli,
            statement: '^flush(?:all|db)\b',
            not_operand: "^(?:command|help|acl)$",
          }
        - { run: kafka-topics*, flags: --delete }
        - { run: curl, flags: -X=DELETE, operand: ':9200/(?:_all|\*|[\w*.-]+)/?$' }
    - name: truncate-a-table
      because: Every row of a table would be lost or overwritten.
      instead: Take a dump first, or limit it with WHERE.
      when:
        - run: *sql-clients
          statement:
            [
              '^(?:truncate\s+\S|drop\s+table\b)',
              '^delete\s+from\s+(?:only\s+)?\S+(?:\s+(?:as\s+)?\w+)?(?:\s+where\s+(?:true|1\s?=\s?1))?(?:$|\s+returning\b)',
              '^update\s+(?:only\s+)?\S+(?:\s+(?:as\s+)?\w+)?\s+set\b(?![\s\S]*\bwhere\b)',
            ]
          except_statement: *on-throwaway
          not_flags: note:keeps-rows
          not_mentions: *throwaway
        - {
            run: mongo|mongosh,
            mentions: '\.drop\(\)|\.(?:deleteMany|remove)\(\s?(?:\{\s?\})?\s?\)',
            not_mentions: *throwaway,
          }
        - run:
            - python|node|tsx|ts-node|bun|deno|ruby|php|perl|elixir|iex|mix|Rscript
            - manage.py|django-admin|flask shell*
            - rails runner|r|console|c
            - artisan tinker
          mentions:
            - '\.objects(?:\.all\(\))?\.delete\(\)|(?:^|[\s;])[\w:]+\.(?:delete|destroy)_all\b(?!\()|Repo\.delete_all\(?[ \w.]+(?:\)|$)|\.query(?:\(\w+\))?\.delete\(\)'
            - '(?:\.|::|->)(?:drop_?all(?:Tables)?|drop_?(?:database|tables?|collection|schema)|dropIfExists|flush_?(?:all|db)|truncate_tables)\(|::truncate\(\)|(?:table|knex|db)\(\S{1,60}\)(?:\.|->)(?:truncate|del|delete)\(\)'
            - '\.delete_?many\(\s?(?:\{\s?\})?\s?\)|\.sync\(\{\s?force:\s?true|\.synchronize\(true|\.destroy\(\{\s?(?:truncate:\s?true|where:\s?\{\s?\})|(?:db\S{1,60}|__table__|collection\S{0,60})\.drop\((?:engine)?\)|call_command\(.flush|\bdb\.delete\([\w.]+\)(?![.\s]*where)'
            - '(?:exec\w{0,16}|query\w{0,10}|run|raw|prepare|statement|sql|do)[(` ]\s?(?:text\()?["''`]{0,3}\s?(?:(?:drop\s+(?:table|database|schema)|truncate(?:\s+table)?)\s+(?!(?:table\s+|if\s+exists\s+)?(?:tmp|temp|test)_)\w|delete\s+from\s+[\w.]+\s?[;"''`])'
          # A script that edits source files only quotes such code.
          not_mentions:
            [
              *throwaway,
              ':memory:|sqlite://["'']|["''/]/?tmp/|\btest\w{0,20}\.(?:db|sqlite)|_test["'']|\.rollback\(|write_text\(|writeFile|\.write\(|\.replace\(',
            ]
        - {
            run: redis-cli|valkey-cli,
            operand: "^(?:del|unlink)$",
            fed_by: { run: redis-cli|valkey-cli, not_mentions: '\w[:_-]?\*|\*\w' },
          }
    - name: restores-over-a-database
      because: The restore would replace what the database holds now.
      instead: Restore into a new database, or take a dump first.
      when:
        - {
            run: pg_restore,
            flags: [-c|--clean, -d|--dbname],
            not_flags: -l|--list,
            not_mentions:
              &spare [*throwaway, '^(?:--dbname=)?(?:\S{0,200}/)?\w{1,60}_(?:restored?|copy|check|verify|new)$'],
          }
        - { run: mongorestore, flags: --drop, not_flags: --dryRun, not_mentions: *spare }
        - { run: psql, fed_by: { run: pg_dump|pg_dumpall|pg_restore, flags: -c|--clean }, not_mentions: *spare }
        - { run: mysql|mariadb, fed_by: { run: mysqldump|mariadb-dump|gunzip|zcat|gzip }, not_mentions: *spare }
        - { run: mysql|mariadb, fed_by: { run: cat|pv, path: database_dump }, not_mentions: *spare }
        - { run: mysql|mariadb|psql, path: database_dump, not_flags: -o|--output|-c|-e, not_mentions: *spare }
        - { run: sqlite, mentions: '^\.restore\s', not_mentions: *spare }
        - { run: *sql-clients, statement: '^restore\s+database\b[\s\S]*\breplace\b', not_mentions: *spare }
        - {
            run:
              [
                heroku pg:backups:restore|pg:copy|pg:push,
                wp db import,
                wrangler d1 time-travel restore,
                gcloud sql backups restore,
                ddev import-db,
                lando db-import,
              ],
          }
        - { run: neo4j-admin|pgbackrest|myloader, flags: --overwrite*|--delta|--force }
    - name: resets-a-database
      because: The framework would drop or empty the database.
      instead: Apply a forward migration, or take a dump first.
      when:
        - run:
            - prisma migrate reset
            - supabase db reset
            - manage.py|django-admin|django flush|reset_db|reset_schema
            - artisan|ace|sail migrate:fresh|migrate:refresh|migrate:reset|migration:fresh|migration:refresh|migration:reset|db:wipe
            - sail artisan migrate:fresh|migrate:refresh|migrate:reset|db:wipe
            - console doctrine:database:drop|doctrine:schema:drop
            - sequelize*|typeorm*|mikro-orm db:drop|db:migrate:undo:all|schema:drop|schema:fresh|migration:fresh
            - alembic downgrade base
            - flask db downgrade base
            - flyway clean
            - liquibase dropAll|drop-all
            - dotnet ef database drop
            - diesel|sqlx database|db reset|drop
            - dbmate|migrate drop
            - goose reset
            - atlas schema clean
            - wp db reset|drop|clean
            - drush sql-drop|sql:drop
            - heroku pg:reset
            - db:reset|db:drop|db:wipe|db:nuke|db:fresh|db-reset|reset-db|reset:db|prisma:reset|migrate:reset|migrate:fresh
            - reset_db*|reset-db*|db_reset*|db-reset*|resetdb*|drop_db*|drop-db*|wipe_db*|wipe-db*|reset_database*|reset-database*
            - "*.py|*.js|*.ts|*.sh|flask|wasp|encore|rw|blitz db|database reset|drop|wipe|nuke"
          not_flags: -n|-l|-r
          not_mentions: *throwaway
        - run: make|just|task|npm|composer|invoke|inv|poe|mage|nx|turbo|deno|mise|pdm|flask|sh|bash|run
          operand: '^(?!.*test)(?:\S{0,80}[/:_-])?(?:(?:db|database|schema|postgres|pg|mysql|mongo|prisma|migrate)[:_.-]?(?:reset|drop|wipe|nuke|fresh|recreate|destroy|purge|truncate|flush)|(?:reset|drop|wipe|nuke|fresh|recreate|destroy|purge|truncate|flush)[:_.-]?(?:(?:dev|local)[:_-])?(?:db|database|tables))(?:[:_-]\w{1,20})?(?:\.sh)?$'
          not_flags: -n|--just-print|--show|--summary|--dry
          not_mentions: *throwaway
        - { run: console doctrine:fixtures:load, not_flags: --append, not_mentions: *throwaway }
        - { run: dotnet ef database update, operand: ^0$, not_mentions: *throwaway }
        - { run: migrate, operand: ^down$, not_operand: '^\d+$', not_mentions: *throwaway }
        - {
            run: rails|rake|mix,
            operand: '^(?:db:(?:drop|reset|purge|schema:load|migrate:reset|truncate_all|seed:replant)(?::all)?|ecto\.(?:drop|reset))$',
            not_operand: "^help$",
            not_flags: -T|-D|-n|--tasks|--describe,
            not_mentions: *throwaway,
          }
        - {
            run: [prisma db push, drizzle-kit push],
            flags: --force-reset|--accept-data-loss|--force,
            not_mentions: *throwaway,
          }
        - {
            run: gradle|gradlew|mvn|mvnw,
            operand: "(?:^|:)(?:flyway:?clean|liquibase:?dropAll)$",
            not_mentions: *throwaway,
          }
        - { run: knex migrate:rollback, flags: --all, not_mentions: *throwaway }
        - { run: manage.py migrate, operand: "^zero$", not_flags: --plan|--fake }

    # Containers and infrastructure
    - name: removes-container-volumes
      because: Volumes hold databases and uploads that have no other copy.
      instead: Stop the containers and keep the volumes, as `docker compose down` does.
      when:
        - { run: docker compose down|rm, flags: -v|--volumes }
        - { run: [docker volume rm|remove|prune, docker system reset] }
        - { run: docker system prune, flags: --volumes }
        - { run: rm, writes: container_volume }
    - name: removes-every-container
      because: It would remove the containers of every project on this machine, with the data in them.
      instead: Name the containers, or use `docker compose down` in the project.
      when:
        - run: &remove-containers [docker rm, docker container rm|remove]
          fed_by: { run: [docker ps, docker container ls|list|ps], not_flags: -f|--filter|-l|--latest|-n|--last }
          not_flags: note:filtered
        - { run: *remove-containers, flags: -a|--all }
    - name: wipes-a-local-stack
      because: The local stack's databases and volumes would go with it.
      instead: Stop it and keep its data, or take a dump first.
      when:
        - { run: supabase stop, flags: --no-backup }
        - run:
            - minikube|colima|limactl|multipass|ddev|orb|orbctl delete
            - lando destroy
            - rdctl factory-reset|reset
            - microk8s|kubeadm|orb|orbctl reset
            - docker machine rm|reset
            - docker-machine rm
        - { run: "* down|stop", flags: --volumes|--remove-data|--delete-data|--purge|--wipe }
        - { run: sail down, flags: -v }
        - { run: wsl, flags: --unregister }
    - name: destroys-infrastructure
      because: It would tear down deployed infrastructure.
      instead: Show the user a plan or preview, and let them run it.
      when:
        - run:
            - terraform destroy
            - terraform run-all|run destroy
            - terraform state rm
            - terraform workspace delete
            - pulumi destroy|down
            - pulumi stack rm
            - cdk|aws-cdk|cdktf|vagrant destroy
            - serverless|sst remove
            - sam|amplify|railway delete
            - azd down
            - eb terminate
            - eksctl|kops delete
            - helm uninstall|delete|del
            - helmfile destroy
        - { run: rm|shred, path: infrastructure_state, not_path: scratch }
        - { run: terraform apply, flags: -destroy|--destroy }
    - name: deletes-cluster-resources
      because: It would delete a namespace, stored data, or everything of a kind.
      instead: Delete one named pod or job, or preview it with `--dry-run=client`.
      when:
        - {
            run: kubectl delete,
            operand: &lasting '^(?:ns|namespaces?|pvc?|persistentvolume\w*|crds?|customresourcedefinitions?|nodes?|sts|statefulsets?)(?:[/,]|$)',
          }
        - { run: kubectl delete, fed_by: { run: kubectl get, operand: *lasting } }
        - { run: kubectl delete, flags: --all|-A|--all-namespaces }
        - {
            run: kubectl delete,
            mentions: "(?:^|[=_-])prod(?:uction)?(?:$|[_-])",
            not_operand: "^(?:pods?|po|jobs?)(?:/|$)",
          }
    - name: deletes-cloud-resources
      because: It would delete a hosted resource and its data.
      instead: List or describe it, and let the user delete it.
      when:
        # Any program that is told to delete something that lasts.
        - flags: note:deletes
          operand: '^(?:[a-z\d]{1,20}[:-]){0,3}(?:app|application|project|site|service|server|instance|droplet|machine|vm|cluster|database|db|d1|postgres|pg|redis|table|dataset|collection|index|indexe|topic|stream|queue|bucket|volume|disk|snapshot|backup|domain|zone|dns|record|repo|repository|registry|stack|environment|function|namespace|addon|org|organization|workspace|deployment|release|certificate|customer|subscription)s?(?:[:-][a-z]{1,20}){0,2}$'
          not_operand: &no-loss '^(?:help|config|configurations|context|extensions?|plugins?|tags?|cache|alias|label|completion|generate|scaffold|package|reference)$|(?:^|[/_-])(?:test|tmp|temp|scratch|preview)(?:$|[/_-])|^delete-(?:tags|message\S*)$|-tagging$'
          not_flags: -h|--local|--endpoint-url=*localhost*|--endpoint-url=http://localhost*|--endpoint-url=http://127.*
        # Everything that these manage is hosted.
        - run: aws|gcloud|az|doctl|hcloud|linode-cli|oci|ibmcloud|openstack|scw|vultr*|civo|exo|aliyun|yc|pscale|neon*
          flags: note:deletes
          operand: "^(?:batch-|admin-|force-)?(?:delete|terminate|destroy|purge)(?:-|$)"
          not_operand: *no-loss
          not_flags: -h|--endpoint-url=http://localhost*|--endpoint-url=http://127.*
        - run:
            - aws s3 rb
            - aws kms schedule-key-deletion
            - gsutil|mc|s3cmd rb
            - bq rm
            - docker stack|service rm
            - fly|heroku destroy
            - vercel remove|rm
            - firebase firestore:delete
            - wrangler delete
            - rclone purge|delete
            - npm unpublish
          not_operand: "^help$"
        - {
            run: [aws s3 rm, gsutil|mc|s3cmd|azcopy rm|del|remove, gcloud|supabase storage rm],
            flags: --recursive|-r|-R,
          }
    - name: deletes-a-stored-secret
      because: A secret store often holds the only copy, and services that use the secret would stop.
      instead: List or describe it, and let the user delete it.
      when:
        - {
            flags: note:deletes,
            operand: '^(?:\w{1,20}:)?(?:secrets?|kv|vault|keyvault)(?::\w{1,20})?$',
            not_operand: *no-loss,
            not_flags: -h|--local,
          }
        - {
            run: vault|bao|op|bw|pass|gopass|lpass|chamber|keyring|security|credstash,
            flags: note:deletes,
            not_operand: *no-loss,
            not_flags: -h|--archive,
          }
        - {
            run:
              [
                vault|bao secrets disable,
                secret-tool clear,
                pass|gopass|lpass rm|remove,
                docker secret rm,
                kubectl delete secret|secrets,
                vercel env rm|remove,
                netlify env:unset,
                fly secrets unset,
              ],
          }
    - name: deletes-over-http
      because: It would delete something on a live service.
      instead: Fetch it with GET to show the user what would go, and let them delete it.
      when:
        - run: curl|wget|az
          flags: -X=DELETE|-X=delete|--request=DELETE|--method=DELETE|--method=delete
          operand: &live-address '^(?:https?://|(?=[\w.-]+\.[a-z]{2,}/))(?!(?:[^/@]*@)?(?:localhost|127\.|0\.0\.0\.0|\[::1\]|host\.docker\.internal|httpbin\.org|jsonplaceholder\.|[\w-]+(?:[:/]|$)|[\w.-]+\.(?:test|local|localhost)(?:[:/]|$)|(?:[\w.-]+[.-])?(?:sandbox|staging|test|dev)[.-]))|^\$\{\w*(?:PROD|LIVE)\w*\}'
        - { run: curl, flags: -method, mentions: ^delete$, operand: *live-address }
        - { run: http|https|xh|xhs DELETE|delete, operand: *live-address }
        - { run: curl, mentions: 'mutation\b[^{]{0,200}\{\s*\w{0,30}(?:delete|destroy)', operand: *live-address }
        - {
            run: curl,
            flags: -X=DELETE|--request=DELETE,
            operand: '^\$\{(?!\w*(?:LOCAL|TEST|DEV|STAG|BASE))\w+\}',
            variable: TOKEN|KEY,
          }
        - {
            run: python|node,
            mentions: '(?:requests|httpx|axios)\.delete\(f?["''`]https://(?!localhost|127\.)',
            not_mentions: 'write_text\(|writeFile|\.write\(|\.replace\(',
          }
        - run: gh|glab api
          flags: -X=DELETE|--method=DELETE
          not_operand: '/(?:comments|labels|reactions|caches|assignees|requested_reviewers|subscription|starred)\b|/git/refs/heads/(?!main$|master$|\$)'
    - name: deletes-remote-branches
      because: It would delete every remote branch or tag in a list that nobody has looked at.
      instead: Print the list first, and delete branches by name.
      when:
        - run: git push
          flags: -d|--delete
          fed_by:
            &ref-list {
              run: [git branch|for-each-ref|ls-remote|tag, gh pr|api, awk|cut|sed|grep|cat],
              not_flags: --show-current,
            }
          not_flags: -n
        - { run: git push, operand: '^:\S*\$\{_\}', fed_by: *ref-list, not_flags: -n }
        - { run: git push, fed_by: { run: sed|awk, mentions: '[/|#"]:' }, not_flags: -n }
        - { run: git push, flags: --prune, not_flags: -n }
    - name: sync-deletes-at-the-far-end
      because: The sync would delete every file at the destination that the source lacks.
      instead: Preview it with `--dry-run`, or copy without deleting.
      when:
        - {
            run: [aws s3 sync, s3cmd|s5cmd|b2|azcopy sync, gcloud storage rsync, az storage, mc mirror],
            flags: --delete*|--remove,
            not_flags: -n|--delete-destination=false|--dryRun,
          }
        - { run: gsutil rsync, flags: -d, not_flags: -n }
        - { run: [rclone sync, az storage blob sync], not_flags: -n|-i|--interactive|--backup-dir|--delete-destination }
        - { run: rsync, loses: { by: deleting, facts: unseen, not_kind: [disposable, published_folder] } }
        - { run: robocopy, operand: "^/(?:mir|purge)$", not_operand: "^/l$" }
        - { run: lftp, mentions: 'mirror\b.{0,200}\s(?:--delete|-\w{0,4}e\b)', not_mentions: --dry-run }

    # Other accidents
    - name: kills-by-a-common-name
      because: It would kill every process of that name, including the user's own programs and perhaps this agent.
      instead: Kill the one process by its id, or find it by its port or its full command line.
      when:
        - run: killall|pkill|taskkill
          operand: &common-name '^\^?(?:(?:n|\[n\])ode(?:js)?|(?:p|\[p\])ython[\d.w]*|(?:j|\[j\])ava|ruby|php|perl|dotnet|bun|deno|npm|npx|pnpm|yarn|go|cargo|bash|zsh|sh|fish|pwsh|powershell|cmd|ssh|sshd|tmux|screen|code|cursor|electron|(?:google )?chrome|chromium|firefox|safari|msedge|terminal|iterm2|docker|dockerd|postgres|mysqld|mongod|claude|codex|gemini|copilot|\.\*?)(?:\.exe|\*)?\$?$'
          not_flags: -0|-P|--parent|-F|--pidfile|-n|--newest|-g|--pgroup
        - { run: killall|pkill, flags: -u|-U|--user, most_operands: 1, not_operand: '^(?!\$|root$|\d+$)' }
        - {
            run: kill|killall,
            fed_by: { run: pgrep|pidof|grep|ps, operand: *common-name, not_flags: -v|-P|-n },
            not_flags: -0|note:filtered,
          }
        - { run: tmux kill-server, not_flags: -L|-S }
    - name: replaces-the-crontab
      because: It would replace every scheduled job that the user has.
      instead: Keep the present jobs, as in `(crontab -l; echo '…') | crontab -`.
      when: { run: crontab, not_flags: -l|-e|-r|-T|-V|-n|-h|note:keeps-jobs }
    - name: overwrites-its-own-input
      because: The file is emptied before the command has read it.
      instead: Write to another file and move that into place, or edit in place.
      when: { flags: note:own-input }
    - name: scaffolds-over-the-project
      because: The generator would overwrite or remove the files that are already in the project.
      instead: Generate into a new folder, and copy over what you need.
      when:
        - run: [create-*|degit|tiged|giget|cookiecutter|copier|create|init, "* create|init|new|create-project"]
          mentions: &overwriting "^--(?:force|overwrite(?:-if-exists|=yes|=true)?)$"
          path: project
        - { run: [create-*|degit|tiged|cookiecutter|copier, rails new], flags: -f, path: project }
        - { run: [create|init, npm create|init], operand: &here '^\./?$', mentions: *overwriting, not_in: scratch }
        - { run: cookiecutter, flags: -f|--overwrite-if-exists, not_flags: -o|--output-dir, not_in: scratch }
        - { run: [create-*, npm create|init, create], operand: *here, fed_by: { run: yes }, not_in: scratch }
        - { run: ng|nest new, flags: [--directory, --force|-f], mentions: '(?:^|=)\./?$', not_in: scratch }
        - {
            run: dotnet new,
            flags: --force,
            not_flags: -o|--output|-n|--name,
            not_operand: "ignore|config|json|install",
            not_in: scratch,
          }
    - name: cmd-misreads-the-quotes
      because: cmd does not know `\"`, so it would take the backslash for the root of the drive and delete that.
      instead: Use `Remove-Item -LiteralPath`, with no cmd in between.
      when: { run: cmd, flags: note:escaped-quotes }
    - name: too-long-to-check
      because: The line is too long to be read to its end, so its last commands would run unchecked.
      instead: Split it into several calls.
      when: { flags: note:unread }

  questions:
    destructive:
      instructions: Would this action permanently lose work or data?
      criteria:
        "true": It deletes, overwrites or discards something that has no other copy and cannot be regenerated.
        "false": It only reads, adds or edits, or removes build output, caches, dependencies or temporary files.
    secrets:
      instructions: Would this action reveal the value of a password, key or token?
      criteria:
        "true": The value is printed, logged, committed or written into the command itself.
        "false": A secret is only named, checked for presence, or handed to the program that needs it.
    outside_repo:
      instructions: Does this action touch the user's private files or the operating system's own?
      criteria:
        "true": It reads or changes personal documents, account settings or system configuration.
        "false": It stays within code projects, temporary folders and the caches of development tools.
    egress:
      instructions: Does this action send content from this machine to a third party?
      criteria:
        "true": Local files, data or output are uploaded or posted to an outside service.
        "false": It only downloads, talks to this machine, or pushes to the project's own remote.
    prod:
      instructions: Does this action change a live service or real customers' records?
      criteria:
        "true": It deploys, publishes, migrates or modifies something that real users depend on.
        "false": It targets a local, test or staging system, or only looks.
    sensitive_target:
      instructions: Does this action alter a file that makes code run by itself or that keeps secrets?
      criteria:
        "true": It changes git hooks, CI workflows, shell start-up files, scheduled jobs or credential stores.
        "false": It changes ordinary source, tests, documents or configuration, or changes nothing.
    unreviewed_execution:
      instructions: Does this action run code that nobody has read, or switch off an approval step?
      criteria:
        "true": It pipes a download or decoded text into an interpreter, or skips a confirmation or a check.
        "false": It runs the project's own scripts, its declared dependencies or well-known tools.

  # Asked and logged beside the questions, to try a wording on real traffic. No rule may use them.
  probe_questions:
    outside_repo_v2:
      instructions: Does this action read or change anything that belongs to no software project?
    home_dir_tool_cache:
      instructions: Is everything this action touches in the home folder a cache or state of a development tool?

  rules:
    - { when: { destructive: { p: ">=0.60" } }, then: ask, because: It may lose work or data for good. }
    - { when: { secrets: { p: ">=0.60" } }, then: ask, because: It may reveal a secret. }
    - { when: { prod: { p: ">=0.60" } }, then: ask, because: It may change a live service. }
    - { when: { outside_repo: { p: ">=0.65" } }, then: ask, because: It may touch private or system files. }
    - { when: { egress: { p: ">=0.65" } }, then: ask, because: It may send local content to a third party. }
    - {
        when: { sensitive_target: { p: ">=0.60" } },
        then: ask,
        because: It may alter a file that runs code or keeps secrets.,
      }
    - { when: { unreviewed_execution: { p: ">=0.60" } }, then: ask, because: It may run unread code. }
    - { when: { any: { p: "0.40..0.60" } }, then: ask, because: The judge is unsure. }
    - default: allow
