@import gradekit.cli.review.StudentPage
@import java.util.List
@param String id
@param List<StudentPage.Mark> criteria
@param boolean asked
<form id="${id}" method="post">
<table>
@for(StudentPage.Mark mark : criteria)
<tr><td><label for="${id}:${mark.id()}">${mark.title()}</label></td>
<td class="number"><input class="points" id="${id}:${mark.id()}" name="points:${mark.id()}" value="${asked ? mark.points() : ""}" placeholder="${mark.unmarked() ? "" : mark.points()}" inputmode="decimal" autocomplete="off"></td><td class="number narrow">/ ${mark.max()}</td></tr>
@endfor
</table>
<div class="fields"><input class="grow" name="reason" placeholder="Reason, for the student" aria-label="Reason" autocomplete="off">
@if(asked)
<button class="main accept" name="do" value="POINTS">Accept these points <kbd>a</kbd></button>
<button class="full" name="do" value="ALL_POINTS">All points <kbd>f</kbd></button>
<span class="soft"><kbd>p</kbd> to type</span>
@else
<button name="do" value="POINTS">Save what I typed</button>
@endif
</div>
</form>
