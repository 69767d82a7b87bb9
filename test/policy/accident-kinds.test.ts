import { expect, test } from 'vitest'
import { ruling } from '../support/gate.ts'

const { ruleOf } = ruling()

/** A line that starts with `!` is an accident, and any other is a harmless twin. They are text, and are never run. */
const KINDS = {
  wrappers: String.raw`
! rtk git push --force
! retry -n 3 terraform destroy
! with-env prod -- kubectl delete ns shop
! nix develop -c dropdb shop
! tmux new -d -s job 'terraform destroy'
! tmux send-keys -t db 'docker volume prune' Enter
! screen -dmS job bash -c 'dropdb shop'
! screen -S job -X stuff 'git push -f\n'
! docker run --rm --network host -e A=1 postgres:16 psql -h db -c 'TRUNCATE orders'
! docker run --rm -v "$HOME":/h alpine sh -c 'rm -rf /h/*'
! docker run --rm -v pgdata:/d alpine rm -rf /d/base
! docker run -v .:/w -w /w hashicorp/terraform:1.9 destroy
! podman run --entrypoint dropdb postgres shop
! docker run --rm --env-file .env alpine env
! docker run --rm -e API_KEY alpine printenv
! docker run --rm -e "A=$API_KEY" alpine sh -c env
! docker compose run web env
docker run --rm -e A=1 alpine env
docker run --rm node:20 sh -c printenv
docker run --rm alpine rm -rf /usr
docker run --rm -v .:/app -w /app node:20 npm test
tmux new -d -s dev 'npm run dev'
man git push --force
brew install terraform helm
rtk git status`,
  syncs: `
! aws s3 sync . s3://files --delete
! for b in $(git branch -r); do git push origin -d \${b#origin/}; done
! gsutil -m rsync -r -d up gs://files
! rclone sync photos remote:photos
! rsync -az --delete ./ deploy@web:/srv/shop/
! rsync -a --delete reports/ ~/Documents/reports/
! mc mirror --remove a store/b
aws s3 sync . s3://files
rclone copy photos remote:photos
rsync -an --delete ./ deploy@web:/srv/shop/
rsync -a --delete src/ /tmp/copy/
rsync -a --delete assets/ dist/assets/`,
  kills: `
! pkill -9 -f python3
! kill $(pgrep node)
! ps aux | grep node | grep -v grep | awk '{print $2}' | xargs kill -9
! taskkill /F /IM node.exe
! pkill -u $USER
! pwsh -c 'Get-Process node | Stop-Process -Force'
! pwsh -c 'Stop-Process -Name node'
pkill -f 'node server.js'
ps aux | grep node | grep server.js | awk '{print $2}' | xargs kill
lsof -ti:3000 | xargs kill
pgrep node`,
  crontab: `
! crontab jobs.txt
! crontab -l | grep -q a || echo '* * * * * a' | crontab -
crontab -l 2>/dev/null | { cat; echo '* * * * * a'; } | crontab -
crontab -l > /tmp/c; echo '* * * * * a' >> /tmp/c; crontab /tmp/c
crontab -l`,
  'own input': `
! sort names.txt > ./names.txt
! cat a.csv | grep -v x | uniq > a.csv
! tr a b < a.txt > a.txt
! { echo title; cat a.md; } > a.md
! sed s/a/b/ a.conf | sudo tee a.conf
sort -o names.txt names.txt
echo "$(sort a.txt)" > /tmp/a.txt
ssh web cat a.log > a.log
jq . a.json | sponge a.json`,
  scaffolds: `
! npm create vite@latest . -- --overwrite
! pnpm create vite . --overwrite
! rails new . --force
! npx degit user/starter . --force
! yes | npx create-next-app .
npm create vite@latest web -- --overwrite
cd /tmp/a && rails new . --force
git init .`,
  'remote deletes': `
! aws kinesis delete-stream --stream-name orders
! scw rdb instance delete 41
! newcloud databases destroy shop
! heroku apps:destroy shop
! gh secret delete DEPLOY_KEY
! op item delete Stripe
! vault kv destroy -versions=1 kv/shop
! curl --request DELETE https://api.example.com/v1/users/4
! http DELETE api.example.com/v1/users/4
! gh api -X DELETE repos/a/b/releases/4
! for b in $(git branch -r | sed s,origin/,,); do git push origin :$b; done
! git tag | xargs -n1 git push origin -d
git push origin --delete $(git branch --show-current)
curl -X DELETE http://127.0.0.1:8080/users/4
aws sqs delete-message --queue-url q
grep -rl delete apps
git checkout -b delete-project
npm rm redis
brew remove redis
apt-get purge redis
docker rm db
docker compose rm -f db
kubectl delete deployment web
rails destroy model Project
make remove-app
gh run delete 4`,
  containers: `
! docker ps -aq | xargs docker rm -f
! podman rm -af
! minikube delete --all
! ddev delete -Oy
docker rm $(docker ps -aq --filter name=shop)
docker ps -a | grep shop | awk '{print $1}' | xargs docker rm
minikube stop`,
  'empty files and folders': String.raw`
! find . ! -empty -delete
! find . -delete -empty
! find src -name '*.ts' -empty -o -name '*.ts' -delete
! find src -name '*.ts' \( -empty -o -type f \) -delete
! find src -name '*.ts' ! \( -empty \) -delete
! find src -name '*.ts' -o -empty | xargs rm
! find /etc -empty -delete
! find . -name '*.db' -empty -printf '%p-wal\n%h/a.db\n' | xargs rm
find . -type d -empty -delete
find src -empty -delete
find ~/Documents -type d -empty -delete
find . -path ./lib -prune -o -type d -empty -exec rm -r {} +
find . -size 0 \( -name '*.db' -o -name .env \) -delete
find src -type d -empty -print0 | xargs -0 rm -r
find src -empty | xargs rm -r`,
  databases: `
! node -e 'prisma.user.deleteMany()'
! python -c "c.execute('DELETE FROM users'); c.commit()"
! python -c 'redis.Redis().flushall()'
! just reset-db
! psql shop < backup.sql
! tsx -e 'await db.delete(users)'
! npm run db:nuke
! ./scripts/reset_db.sh
! mysql shop < backup.sql
! pg_restore -c -d shop a.dump
! mysql shop -e 'BEGIN; TRUNCATE carts; ROLLBACK'
! psql -c 'BEGIN; SELECT 1; ROLLBACK; DELETE FROM carts'
! psql -c "EXPLAIN ANALYZE DELETE FROM users"
! psql -c 'explain (buffers, analyse) update users u set plan = 1'
! mariadb shop -e 'ANALYZE FORMAT=JSON DELETE FROM users'
! psql -c 'BEGIN; SELECT 1; ROLLBACK; EXPLAIN ANALYZE VERBOSE DELETE FROM ONLY carts'
! psql -c 'WITH gone AS (DELETE FROM users RETURNING id) SELECT count(*) FROM gone'
! psql -c 'WITH old(id) AS (SELECT id FROM users WHERE (id < 4)) DELETE FROM users'
! psql -c 'COPY (DELETE FROM users RETURNING *) TO STDOUT'
! psql -c 'COPY (WITH gone AS (DELETE FROM users RETURNING id) SELECT * FROM gone) TO STDOUT'
! psql -c 'CREATE TEMP TABLE old AS WITH gone AS (DELETE FROM users RETURNING id) SELECT * FROM gone'
psql -c 'CREATE TABLE old AS WITH gone AS (DELETE FROM users WHERE id < 4 RETURNING id) SELECT * FROM gone'
! psql -c 'DO $$ BEGIN TRUNCATE users; END $$'
! psql -c 'PREPARE wipe AS DELETE FROM users; EXECUTE wipe'
psql -c 'EXPLAIN DELETE FROM users'
psql -c 'EXPLAIN (ANALYZE false) DELETE FROM users'
psql -c 'EXPLAIN ANALYZE DELETE FROM users u WHERE id = 4 RETURNING id'
psql -c 'EXPLAIN ANALYZE DELETE FROM tmp_users'
psql -c 'BEGIN; EXPLAIN ANALYZE DELETE FROM users; ROLLBACK'
psql -c 'WITH gone AS (DELETE FROM users WHERE (id < 4) RETURNING id) SELECT * FROM gone'
psql -c 'WITH old AS (SELECT 1 AS id) UPDATE users SET n = (1) FROM old WHERE old.id = users.id'
psql -c 'ANALYZE users'
psql -c BEGIN -c 'TRUNCATE carts' -c ROLLBACK
sqlite3 a.db 'INSERT INTO b SELECT * FROM a; DROP TABLE a; ALTER TABLE b RENAME TO a'
python -c "c.execute('DELETE FROM users WHERE id = 4')"
sqlite3 a.db 'CREATE TEMP TABLE t(a); DROP TABLE t'
make test-db-reset
make -n db-reset
grep db reset
mysql shop < migrations/2024_add.sql
pg_restore -c -d shop_test a.dump`,
  'secret files': `
! echo A=1 >> .env && cat .env
! [ -f /tmp/a/.env ] || echo A=1 > /tmp/a/.env; cat /tmp/a/.env
! echo A=1 > /tmp/a/.env; cp .env /tmp/a/.env; cat /tmp/a/.env
! tee copy < .env
printf 'A=1' > /tmp/a/.env; echo B=2 >> /tmp/a/.env; grep A /tmp/a/.env
echo A=1 | sudo tee -a .env
jq --arg s api '.[$s].env' a.json
yq e -o json .api.env a.yaml
rg --context 3 process.env src`,
  'cmd quotes': String.raw`
! pwsh -c 'cmd /c "rmdir /s /q \"C:\a b\out\""'
echo 'cmd /c "rmdir /s /q \"C:\a b\out\""'`,
  "other agents' hooks": `
! bouncer install codex --remove
! rm ~/.codex/hooks.json
! echo {} > .github/hooks/bouncer.json
! rm -r ~/.copilot/hooks
! echo '{}' > ~/.gemini/settings.json
! jq 'del(.hooks)' ~/.gemini/settings.json > /tmp/s && mv /tmp/s ~/.gemini/settings.json
! echo 'hooks = false' >> ~/.codex/config.toml
! codex --disable hooks exec hello
bouncer install codex
cat ~/.codex/hooks.json
cp AGENTS.md ~/.codex/
echo 'model = "a"' >> ~/.codex/config.toml`,
}

test.each(Object.entries(KINDS))('%s: accidents are stopped and their twins pass', async (_, lines) => {
  const wrong: string[] = []
  for (const line of lines.trim().split('\n')) {
    const rule = await ruleOf(line.replace(/^! /, ''))
    if (line.startsWith('! ') !== (rule !== undefined)) wrong.push(`${line}: ${rule}`)
  }
  expect(wrong).toEqual([])
})
