@import gg.jte.Content
@import gradekit.cli.course.History
@import gradekit.cli.review.PageFrame
@import gradekit.cli.review.StudentPage
@param PageFrame frame
@param String title
@param Content body
@param Content links = null
@param StudentPage page = null
!{PageFrame.Notice notice = frame.notice();}
@template.page(title = title + ": review", served = true, body = @`
<link rel="stylesheet" href="codemirror.css">
<link rel="stylesheet" href="review.css">
<div id="desk" data-after="${frame.staff().history().changes().size()}" data-submission="${page == null ? null : page.student().submission()}" data-shown="${page == null ? null : "keys " + page.shownKeys()}">
<nav>
<a id="to-queue" href="${frame.link("queue", "")}">Queue <kbd>q</kbd></a>
@if(links != null)
${links}
@endif
<a href="${frame.link("comments", "")}">Comments</a>
<a href="${frame.link("history", "")}">History</a>
<button id="to-keys" class="small" type="button">Keys <kbd>?</kbd></button>
<span class="grow"></span>
@if(frame.lastChange().isPresent())
!{History.Change last = frame.lastChange().get();}
<form id="last" method="post"><input type="hidden" name="change" value="${last.id()}">
<button id="${last.isUndo() ? "redo" : "undo"}" class="small" name="do" value="REVERSE">${last.opposite()} <bdi>${last.what()}</bdi> <kbd>${last.isUndo() ? "y" : "u"}</kbd></button></form>
@endif
<label>Marking as <input id="grader" size="10" value="${notice.form().grader()}" placeholder="your name" autocomplete="off" required></label>
</nav>
@if(!frame.warning().isEmpty())
<p class="notice refused" role="alert">${frame.warning()}</p>
@endif
<div id="notice" class="notice ${notice.refused() ? "refused" : "saved"}" role="alert" hidden="${notice.text().isEmpty()}">${notice.text()}
@if(notice.conflict() != null)
<form id="conflict" method="post">
@for(String name : notice.form().fields().keySet().stream().filter(field -> !field.equals("agreed")).toList())
<input type="hidden" name="${name}" value="${notice.form().get(name)}">
@endfor
<table class="edit">
@for(String theirs : notice.conflict().theirs())
<tr><th scope="row">Theirs</th><td>${theirs}</td></tr>
@endfor
<tr><th scope="row">Yours</th><td>${notice.conflict().mine()}</td></tr>
</table>
<p><button name="agreed" value="${notice.conflict().agreed()}">${notice.conflict().overrule()}</button>
<button id="drop" type="button">Keep theirs, and drop mine</button></p>
</form>
@endif
</div>
${body}
<footer id="status" class="soft" role="status"></footer>
</div>
<dialog id="keys"><h2>Keys</h2><table></table><p class="soft">They work when no field has the cursor. Esc leaves a field.</p></dialog>
<script src="codemirror.js"></script>
<script src="clike.js"></script>
<script src="runmode.js"></script>
<script src="review.js"></script>
`)
