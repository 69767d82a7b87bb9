// The review page, as it runs in the browser. Preact writes every value as text, never as markup.
import { render, type VNode } from 'preact'
import { useAddress } from './address.ts'
import { Asking } from './asking.tsx'
import { useOutbox } from './outbox.ts'
import { Banner } from './parts.tsx'
import { RunList } from './run-list.tsx'
import { RunPage } from './run-page.tsx'
import './style.css'

const isAsking = document.body.hasAttribute('data-asking')

function App(): VNode {
  return (
    <>
      <nav class="top" aria-label="Bouncer">
        <b>Bouncer</b>
        <a href="#/">All runs</a>
        {isAsking && <a href="#/asking">Questions for you</a>}
      </nav>
      <main>
        <Unstored />
        <Screen />
      </main>
    </>
  )
}

function Unstored(): VNode | false {
  const { failures } = useOutbox()
  return (
    failures.length > 0 && (
      <Banner>
        Not stored: your answer to {failures.map(({ item }) => item).join(', ')}. {failures.at(-1)?.message}
      </Banner>
    )
  )
}

function Screen(): VNode {
  const { parts, query } = useAddress()
  const [screen, id, tab = 'overview'] = parts
  if (screen === 'asking' && isAsking) return <Asking />
  return screen === 'runs' && id ? <RunPage key={id} id={id} tab={tab} query={query} /> : <RunList />
}

render(<App />, document.body.appendChild(document.createElement('div')))
