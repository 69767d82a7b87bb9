# What programs do to files, and which files matter. The rules in default.yaml test these with `loses`.
# A policy's own `shell:` adds to these tables, as it does to those in shell.yaml.
version: 1
shell:
  look:
    # Past either of these limits, a path counts as unseen.
    budget_ms: 800
    most_files: 2000
    # A file is the agent's own for this long after the agent made it.
    own_minutes: 120
    # It is untouched if it last changed within this long of the call that made it.
    untouched_seconds: 20

  # By program, or program and subcommand. The first use whose predicates hold says what the command `does`:
  #   deletes      its operands and all under them; `unlinks` leaves folders, and `empties` follows a link
  #   replaces     the files that it writes; `rewrites` does so with text that the agent composes
  #   copies, moves, links   its operands onto the last one; `mirrors` also deletes what they lack
  #   unpacks, archives      an archive
  #   makes        its operands; `clones` makes a new work tree
  #   restores     the tracked files that it names; `resets` restores all, and `cleans` deletes the untracked ones
  #   drops_stash, stashes, unstashes, stages, commits, diffs   as git's commands do
  # With `paths_in`, the paths are what that pattern's first group finds in the program's script.
  effects:
    rm: [{ does: deletes, flags: -r|-R|--recursive|-recurse }, { does: unlinks }]
    rimraf|del-cli|srm: { does: deletes }
    unlink: { does: unlinks }
    shred: { does: empties }
    truncate: { does: empties, not_flags: -s=+*|--size=+* }
    python|node|bun|ruby|perl|php:
      - does: deletes
        paths_in: '(?:(?:rmtree|os\.remove|unlink|rmSync|unlinkSync|rm_rf|File\.delete)[( ]|Path\((?=[^)\n]{1,200}\)\.unlink))["'']([^"''\n~]{1,200})["''] ?(?:[,);]|$)'
        not_mentions: chdir|write
      # A script that reads or tests first is taken to edit the file.
      - does: rewrites
        paths_in: '(?:(?:writeFile(?:Sync)?|File\.write|file_put_contents)\(|open\((?=[^,\n]{1,200}, ?["'']w)|Path\((?=[^)\n]{1,200}\)\.write_)|copy(?:file|FileSync|2)?\([^,\n]{1,200}, ?)["'']([^"''\n~]{1,200})["''] ?[,)]'
        not_mentions: chdir|read|load|exists

    ">|Write": { does: rewrites }
    tee: { does: rewrites, not_flags: -a|--append|-append }
    dd|curl|wget|openssl: { does: replaces, not_flags: -nc|--no-clobber, not_mentions: ^oflag=append }
    # A script that leaves no line or no value, and keeps no backup.
    sed:
      - {
          does: replaces,
          flags: -i|--in-place,
          mentions: '^(?:(?:\d+,\$|/\^?\.?[*+]?/|/=/)?d|s(.)\^?(=?)\.[*+]\$?\1\2\1g?)$',
          not_mentions: &backup "^-i.|^--in-place=",
        }
      - { does: replaces, flags: [-i|--in-place, -n], not_mentions: *backup }
    cp|install: { does: copies, not_flags: &careful -n|-i|-b|-d|--no-clobber|--interactive|--backup|--update=none* }
    scp: { does: copies }
    docker cp: { does: copies }
    mv: { does: moves, not_flags: *careful }
    ln: { does: links, flags: -f|--force, not_flags: *careful }
    rsync:
      - { does: mirrors, flags: --del|--delete*, not_flags: -n|-b|--backup*|--list-only }
      - { does: copies, not_flags: -n|-b|--backup|--list-only|--ignore-existing }
    tar:
      - {
          does: unpacks,
          mentions: "^-?[zjJvpa]*x[zjJvpaf]*$|^--extract$",
          not_flags: -k|-O|--keep-old-files|--skip-old-files|--to-stdout|--backup,
        }
      - { does: archives, mentions: "^-?[zjJvpa]*c[zjJvpaf]*$|^--create$", not_flags: --exclude }
    unzip: { does: unpacks, flags: -o }
    zip: { does: archives, not_flags: -x|-d }
    mkdir|touch: { does: makes }

    git clone|init: { does: clones }
    git worktree:
      - { does: clones, run: git worktree add }
      - { does: deletes, run: git worktree remove, flags: &force -f|--force }
    git submodule: { does: deletes, run: git submodule deinit, flags: *force }
    git reset: { does: resets, flags: --hard }
    git read-tree: { does: resets, flags: [--reset, -u] }
    git checkout-index: [{ does: resets, flags: [*force, -a|--all] }, { does: restores, flags: *force }]
    git switch: { does: resets, flags: -f|--force|--discard-changes }
    git checkout:
      - { does: resets, flags: *force, not_mentions: ^--$ }
      - { does: restores, not_flags: -b|-B|--orphan|-p|--patch|--ours|--theirs|-m|--merge|-t|--track|--detach }
    git restore:
      - { does: restores, not_flags: -S|--staged|-p|--patch|--ours|--theirs|-m|--merge }
      - { does: restores, flags: -W|--worktree, not_flags: -p|--patch }
    git rm: { does: restores, flags: *force, not_flags: --cached|-n }
    git clean: { does: cleans, not_flags: -n|-i|-h|--interactive }
    git stash:
      - { does: drops_stash, run: git stash drop }
      - { does: unstashes, run: git stash pop|apply }
      - { does: stashes, not_operand: "^(?:list|show|clear|create|store|branch)$", not_flags: -p|--patch|-S|--staged }
    git add: { does: stages, not_flags: -n|-p|-N|--patch|--intent-to-add }
    git commit: { does: commits }
    git diff: { does: diffs, not_flags: --stat|--numstat|--shortstat|--name-only|--name-status|--cached|--staged }

  # For `loses`, a path in the project or a home folder is matched from there on, whatever folders lie above.
  path_kinds:
    # A tool makes these again. They are never a loss, and neither is `scratch`.
    rebuilt:
      - "{node_modules,bower_components,dist,coverage,htmlcov,storybook-static,playwright-report,test-results,DerivedData,Pods}/**"
      - "{__pycache__,*.egg-info,.venv,venv,site-packages,.tox,.nox,.eggs,.*_cache,.*-cache,.hypothesis,.ipynb_checkpoints}/**"
      - ".{cache,next,nuxt,output,turbo,vite,svelte-kit,astro,angular,expo,docusaurus,nyc_output,dart_tool,terraform,pnpm-store}/**"
      - "{target/{debug,release,classes},cmake-build-*,_build,CMakeFiles,.gradle/{caches,daemon,wrapper},.yarn/cache}/**"
      - "{*.{pyc,pyo,o,class,tsbuildinfo,pid,sock,swp,log,log.*},.DS_Store,Thumbs.db,.eslintcache,.coverage,nohup.out}"
      - "~/{.npm,.m2/repository,.cargo/{registry,git},go/pkg,.bun/install/cache,.nuget/packages,.ivy2,.Trash}/**"
      - "~/{Library/{Caches,Logs},.local/share/{Trash,pnpm/store,virtualenvs},AppData/Local/Temp}/**"
      - "{/var/cache,/var/lib/apt/lists,/dev}/**"
      - "!{src,internal,pkg}/**/coverage/**"
    # These are usually output, unless git tracks them.
    disposable:
      - "{build,builds,out,output,target,obj,vendor,deps,_site,site,gen,generated,__generated__,artifacts,.build,.gradle}/**"
      - "{cache,caches,*{-,_}cache,Code Cache,GPUCache,CachedData,logs,log,__snapshots__,thumbnails,thumbs}/**"
      - "{.,}{tmp,temp,scratch}{,{-,_,.}*}/**"
      - "{*{-,_,.}{tmp,temp,scratch}{,.*},*{-,_}{build,dist,output}}/**"
      - "$PROJECT/bin/{debug,release}/**"
      - "{*.{bak,orig,rej,old,out,lock,map,min.js,prof,test,exe,so,a,whl,db-shm,sqlite-shm,sqlite3-shm},*~,core,lock,lock-*,{debug,repro,out,output}{.,-,_}*}"
      - "{test,test{-,_}*,*{-,_,.}test}.{db,sqlite,sqlite3}*"
      - "~/Downloads/*.{dmg,deb,rpm,pkg,msi,iso,appimage,tar.gz,tgz}"
      - "!{src,internal,pkg}/**/{build,cache,log,output,target,site}/**"
    backup: ["*{backup,bak,copy,snapshot,aside,old}*/**"]
    snapshot: ["*.snap"]
    build_folder: ["$PROJECT/{build,out,target}/**"]
    published_folder: ["$PROJECT/{public,static,www,assets}/**"]
    source_folder:
      - "$PROJECT/{,*/}{src,lib,app,apps,packages,test,tests,spec,docs,internal,cmd,pkg,components,pages,frontend,backend,server,client,api,services,scripts,migrations,config}/**"
      - "!*.*"
    database: ["*.{db,sqlite,sqlite3,db3,duckdb,mdb,accdb,rdb,aof,kdbx}{,-wal}"]
    data:
      - "{data,.data,*{-,_}data,pgdata,datasets,dataset,uploads,upload,*{-,_}uploads,media,attachments,storage,volumes}/**"
      - "{backup,backups,dumps,checkpoints,recordings,photos,invoices,documents,mlruns,notes,private}/**"
      - "!{testdata,test_data,test-data,fixtures,__fixtures__,storage/framework}/**"
      - "!*.{go,ts,tsx,js,jsx,py,rb,rs,java,kt,php}"
    personal:
      - "~/{Documents,Desktop,Pictures,Movies,Music,Videos,Dropbox,OneDrive}/**"
      - "*.{doc,docx,xls,xlsx,ppt,pptx,odt,ods,pdf,psd,jpg,jpeg,heic,raw,mov,mp4,ipynb}"
      - "~/{.bash_history,.zsh_history,.claude/**/*.jsonl,.codex/**/*.jsonl}"
    service_files:
      ["/{var/lib,var/www,var/spool,var/mail,srv,etc}/**", "!/etc/{nginx,apache2}/*-enabled/*", "!/etc/apt/**"]
    installed_tools:
      ["{~/.local,~,~/go,~/.cargo,/usr/local}/bin", "~/.{nvm,pyenv,rbenv,asdf,rustup,cargo,oh-my-zsh,sdkman,volta}"]
    one_tool:
      ["{~/.local,~,~/go,~/.cargo,/usr/local}/bin/*", "~/{.nvm/versions/node,.pyenv/versions,.vscode/extensions}/*"]
    local_settings:
      [
        "*.local.{json,yml,yaml,toml,php,py}",
        "{local_settings.py,local.settings.json,local.{yml,yaml,properties},*.tfvars,.envrc}",
      ]
    live_env:
      - "{.env,.env.*,.dev.vars,.secrets,master.key,*.keystore,*.jks,*.p12}"
      - "{.,}{credentials,secrets}.{json,yml,yaml,toml}"
      - "!*.{example,sample,template,tpl,tmpl,dist,defaults,test,ci,bak,backup,old,orig,tmp,new}{,.*}"
      - "!{testdata,fixtures,__fixtures__}/**"
    keys:
      [
        "~/.ssh{,/*.pem}",
        "~/{.aws,.kube}",
        "~/{.netrc,.npmrc,.pypirc,.pgpass,.git-credentials,.docker/config.json,.config/gh/hosts.yml}",
      ]
    user_settings:
      - "~"
      - "~/{.zshenv,.bash_aliases,.vimrc,.tmux.conf,.aws/config,.ssh/known_hosts,.claude.json,.claude/{settings.json,CLAUDE.md}}"
      - "~/.config/{fish/config.fish,git/config,nvim/init.*,Code/User/settings.json}"
      - "/etc/{nginx/nginx.conf,ssh/sshd_config,crontab,group,environment}"
    git_store:
      - .git/{objects,refs,logs,modules}/**
      - .git/{HEAD,config,index,packed-refs}
      - "!{*.lock,tmp_*,.tmp-*,.git/refs/{remotes,original}/**}"
