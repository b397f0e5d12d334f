@import gradekit.cli.review.StudentState
@import gradekit.cli.score.Points
@import java.util.List
@param String id
@param StudentState student
@param List<String> criteria
@param boolean asked
<form id="${id}" method="post">
<table>
@for(String criterion : criteria)
!{String points = Points.text(student.pointsOf(criterion));}
<tr><td><label for="${id}:${criterion}">${student.staff().run().titleOf(criterion)}</label></td>
<td class="number"><input class="points" id="${id}:${criterion}" name="points:${criterion}" value="${asked ? points : ""}" placeholder="${student.isUnmarked(criterion) ? "" : points}" inputmode="decimal" autocomplete="off"></td><td class="number narrow">/ ${Points.text(student.staff().run().maxOf(criterion))}</td></tr>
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
