@import gradekit.cli.review.StudentPage
@import gradekit.cli.score.GradedFile
@import java.util.List
@import java.util.Map
@param StudentPage page
<p class="soft">Click a line to comment on it, or move with <kbd>&darr;</kbd> <kbd>&uarr;</kbd> and press <kbd>c</kbd>.</p>
@for(GradedFile file : page.files())
!{List<String> lines = file.text().lines().toList();}
!{Map<Integer, String> marks = page.report().listing().marks(file);}
<h2>${file.path()}</h2>
<details>
<summary>Fix this file, and grade it again <kbd>e</kbd></summary>
<form method="post" action="fix?${page.frame().query()}">
<input type="hidden" name="version" value="${page.version()}"><input type="hidden" name="file" value="${file.path()}">
<textarea name="text" spellcheck="false" data-key="e" aria-label="${file.path()}">${"\n" + file.text()}</textarea>
<p><button class="main">Save and grade</button> <span class="soft">The student's report will show what you changed.</span></p>
</form>
</details>
<pre class="source" data-file="${file.path()}">@for(int n : page.report().listing().linesWorthShowing(file))<span data-n="${n}" id="${page.report().listing().anchor(file.path(), n)}" class="${marks.containsKey(n) ? "marked" : null}">${lines.get(n - 1)}</span>@if(marks.containsKey(n))<span class="why">&#9650; ${marks.get(n)}</span>@endif@for(String comment : page.report().listing().comments(file, n))<span class="comment">${comment}</span>@endfor@endfor</pre>
@endfor
<form id="comment" class="card" method="post" action="comment?${page.frame().query()}">
<input type="hidden" name="version" value="${page.version()}"><input type="hidden" name="file"><input type="hidden" name="line">
<div class="fields">
<input class="grow" name="reason" placeholder="Comment" aria-label="Comment" autocomplete="off" data-key="c" required>
<label>Take off <input class="points" name="off" inputmode="decimal" placeholder="0" pattern=" *-?[0-9]*[.,]?[0-9]* *" title="A number of points, such as 1.5"></label>
<label>from <select name="criterion">
@for(StudentPage.Mark mark : page.deductible())
<option value="${mark.id()}">${mark.title()}</option>
@endfor
</select></label>
<button class="main">Save</button>
</div>
<div class="fields" id="used">
@for(StudentPage.Used used : page.usedComments())
<button type="button" class="small" data-reason="${used.reason()}" data-off="${used.off()}" data-criterion="${used.criterion()}">${used.reason()}${used.off().isEmpty() ? "" : " (-" + used.off() + ")"}</button>
@endfor
</div>
</form>
<script>
const form = document.getElementById("comment"), pane = document.getElementById("code");
const lines = [...pane.querySelectorAll("[data-n]")];
let chosen = null;
function choose(line) {
  chosen?.classList.remove("chosen");
  chosen = line;
  line.classList.add("chosen");
  line.after(form);
  form.elements.file.value = line.parentElement.dataset.file;
  form.elements.line.value = line.dataset.n;
  form.scrollIntoView({block: "nearest"});
  // The key e opens the file that this line is in.
  pane.querySelectorAll("textarea").forEach(it => it.dataset.key = it.form.elements.file.value === form.elements.file.value ? "e" : "");
}
lines.forEach(line => line.addEventListener("click", () => {
  if (getSelection().isCollapsed) { choose(line); form.elements.reason.focus(); }
}));
document.addEventListener("keydown", event => {
  const step = {ArrowDown: 1, ArrowUp: -1}[event.key], next = step && lines[lines.indexOf(chosen) + step];
  if (next && !event.target.matches("input, textarea, select")) { event.preventDefault(); choose(next); }
});
// Typing narrows the comments that were used before.
const used = [...form.querySelectorAll("#used button")];
function offer() {
  const fitting = used.filter(it => it.dataset.reason.toLowerCase().includes(form.elements.reason.value.toLowerCase()));
  used.forEach(it => it.hidden = !fitting.slice(0, 12).includes(it));
}
form.elements.reason.addEventListener("input", offer);
offer();
used.forEach(button => button.addEventListener("click", () => {
  for (const name of ["reason", "off", "criterion"]) form.elements[name].value = button.dataset[name];
  form.requestSubmit();
}));
// A save loads the page again, and should not lose the reader's place.
const place = "place " + new URLSearchParams(location.search).get("id");
const [scrolled, lineId] = JSON.parse(sessionStorage.getItem(place)) ?? [0, ""];
lines.filter(it => it.id === lineId).forEach(choose);
pane.scrollTop = scrolled;
addEventListener("pagehide", () => sessionStorage.setItem(place, JSON.stringify([pane.scrollTop, chosen?.id])));
</script>
