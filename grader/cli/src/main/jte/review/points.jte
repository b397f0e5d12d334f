@import gradekit.cli.review.StudentPage
@import java.util.List
@param StudentPage page
@param List<StudentPage.Mark> criteria
@param String label
@param String key
<form method="post" action="points?${page.frame().query()}">
<input type="hidden" name="version" value="${page.version()}">
<input type="hidden" name="accept" value="${key.isEmpty() ? "" : "yes"}">
<table>
@for(StudentPage.Mark mark : criteria)
!{String shown = key.isEmpty() && mark.unmarked() ? "" : mark.points();}
<tr><td><label for="${key}${mark.id()}">${mark.title()}</label></td>
<td class="number"><input type="hidden" name="was:${mark.id()}" value="${shown}"><input class="points" id="${key}${mark.id()}" name="points:${mark.id()}" value="${shown}" inputmode="decimal" data-key="${key.isEmpty() ? "p" : "s"}" required="${!shown.isEmpty()}"></td><td class="number narrow">/ ${mark.max()}</td></tr>
@endfor
</table>
<div class="fields"><input class="grow" name="reason" placeholder="Reason, for the student" aria-label="Reason">
@if(key.isEmpty())
<button>${label}</button>
@else
<button class="main" data-key="${key}">${label} <kbd>${key}</kbd></button>
<button name="full" value="yes" data-key="f">All points <kbd>f</kbd></button>
<span class="soft"><kbd>s</kbd> to type</span>
@endif
</div>
</form>
