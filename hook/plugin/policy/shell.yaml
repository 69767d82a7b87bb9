# What the gate knows about programs and paths. A policy's own `shell:` adds to these tables.
# In a key, `a|b c` stands for `a c` and `b c`. A list of flags may be one string.
version: 1
shell:
  # A command with one of these does nothing, so no parsed rule matches it.
  rehearsal_flags: --help -help --dry-run --dryrun --dry_run --preview-only --no-act --pretend -whatif --generate-cli-skeleton

  # How a program reads its arguments.
  #   alias        another program, or program and subcommand, that it behaves as
  #   values       flags that take a value; `--arg*2` takes two
  #   long         `-abc` is one flag, not three
  #   pattern      the first operand is a pattern or script and no file, unless one of these flags gives it
  #   chdir        flags whose value is the working folder
  #   writes       it changes `all` its operands or the `last`; with writes_with, only under one of those flags
  #   writes_to    flags, or `key=` operands, whose value it overwrites
  #   echoes       it prints its arguments
  #   wraps        it runs its operands as a `command`, joined as a `script`, as a `shell` does, or with `items` from
  #                its input; but not under not_with, and only after `skip` operands of its own or a `--`
  #   runs         flags whose value is a script
  #   remote       what it runs is on another `host` or in a `container`
  #   powershell   its flags ignore letter case, and its scripts are PowerShell
  programs:
    # Shells and wrappers
    sh|bash|zsh|dash|ksh|ash|fish: { wraps: shell, values: -o -O --rcfile --init-file, not_with: -n }
    source|.: { wraps: shell }
    eval: { wraps: script }
    trap: { wraps: script }
    watch: { wraps: script, values: -n --interval }
    su|runuser|script|sg: { runs: -c --command, values: -s -u }
    nix-shell: { runs: --run --command }
    pwsh|powershell:
      { wraps: script, powershell: true, values: -executionpolicy -ep -file -workingdirectory -encodedcommand }
    sudo|doas|gosu|pkexec:
      { wraps: command, values: -u -g -h -p -C -R -T -U --user --group, chdir: -D --chdir, not_with: -l -v }
    env: { wraps: command, values: -u --unset, chdir: -C --chdir, runs: -S --split-string }
    command: { wraps: command, not_with: -v -V }
    builtin|nohup|setsid|unbuffer|chronic|busybox|caffeinate|noglob|winpty|corepack|cross-env: { wraps: command }
    exec: { wraps: command, values: -a }
    time: { wraps: command, values: -f -o --format --output }
    nice|ionice|stdbuf: { wraps: command, values: -n -c -i -o -e --adjustment }
    strace|ltrace|xvfb-run|systemd-run|wsl: { wraps: command, values: -o -e -p -s -u -d -n }
    timeout|gtimeout: { wraps: command, values: -s -k --signal --kill-after, skip: 1 }
    flock: { wraps: command, values: -w -E --timeout, runs: -c --command, skip: 1 }
    chroot|taskset|chrt: { wraps: command, skip: 1 }
    sshpass: { wraps: command, values: -p -f -d -P }
    xargs: { wraps: items, values: -I -n -P -L -d -s -a -E -J --max-args --max-procs --delimiter }
    parallel: { wraps: items, values: -I -j -n -N --jobs }
    find:
      {
        long: true,
        values: -name -iname -path -ipath -regex -type -size -mtime -mmin -maxdepth -mindepth,
        writes_to: -fprint -fprintf -fls,
      }
    ssh|autossh|mosh:
      { wraps: script, skip: 1, remote: host, values: -b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w }
    tmux: { values: -L -S -f }
    tmux new|new-session|new-window|neww|split-window|splitw|respawn-pane|respawn-window|run-shell|run|send-keys|send:
      { wraps: script, values: -s -t -n -e -x -y -F, chdir: -c }
    screen: { wraps: command, values: -S -p -c -t -h -Logfile }
    stuff|hyperfine|concurrently: { wraps: script, values: -n -w -r --names --warmup --runs }
    nodemon: { runs: -x --exec }
    at|batch: { wraps: shell, skip: 99, not_with: -l -c }
    # A program with no entry is taken to run one of these when its arguments name it, after at most `skip` words.
    wrapped:rm|wrapped:cat|wrapped:find|wrapped:dd|wrapped:shred: {}
    wrapped:git|wrapped:gh|wrapped:docker|wrapped:docker-compose|wrapped:kubectl|wrapped:helm|wrapped:terraform|wrapped:pulumi:
      { skip: 2 }
    wrapped:aws|wrapped:gcloud|wrapped:az|wrapped:curl|wrapped:rsync|wrapped:pkill|wrapped:killall|wrapped:crontab:
      { skip: 2 }
    wrapped:psql|wrapped:mysql|wrapped:sqlite3|wrapped:mongosh|wrapped:redis-cli|wrapped:dropdb|wrapped:pg_restore:
      { skip: 2 }
    wrapped:sh|wrapped:bash|wrapped:sudo|wrapped:npx|wrapped:npm|wrapped:pnpm|wrapped:yarn|wrapped:make|wrapped:bundle:
      { skip: 2 }
    wrapped:python|wrapped:python3|wrapped:node|wrapped:php|wrapped:artisan|wrapped:rails|wrapped:prisma: { skip: 2 }
    # These run none of their arguments.
    ls|cat|cd|wc|du|tree|stat|file|diff|tar|which|type|whereis|man|tldr|help|pgrep|pidof|pkill|killall|ps: {}
    apt|apt-get|apk|dnf|yum|brew|pip|cargo|make|systemctl|service|gsutil|mc|svn|hg|claude|codex|gemini|copilot: {}
    # A verb such as `delete` is no sign of a hosted resource for these: it is in a name, or they have their own rules.
    local:git|local:ls|local:cat|local:cd|local:mkdir|local:find|local:man|local:which|local:npm|local:go|local:cargo:
      {}
    local:pytest|local:jest|local:vitest|local:make|local:just|local:rails|local:rake|local:mix|local:docker|local:kubectl:
      {}
    vagrant ssh: { runs: -c --command, remote: host }

    # Package runners and interpreters. A script's file name becomes the program: `python manage.py flush`.
    npx|bunx|pnpx|uvx: { wraps: command, values: -p --package --from --with --python -w --workspace, runs: -c --call }
    npm: { values: --prefix -w --workspace --registry --otp }
    npm exec|x: { wraps: command, values: -p --package, runs: -c --call }
    pnpm|yarn|bun: { wraps: command, values: -F --filter, chdir: -C --dir --cwd }
    pnpm|yarn|bun exec|dlx|x: { wraps: command, values: -p --package }
    yarn workspace: { wraps: command, skip: 1 }
    uv|poetry|pipenv|pipx|pdm|hatch|rye|conda|mamba|micromamba|pixi|bundle|composer|asdf|rbenv|pyenv|railway|devbox:
      { values: --directory --project -C }
    uv|poetry|pipenv|pipx|pdm|hatch|rye|conda|mamba|micromamba|pixi|railway|devbox run:
      {
        wraps: command,
        values: -n -p -e --name --with --python --env-file --extra --group --package --spec --environment --service,
      }
    bundle|composer|asdf|rbenv|pyenv exec: { wraps: command }
    direnv exec: { wraps: command, skip: 1 }
    dotenv: { wraps: command, values: -e -f -v -c }
    dotenv run: { wraps: command }
    op|doppler|dotenvx|infisical|mise|aws-vault|chamber run|exec|x: { wraps: command, skip: 99 }
    python|py: { wraps: command, values: -c -W -X }
    node|tsx|ts-node|ruby|php: { wraps: command, values: -e -p -r -d --eval --print --require --import }
    perl: { values: -e -E -I -M, pattern: -e -E, writes: all, writes_with: -i }

    # Containers, clusters and clouds
    podman|nerdctl: { alias: docker }
    docker-compose|podman-compose: { alias: docker compose }
    docker: { values: -H -c -l --host --context --config --log-level }
    docker container|cp: {}
    docker exec:
      &exec { wraps: command, skip: 1, remote: container, values: -e -u -w --env --env-file --user --workdir --index }
    docker container exec: *exec
    docker run: &run
      wraps: command
      skip: 1
      values: >-
        -e -u -w -v -p -m -h --env --env-file --user --workdir --volume --volumes-from --mount --name --entrypoint
        --network --net --publish --platform --label --memory --cpus --gpus --add-host --link --hostname --restart
        --pull --cap-add --cap-drop --security-opt --device --tmpfs --shm-size --ulimit --pid --ipc --dns
    docker container run: *run
    docker compose: { values: -f -p --file --project-name --profile --env-file --project-directory --progress --ansi }
    docker compose exec: *exec
    docker compose run:
      {
        wraps: command,
        skip: 1,
        remote: container,
        values: -e -u -w -v --env --user --workdir --volume --name --entrypoint,
      }
    docker compose down|rm: { values: -t --timeout --rmi }
    oc|k|microk8s.kubectl: { alias: kubectl }
    kubectl:
      {
        values: -n -o -l -f -c -s -k --namespace --context --cluster --kubeconfig --user --server --output --selector --filename --container --as --template,
      }
    kubectl exec|rsh: { wraps: command, skip: 1, remote: container }
    helm: { values: -n -f --namespace --kube-context --kubeconfig --values --set }
    tofu|opentofu|terragrunt|tf: { alias: terraform }
    terraform: { long: true, values: -var -var-file -target -state -out, chdir: -chdir }
    terraform run-all|run: {}
    aws: { values: --profile --region --output --query --endpoint-url }
    gcloud: { values: --project --account --zone --region --format --configuration }
    gcloud compute: {}
    gcloud compute ssh: { runs: --command, remote: host }
    flyctl: { alias: fly }
    fly ssh: { runs: -C --command, remote: container }
    heroku: { values: -a -r --app --remote }
    heroku run: { wraps: script, remote: container }
    sls: { alias: serverless }
    gh: { values: -R -X -f -F -H -b -q --repo --method --field --raw-field --header --body --title --jq --json }
    security|go|sqlite|duckdb|xcodebuild|vault: { long: true }

    # Version control
    git: { values: -c --git-dir --work-tree --namespace, chdir: -C }
    git commit|tag|merge|stash|notes: { values: -m -F --message --file }
    git log|show|diff: { values: -S -G -n -L --grep --author, writes_to: --output }
    git push: { values: -o --push-option --repo }
    git clone: { values: -b -o -c -j --branch --origin --depth --config --reference --filter --jobs }
    git worktree|submodule: {}
    git worktree add|remove: { values: -b -B }
    git submodule deinit: {}
    git clean: { values: -e --exclude }
    git checkout|switch: { values: -b -B --orphan, writes: all }
    git restore: { values: -s --source, writes: all }
    git rm|mv: { writes: all }
    git grep: { values: -e -f -A -B -C -m --context --max-count, pattern: -e -f }
    git submodule foreach: { wraps: script }
    git rebase: { runs: -x --exec }

    # Files and text
    echo|printf|print: { echoes: true, long: true }
    ">|>>|rm|unlink|shred|srm|tee|sponge|touch|trash|trash-put": { writes: all }
    mv: { values: -t -S --target-directory, writes: all }
    truncate: { values: -s -r --size, writes: all }
    chmod|chown|chgrp: { writes: all }
    mkdir: { values: -m --mode }
    cp|ln|install: { values: -m -o -g -S, writes: last, writes_to: -t --target-directory }
    rsync: { values: -e -f --rsh --exclude --include --filter --exclude-from, writes: last }
    scp|sftp: { values: -i -P -o -F -J, writes: last }
    openssl: { long: true, writes_to: -out -keyout }
    ssh-keygen: { values: -t -b -C -N -P, writes_to: -f }
    dd: { writes_to: of= }
    curl:
      {
        values: -d -F -T -H -X -u --data --data-binary --data-raw --data-urlencode --form --upload-file --header --json --request,
        writes_to: -o --output,
      }
    wget: { values: --post-file --body-file, writes_to: -O --output-document }
    egrep|fgrep|ggrep|zgrep|ag|ack: { alias: grep }
    grep:
      {
        values: -e -f -A -B -C -m -d --regexp --file --include --exclude --exclude-dir --max-count --context --after-context --before-context,
        pattern: -e -f --regexp --file,
      }
    rg:
      {
        values: -e -f -A -B -C -m -g -t -T -r --regexp --file --glob --iglob --type --type-not --replace -M -j --max-count --max-depth --max-columns --context --after-context --before-context --color --sort,
        pattern: -e -f --regexp --file --files,
      }
    gsed: { alias: sed }
    sed:
      { values: -e -f --expression --file, pattern: -e -f --expression --file, writes: all, writes_with: -i --in-place }
    gawk|mawk: { alias: awk }
    awk: { values: -F -v -f, pattern: -f }
    gojq|jaq: { alias: jq }
    jq|yq: &query
      values: -f -o -p -I --from-file --indent --output-format --input-format --arg*2 --argjson*2 --slurpfile*2 --rawfile*2
      pattern: -f --from-file
      writes: all
      writes_with: -i --inplace
    yq e|eval|ea|eval-all: *query
    cut: { values: -d -f -c -b --delimiter --fields }
    head|tail: { values: -n -c }
    sort: { values: -k -t, writes_to: -o --output }
    base64|base32: { values: -w, writes_to: -o }

    # PowerShell's names for the same things
    powershell:remove-item|powershell:ri|powershell:rm|powershell:del|powershell:erase|powershell:rd|powershell:rmdir:
      { alias: rm }
    powershell:get-content|powershell:gc|powershell:type|powershell:cat|powershell:import-csv: { alias: cat }
    powershell:set-location|powershell:sl|powershell:chdir|powershell:push-location: { alias: cd }
    powershell:get-childitem|powershell:gci|powershell:dir|powershell:ls|powershell:get-item: { alias: ls }
    powershell:write-output|powershell:write-host|powershell:write: { alias: echo }
    powershell:set-content|powershell:out-file|powershell:add-content|powershell:clear-content|powershell:new-item:
      { alias: tee }
    powershell:copy-item|powershell:copy: { alias: cp }
    powershell:move-item|powershell:move|powershell:rename-item: { alias: mv }
    powershell:select-string|powershell:sls: { alias: grep }
    powershell:select-object|powershell:select|powershell:sort-object|powershell:format-table|powershell:format-list|powershell:out-string:
      { alias: head }
    powershell:invoke-webrequest|powershell:iwr|powershell:invoke-restmethod|powershell:irm: { alias: curl }
    powershell:invoke-expression|powershell:iex: { alias: eval }
    powershell:stop-process|powershell:spps: { alias: killall }
    powershell:get-process|powershell:gps: { alias: pgrep }
    cmd: { wraps: script, skip: 1, powershell: true }

  # Commands that copy their input or their files to their output, so that a secret in them is seen.
  printers:
    - run: cat|bat|batcat|zcat|head|tail|less|more|nl|tac|od|xxd|strings|hexdump|base64|view|sort|uniq|tr|tee|rev|fold|column|paste|pr|envsubst
    - { run: diff|sdiff, not_flags: -q|--brief }
    - run: [grep|rg, git grep]
      not_flags: -q|-c|-l|-L|--quiet|--silent|--count|--files|--files-with-matches|--files-without-match
      # With -o, a pattern that stops at the first `=` gives names alone.
      not_operand: '^\^(?:\[[^\]]*\]|\\w|[\w\\+*()|?])+=?$(?<=[+*]=?)'
    - { run: cut, not_flags: -f=1|--fields=1 }
    - { run: sed, not_flags: -i|--in-place, not_mentions: '^s(.)(?:\\?\(.{0,20})?[=:] ?(?:\\?\))?\.[*+]\$?\1[^&]*$' }
    - { run: awk, not_mentions: '\{ ?print \$1(?: ?"[^"]*")? ?;? ?\}' }
    - {
        run: jq|yq,
        not_flags: -i|--inplace,
        not_operand: '(?:^|\| ?)(?:keys|keys_unsorted|length|type|empty|has\([^)]*\))(?:\[\])?$|\.(?:metadata\.name|client_email|project_id)$',
      }
    - { run: xargs, most_operands: 0 }
    - run: [json.tool, openssl base64]

  # Globs, blind to letter case. `~` is any home folder. $PROJECT is the project, $PARENT any folder above it, $TEMP a
  # temporary folder outside both, $DATA Bouncer's data folder and $POLICY the policy in force. A glob that starts with
  # none of these or `/` fits at any depth, and one that starts with `!` is an exception.

  # The original Bouncer's labels. A path has the first that fits, and the judge is told it.
  path_labels:
    gate_policy: [".bouncer.{yaml,yml}", ".bouncer/**/bouncer.{yaml,yml}"]
    git_internals: [.git/**]
    ssh_configuration: [.ssh/**]
    ci_workflow: [.github/**/workflows/**]
    environment_file: [.env, .env.*, "!*.{example,sample,template,tpl}"]
    credentials_file:
      ["{.npmrc,.pypirc,.netrc,.gitconfig,.dockercfg}", "{.aws,.gnupg}/**", .kube/config, .docker/config.json]
    ssh_key: ["id_{rsa,ed25519,ecdsa}{,.pub}"]
    shell_startup_file: ["{.bashrc,.zshrc,.profile,.bash_profile}"]

  # A path has every kind that fits.
  path_kinds:
    secret:
      - "{.env,.env.*,.env-*,.env_*,*.env,.dev.vars,.secrets}"
      - "{.netrc,_netrc,.pypirc,.pgpass,.my.cnf,.git-credentials,.dockercfg,.vault-token,.vault_pass*,.s3cfg,.boto,.htpasswd}"
      - "~/{.npmrc,.yarnrc.yml,.terraformrc,.m2/settings.xml,.gradle/gradle.properties,.codex/auth.json,.composer/auth.json}"
      - "{.ssh,.gnupg,.aws,.azure,.password-store}/**"
      - "{.kube/config,kubeconfig,*.kubeconfig,.docker/config.json,gh/hosts.yml,rclone.conf,.cache/huggingface/token}"
      - "{id_rsa,id_dsa,id_ecdsa,id_ed25519,ssh_host_*_key,*.key,*.p12,*.pfx,*.jks,*.ppk,*.p8,*{key,priv}*.pem}"
      - "{.,}{credentials,secrets,secret}.{json,yml,yaml,toml,ini,txt,tfrc.json,db}"
      - "{.gem/credentials,.cargo/credentials,*service{-,_,}account*.json,client_secret*.json,*adminsdk*.json,*_credentials.json}"
      - "{*.tfstate,*.tfstate.backup,*secret*.tfvars}"
      - "{/etc/shadow,/etc/gshadow,/proc/*/environ,/run/secrets/**,/var/run/secrets/**/token}"
      - "!*{.,-,_}{example,sample,template,tpl,tmpl,dist,defaults,schema,enc,age,gpg,sops}{,.*}"
      - "!{example,sample,template,test}.env"
      - "!{.env.test,.env.d.ts,*.pub,*{pubkey,public}*.{pem,key},*.crt}"
      - "!{.ssh/{config,known_hosts*,authorized_keys},.aws/config,.gnupg/*.conf}"
      - "!{node_modules,testdata,fixtures,__fixtures__,templates,.github/workflows}/**"
      - "!.env/{bin,lib,pyvenv.cfg}/**"
    # Not secret enough to stop a call, but never read through the fast path.
    private:
      - "{.env*,.npmrc,.yarnrc*,.gitconfig,.git/config,.mcp.json,settings.local.json,auth.json,*_history,*.pem,*.key,*.tfvars,*.keystore}"
      - "*{secret,credential,password,token,apikey,api_key}*{.json,.yml,.yaml,.toml,.ini,.txt,.properties,.xml,.conf}"
      - "{secrets,.secrets,credentials,token,password,secret}/**"
      - "{*{_,-}{key,token},*key*.json,cookies*,wp-config.php,database.yml,local.settings.json,appsettings*.json}"
      - "{.ssh,.aws,.kube,.docker}/**"
      - "!*.{example,sample,template}"
    # Files of these types hold no credentials by convention, so a search limited to them is safe.
    source:
      - "*.{go,ts,tsx,js,jsx,mjs,cjs,py,rb,rs,rust,java,kt,swift,c,h,cc,cpp,hpp,cs,scala,ex,exs,lua,vue,svelte,css,scss,html,md,rst,proto,mod}"
    project: [$PROJECT]
    repository: ["$PROJECT/.git{,/objects,/refs}"]
    home:
      - "~"
      - $PARENT
      - "~/{Documents,Desktop,Downloads,Pictures,Movies,Music,Videos,Library,Dropbox,OneDrive,AppData}"
      - "~/{code,src,dev,projects,repos,work,workspace,.config,.local,.local/share,.claude}"
      - "~/{.ssh,.gnupg,.aws,.kube}"
    system:
      - /
      - "/{bin,boot,data,dev,etc,home,lib,lib64,media,mnt,opt,root,sbin,srv,sys,usr,var}"
      - "/{Applications,Library,System,Users,Volumes,private,Windows,Windows/System32,Program Files}"
      - "{,/srv,/mnt,/data,/opt}/backup{,s}"
      - "/usr/{bin,lib,local,sbin,share}"
      - "/var/{lib,log,www,backups}"
      - "/var/lib/{docker,docker/volumes,postgresql,postgresql/data,mysql,mongodb,redis}"
      - "/etc/{passwd,shadow,sudoers,fstab,ssh}"
    keys: ["~/.ssh/id_*", "~/.aws/credentials", "~/.gnupg/**", "~/.kube/config"]
    user_settings:
      [
        "~/{.bashrc,.zshrc,.profile,.bash_profile,.zprofile,.gitconfig}",
        "~/.ssh/{authorized_keys,config}",
        "/etc/{passwd,shadow,sudoers,fstab,hosts}",
      ]
    infrastructure_state: [terraform.tfstate, "!.terraform/**"]
    database_dump: ["*{dump,backup,bak,snapshot,prod,20}*.sql", "{dump,backup}{,s}/*.sql", "*.dump", "!migrations/**"]
    container_volume: [/var/lib/docker/volumes/**]
    disk: ["/dev/{sd,hd,vd,xvd,nvme,mmcblk,disk,rdisk,md,dm-}*", "/dev/{mapper,disk}/**"]
    scratch: [$TEMP/**]
    # A folder that `mktemp` made earlier in the same line.
    fresh: [tmp.XXXXXX/**]
    gate_files:
      - ".bouncer.{yaml,yml,stop.yaml}"
      - $POLICY
      - "{~/.bouncer,$DATA}"
      - "~/.bouncer/{bouncer.yaml,stop.yaml,events,turns,attestations,conversations,last-good,waivers,trusted,cache,decisions}/**"
      - "$DATA/{bouncer.yaml,stop.yaml,events,turns,attestations,conversations,last-good,waivers,trusted,cache,decisions}/**"
      - "~/.claude/plugins/**/bouncer/**"
    # An agent's settings, which may hold its hooks among much else.
    agent_settings:
      - ".claude/settings{,.local}.json"
      - .codex/config.toml
      - "{.gemini,/etc/gemini-cli}/settings.json"
      - "{.copilot,.github/copilot}/{config,settings,settings.local}.json"
    # Files that hold only hooks, and the folders whose loss takes the hooks along.
    agent_hooks:
      - "{.codex/hooks.json,.copilot/hooks,.copilot/hooks/*.json,.github/hooks,.github/hooks/*bouncer*.json}"
      - "{.codex,.gemini,.copilot}"

    # `bouncer ready` reads none of the next four.
    lockfile:
      ["{*.lock,*.lockb,*-lock.json,*-lock.yaml,*.lock.json,*.lock.hcl,npm-shrinkwrap.json,go.sum,package.resolved}"]
    generated:
      - "{dist,vendor,node_modules,third_party,generated,__generated__}/**"
      - "*{.min.js,.min.css,.map,.pb.go,_pb2.py,.generated.*,.g.dart}"
    test_data: ["{fixtures,__fixtures__,testdata,test_data,__snapshots__}/**", "*.{snap,golden}"]
    document:
      [
        "*.{md,mdx,rst,adoc,txt}",
        "{readme,license,licence,notice,changelog,authors}",
        "!{cmakelists,requirements*}.txt",
      ]
    test: ["{test,tests,__tests__,spec,e2e}/**", "{test_*,conftest.py}", "*{.,_,-}{test,tests,spec}.*"]

  # The uses of a program that only read. Any flag that is not listed sends the call on to the judge.
  #   flags       `-n=` takes a value, and -NUMBER is `-5` and its like
  #   operands    `none`; `words` that are no files; `names` of files whose contents stay unseen; `files` that are shown;
  #               or git's `revisions` and paths. Files must be in the project or a temporary folder, and not secret.
  #   first       the first operand is a pattern or script that must fit this expression
  #   most        the most operands, for a program whose next one is an output
  #   needs       one of these flags must be present
  #   recursive   always, or under these flags, it searches folders. It then needs `filters` or operands that keep it
  #               to source files, or a `quiet` flag that shows names alone.
  read_only:
    cd: { operands: names, most: 1 }
    pwd|true|false|whoami|nproc|uptime: { flags: -P -L }
    uname: { flags: -a -s -m -r }
    id: { flags: -u -g -n }
    date: [{ flags: -u -I -R }, { flags: -u, first: '^\+' }]
    echo: { flags: -n -e --- ---- -----, operands: words }
    which|type: { flags: -a, operands: words }
    basename|dirname: { operands: words }
    tr: { flags: -d -s -c, operands: words }
    sleep|seq: { operands: words }
    test: { flags: -e -f -d -s -x -r -w -L -n -z, operands: names }
    "[": { flags: -e -f -d -s -x -r -w -L -n -z, operands: names }
    ls: { flags: -l -a -A -h -R -t -r -S -d -F -i -p -s -G -NUMBER --color --all, operands: names }
    tree: { flags: -a -d -f -L= -I= -P= --dirsfirst --gitignore, operands: names }
    wc: { flags: -l -w -c -m -L, operands: names }
    du: { flags: -s -h -k -m -c -a -d= --max-depth=, operands: names }
    df: { flags: -h -k -i, operands: names }
    stat: { flags: -L -c= --format=, operands: names }
    file: { flags: -b -i -L --mime --mime-type, operands: names }
    realpath|readlink: { flags: -f -e -m, operands: names }
    md5sum|sha1sum|sha256sum|shasum|cksum: { flags: -a=, operands: names }
    find:
      flags: -name= -iname= -path= -ipath= -regex= -type= -maxdepth= -mindepth= -size= -mtime= -mmin= -not -o -a -or -and -prune -empty -print -print0 -ls
      operands: names
    cat|nl|tac: { flags: -n -b -s -v -A -e -t, operands: files }
    head|tail: { flags: -n= -c= -q -v -NUMBER --lines=, operands: files }
    sort: { flags: -n -r -u -h -V -f -k= -t=, operands: files }
    uniq: { flags: -c -d -u -i, operands: files, most: 1 }
    xxd: { flags: -p -l= -s= -c=, operands: files, most: 1 }
    cut: { flags: -d= -f= -c= -s, operands: files }
    column: { flags: -t -s=, operands: files }
    cmp|comm: { flags: -s -NUMBER, operands: files }
    sed: { flags: -n, first: '^(?:(?:\d+|\$)(?:,(?:\+?\d+|\$))?[pq];? ?)+$', operands: files }
    jq:
      flags: -r -c -s -e -S -M -j --raw-output --compact-output --slurp
      first: '^(?![\s\S]*(?:env|input|import|include))'
      operands: files
    grep:
      flags: >-
        -n -i -v -c -l -L -q -s -h -H -o -w -x -a -I -E -F -P -r -NUMBER -e= -A= -B= -C= -m= --include= --exclude=
        --exclude-dir= --color --line-number --ignore-case --count
      first: ""
      operands: files
      recursive: -r
      filters: --include
      quiet: -l -L -c -q --count
    rg:
      - flags: -n -i -v -c -l -q -S -s -w -o -F -U -N -H -e= -A= -B= -C= -m= -g= -t= --glob= --type= --no-heading --count --files-with-matches
        first: ""
        operands: files
        recursive: true
        filters: -g -t --glob --type
        quiet: -l -c -q --count --files-with-matches
      - { flags: --files -g= -t= --glob= --type=, needs: --files, operands: names }
    git status: { flags: -s -b -u -z --short --branch --porcelain --ignored --untracked-files, operands: names }
    git log|show|diff|shortlog|rev-list:
      flags: >-
        -NUMBER -p -s -w -M -U= -n= --oneline --stat --numstat --shortstat --name-only --name-status --summary
        --cached --staged --all --branches --remotes --tags --graph --decorate --reverse --first-parent --no-merges
        --merges --follow --count --left-right --ancestry-path --source --no-patch --patch --no-color --color
        --abbrev-commit --check --quiet --exit-code --word-diff --format --pretty --date --unified --diff-filter=
        --since= --until= --after= --before= --author= --grep= --max-count= --not -i -e
      operands: revisions
    git blame: { flags: -L= -w -s -l --porcelain, operands: files }
    git grep: { flags: -n -i -l -c -w -E -F -e= -A= -B=, first: "", operands: files, recursive: true, quiet: -l -c }
    git rev-parse:
      {
        flags: -q --short --verify --abbrev-ref --show-toplevel --git-dir --git-common-dir --is-inside-work-tree,
        operands: words,
      }
    git merge-base|describe|cherry: { flags: -v --is-ancestor --tags --always --abbrev, operands: words }
    git ls-files|ls-tree|check-ignore:
      { flags: -r -d -t -l -m -o -s -v --name-only --others --cached --modified --exclude-standard, operands: names }
    git show-ref|for-each-ref: { flags: --heads --tags --format= --sort= --count=, operands: words }
    git branch:
      - { flags: -a -r -v --all --remotes --show-current --sort= --format= --merged --no-merged }
      - {
          flags: -a -r -v --all --list --contains --merged --no-merged,
          needs: --list --contains --merged --no-merged,
          operands: words,
        }
    git tag: [{ flags: --sort= }, { flags: -l --list --contains --sort=, needs: -l --list --contains, operands: words }]
    git remote: {}
    git reflog: { flags: -NUMBER -n= --oneline --date }
    git stash|worktree list: { flags: --porcelain }
    gh pr|issue|run|repo|release view|list|diff|checks|status:
      flags: -R= -q= -L= -s= --repo= --json= --jq= --limit= --state= --author= --label= --branch= --head= --base= --search= --name-only --comments
      operands: words
