@import gradekit.cli.course.SavedRow
@import gradekit.cli.review.SharedComment
@import gradekit.cli.review.StudentPage
@import gradekit.cli.score.GradedFile
@import java.util.List
@import java.util.Map
@param StudentPage page
<p class="soft">Click a line to comment on it, or move with <kbd>&darr;</kbd> <kbd>&uarr;</kbd> and press <kbd>c</kbd>.</p>
@for(GradedFile file : page.files())
!{List<String> lines = file.text().lines().toList();}
!{Map<Integer, String> marks = page.report().listing().marks(file);}
!{Map<Integer, List<SavedRow>> comments = page.commentsIn(file);}
<section data-file="${file.path()}" data-first="${file.path().equals(page.firstFile()) ? "yes" : null}">
<h2>${file.path()}</h2>
<details id="editor:${file.path()}" class="editor">
<summary>${lines.isEmpty() ? "This file is missing or empty. Write it, and grade again" : "Fix this file, and grade it again"} <kbd>e</kbd></summary>
<form id="fix:${file.path()}" method="post">
<input type="hidden" name="file" value="${file.path()}"><input type="hidden" name="start" value="${file.fingerprint()}">
<textarea name="text" aria-label="${file.path()}">${"\n" + file.text()}</textarea>
<p><button class="main" name="do" value="FIX">Save and grade</button> <span class="soft">Or press Ctrl-Enter. The student's report will show what you changed.</span></p>
</form>
</details>
<pre class="source cm-s-default" hidden="${lines.isEmpty()}">@for(int n : page.linesOf(file))<span data-n="${n}" id="${page.report().listing().anchor(file.path(), n)}" class="${marks.containsKey(n) ? "marked" : null}">${lines.get(n - 1)}</span>@if(marks.containsKey(n))<span class="why">&#9650; ${marks.get(n)}</span>@endif@for(SavedRow row : comments.getOrDefault(n, List.of()))<span class="comment">${row.first().remarkWithPoints()} <button class="small" type="button" data-opens="row-${row.key()}">Edit</button></span>@endfor@endfor</pre>
</section>
@endfor
<form id="comment" class="card" method="post" hidden>
<input type="hidden" name="file"><input type="hidden" name="line">
<div class="fields">
@template.review.deduction(frame = page.frame(), comment = new SharedComment("", "", ""))
<button class="main" name="do" value="COMMENT">Save</button>
</div>
<div class="fields" id="used">
@for(SharedComment used : page.frame().comments().keySet().stream().limit(200).toList())
<button type="button" class="small" data-reason="${used.reason()}" data-off="${used.off()}" data-criterion="${used.criterion()}">${used.label()}</button>
@endfor
</div>
</form>
