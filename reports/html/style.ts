export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --ink: #1b2027; --soft: #59626e; --line: #dde1e6; --quiet: #aab2bd;
  --accent: #2563c9; --mark: #b4490b; --allow: #1b7a45; --warn: #8a6a00; --ask: #b4490b; --deny: #be2337; --none: #59626e;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #101318; --card: #191e25; --ink: #e4e8ee; --soft: #9da7b4; --line: #2d343e; --quiet: #5b6573;
    --accent: #6ea8ff; --mark: #ffa463; --allow: #58c98b; --warn: #dfc15a; --ask: #ffa463; --deny: #ff8090; --none: #9da7b4;
  }
}
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 24px 16px; max-width: 1080px; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
.framed { max-width: none; padding: 0; }
.framed > :first-child { margin-top: 0; }
h1 { margin: 0; font-size: 26px; }
h2 { margin: 0 0 12px; font-size: 19px; }
h3 { margin: 20px 0 4px; font-size: 16px; }
h4 { margin: 20px 0 6px; font-size: 14px; }
h2 + h3 { margin-top: 0; }
small, .note, figcaption, dt, output, th { color: var(--soft); font-size: 13px; font-weight: 400; }
section, .tiles div { background: var(--card); border: 1px solid var(--line); border-radius: 10px; }
section { margin-top: 16px; padding: 20px; }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 16px; margin-top: 16px; }
.tiles div { padding: 12px 20px; }
.tiles b { display: block; font-size: clamp(20px, 5vw, 26px); overflow-wrap: normal; }
.alert { border-left: 4px solid var(--mark); padding: 12px 20px; }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(400px, 100%), 1fr)); gap: 16px 32px; align-items: start; }
figure { margin: 0; }
figcaption { margin-top: 8px; }
figure svg { width: 100%; height: auto; --plot-background: var(--card) !important; }
.key { color: var(--accent); font-weight: 600; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 4px 16px; margin: 0; align-items: baseline; font-size: 14px; }
dd { margin: 0; }
.lead { margin: 0; font-size: 17px; }
.lead + .note { margin-top: 4px; }
.words { display: block; columns: 400px; column-gap: 32px; }
.words div { break-inside: avoid; padding: 6px 0; border-top: 1px solid var(--line); }
.words dt { color: inherit; font-weight: 600; }
.words bdi { display: inline-block; margin-top: 3px; padding: 0 6px; border-radius: 4px; background: var(--page); font-size: 13px; }
.scroll { overflow: auto; max-height: 80vh; }
table { width: 100%; border-collapse: collapse; font-size: 14px; }
th { position: sticky; top: 0; background: var(--card); }
th, td { padding: 7px 14px 7px 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
td p { margin: 0 0 4px; }
td small { display: block; }
.figures { margin-bottom: 20px; white-space: nowrap; font-variant-numeric: tabular-nums; }
.figures :is(th, td):not(:first-child) { text-align: right; }
#escalations { table-layout: fixed; min-width: 640px; }
#escalations th:first-child, #escalations th:last-child { width: 15%; }
#escalations th:nth-child(3) { width: 28%; }
.text { white-space: pre-wrap; }
.allow { color: var(--allow); } .warn { color: var(--warn); } .ask { color: var(--ask); } .deny { color: var(--deny); }
input { width: min(360px, 70%); margin-right: 8px; padding: 7px 10px; border: 1px solid var(--quiet); border-radius: 6px; background: var(--page); color: inherit; font: inherit; }
@media print { .scroll { max-height: none; } .search { display: none; } }
`
