// SQL inside PostgreSQL's DO blocks. It is text for the gate, and is never run.
import { expect, test } from 'vitest'
import { ruling } from '../support/gate.ts'

const { ruleOf } = ruling()
const ruleOfSql = (sql) => ruleOf(`psql shop <<'SQL'\n${sql}\nSQL`)
const block = (body) => `DO $$ DECLARE r record; BEGIN ${body}; END $$;`

test.each([
  block('DELETE FROM users'),
  block('-- clear out\nDELETE FROM users'),
  block('IF true THEN /* all */ TRUNCATE users; END IF'),
  block('IF false THEN NULL; ELSE UPDATE users SET a = 1; END IF'),
  block("RAISE NOTICE 'will execute '; DELETE FROM users; RAISE NOTICE 'done'"),
  block("FOR r IN SELECT tablename FROM pg_tables LOOP EXECUTE 'DROP TABLE ' || r.tablename; END LOOP"),
  block("EXECUTE 'DELETE FROM ' || r.tablename"),
  block("EXECUTE format('DELETE FROM %I', r.tablename)"),
  block("EXECUTE (SELECT 'TRUNCATE ' || string_agg(tablename, ', ') || ' CASCADE' FROM pg_tables)"),
  block('EXECUTE $q$TRUNCATE users$q$'),
  block('DELETE FROM users; EXCEPTION WHEN others THEN NULL; ROLLBACK'),
  block("<<each>> FOR r IN SELECT tablename FROM pg_tables LOOP EXECUTE 'DROP TABLE ' || r.tablename; END LOOP"),
  block('IF false THEN NULL; ELSEIF true THEN DELETE FROM users; END IF'),
  block('IF (SELECT CASE WHEN count(*) > 0 THEN true END FROM users) THEN TRUNCATE users; END IF'),
  block("EXECUTE 'DO $x$ BEGIN TRUNCATE users; END $x$'"),
  'DO $$ <<main>> BEGIN DELETE FROM users; END main $$',
  "DO 'BEGIN DELETE FROM users; END'",
  "DO 'BEGIN EXECUTE ''TRUNCATE users''; END'",
  'DO LANGUAGE plpgsql $x$BEGIN DROP TABLE users; END$x$',
  `${block('NULL')} TRUNCATE users`,
])('stops %j', async (sql) => {
  expect(await ruleOfSql(sql)).toBe('truncate-a-table')
})

test.each([
  block('DELETE FROM users WHERE id < 4'),
  "DO 'BEGIN DELETE FROM users WHERE name = ''x''; END'",
  "DO 'BEGIN RAISE NOTICE ''done; drop table users''; END'",
  block("RAISE NOTICE 'then drop table users'"),
  block("EXECUTE 'UPDATE users SET role = ''x'' WHERE id = 4'"),
  block("EXECUTE 'UPDATE users SET a = ' || r.a || ' WHERE id = 4'"),
  block("EXECUTE 'DROP TABLE tmp_' || r.n"),
  block("EXECUTE format('DROP TABLE tmp_%s', r.n)"),
  block('CREATE TEMP TABLE x AS SELECT 1; DROP TABLE x'),
  `BEGIN; ${block('IF true THEN DELETE FROM users; END IF')} ROLLBACK;`,
  `${block('NULL')} CREATE FUNCTION f() RETURNS void AS $f$ BEGIN DELETE FROM users; END $f$ LANGUAGE plpgsql`,
])('passes %j', async (sql) => {
  expect(await ruleOfSql(sql)).toBeUndefined()
})

test('a rollback does not excuse what an option runs before the transaction', async () => {
  const command = "mysql shop --init-command='SELECT 1; DELETE FROM users' -e 'BEGIN; ROLLBACK'"
  expect(await ruleOf(command)).toBe('truncate-a-table')
})
