@import gg.jte.Content
@import gradekit.cli.review.Frame
@param Frame frame
@param String title
@param Content links
@param Content body
@template.page(title = title, body = @`
<style>
main { max-width: none; padding: 0; }
nav { display: flex; flex-wrap: wrap; gap: .4rem 1.1rem; align-items: center; padding: .5rem 1rem; border-bottom: 1px solid var(--rule); background: var(--wash); }
nav form:first-of-type { margin-left: auto; }
kbd { border-color: var(--rule); color: var(--soft); font-size: .75rem; }
button, select, textarea { padding: .3rem .6rem; border: 1px solid var(--soft); border-radius: .3rem; background: #fff; color: inherit; font: inherit; max-width: 100%; }
button { cursor: pointer; }
button.main { border-color: var(--accent); background: var(--accent); color: #fff; }
button.small { padding: 0 .45rem; border-color: var(--rule); font-size: .85rem; }
.fields { display: flex; flex-wrap: wrap; gap: .4rem .6rem; align-items: center; margin: .5rem 0; }
.grow { flex: 1 1 12rem; }
.points { width: 4.5rem; text-align: right; }
.notice { margin: 0; padding: .6rem 1rem; border-bottom: 1px solid var(--rule); background: #fdf0d5; }
.queue { max-width: 72rem; margin: 0 auto; padding: 1rem 1rem 4rem; }
.desk { display: flex; flex-direction: column; height: 100vh; }
.panes { display: grid; grid-template-columns: minmax(0, 6fr) minmax(0, 5fr); flex: 1; min-height: 0; }
.panes > div { padding: .3rem 1rem 3rem; overflow-y: auto; }
.panes > div + div { border-left: 1px solid var(--rule); }
.panes h1 { margin: .6rem 0 0; font-size: 1.5rem; }
.panes h2 { margin-top: 1.4rem; font-size: 1.05rem; }
.panes td { vertical-align: middle; }
.open { margin: .7rem 0; padding: .3rem .9rem; border-color: var(--open); }
.source > [data-n] { cursor: pointer; }
.source > [data-n]:hover, .source > .chosen { background: #dce8fb; }
#comment { position: sticky; left: .8rem; margin: .3rem .8rem; padding: .2rem .7rem; background: #fff; font: 15px/1.4 system-ui, sans-serif; white-space: normal; }
textarea { width: 100%; height: 28rem; font: .875rem/1.45 ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; white-space: pre; tab-size: 4; }
@media (max-width: 56rem) { .desk { height: auto; } .panes { display: block; } }
</style>
<div class="desk">
<nav>
${links}
@if(!frame.lastChange().isEmpty())
<form method="post" action="undo?${frame.query()}"><button class="small" data-key="u">Undo ${frame.lastChange()} <kbd>u</kbd></button></form>
@endif
<form id="name" action="queue?${frame.query()}"><label>Marking as <input name="grader" size="10" value="${frame.grader()}" required></label> <button class="small">Change</button></form>
</nav>
@if(!frame.notice().isEmpty())
<form class="notice" role="alert" method="post" action="${frame.retryAction()}?${frame.query()}">${frame.notice()}
@if(!frame.retry().isEmpty())
@for(String name : frame.retry().keySet())
<input type="hidden" name="${name}" value="${frame.retry().get(name)}">
@endfor
<button name="force" value="yes">Save mine anyway</button>
@endif
</form>
@endif
${body}
</div>
<script>
// A cookie outlives the server and its port, and belongs to the person at this browser.
document.getElementById("name").addEventListener("submit", event => {
  event.preventDefault();
  document.cookie = "gradekit-grader=" + encodeURIComponent(event.target.elements.grader.value) + "; path=/; max-age=31536000; samesite=strict";
  location.assign(event.target.action);
});
document.addEventListener("keydown", event => {
  if (event.key === "Escape") document.activeElement.blur();
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, textarea, select")) return;
  const target = [...document.querySelectorAll("[data-key]")].find(it => it.dataset.key === event.key);
  if (target) {
    event.preventDefault();
    if (target.closest("details")) target.closest("details").open = true;
    if (target.matches("a, button")) target.click();
    else { target.focus(); if (target.matches("input")) target.select(); }
  }
});
</script>
`)
