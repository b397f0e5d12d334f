@import gradekit.cli.review.StudentPage
@param StudentPage page
@if(!page.rows().isEmpty() || page.isReplaced())
<h2>Decisions</h2>
@endif
<div id="decisions">
@for(StudentPage.Row row : page.rows())
<div class="decision">
<details id="row-${row.key()}">
<summary>${row.text()}@if(row.stale()) <span class="tag">older work</span>@endif</summary>
<form id="change-${row.key()}" class="fields" method="post"><input type="hidden" name="row" value="${row.key()}">
@if(row.comment() == null)
<input class="grow" name="reason" value="${row.reason()}" placeholder="Reason, for the student" aria-label="Reason" autocomplete="off">
<button name="do" value="CHANGE">Save</button>
@else
!{int count = page.frame().studentsWith(row.comment()).size();}
<input type="hidden" name="comment" value="${row.comment().key()}">
@template.review.deduction(frame = page.frame(), comment = row.comment())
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
