@import gradekit.cli.course.SavedRow
@import gradekit.cli.review.SharedComment
@import gradekit.cli.review.StudentPage
@param StudentPage page
@if(!page.student().rows().isEmpty() || page.isReplaced())
<h2>Decisions</h2>
@endif
<div id="decisions">
@for(SavedRow row : page.student().rows())
!{SharedComment comment = page.commentOf(row);}
<div class="decision">
<details id="row-${row.key()}">
<summary>${row.text()}@if(page.student().isStale(row)) <span class="tag">older work</span>@endif</summary>
<form id="change-${row.key()}" class="fields" method="post"><input type="hidden" name="row" value="${row.key()}">
@if(comment == null)
<input class="grow" name="reason" value="${row.first().reason()}" placeholder="Reason, for the student" aria-label="Reason" autocomplete="off">
<button name="do" value="CHANGE">Save</button>
@else
!{int count = page.frame().studentsWith(comment).size();}
<input type="hidden" name="comment" value="${comment.key()}">
@template.review.deduction(frame = page.frame(), comment = comment)
<button name="do" value="CHANGE">${count > 1 ? "Change it here" : "Save"}</button>
@if(count > 1)
<button name="do" value="CHANGE_FOR_EVERYONE">Change it for all ${count} students</button>
@endif
@endif
</form>
</details>
<form id="remove-${row.key()}" method="post"><input type="hidden" name="row" value="${row.key()}">
<button class="small" type="button" data-opens="row-${row.key()}">Edit</button>
<button class="small" name="do" value="REMOVE">Remove</button></form>
</div>
@endfor
@if(page.isReplaced())
<div class="decision"><span>Staff's files are graded in place of the student's.</span>
<form id="remove-fix" method="post"><button class="small" name="do" value="REMOVE_FIX">Remove</button></form></div>
@endif
</div>
