@import gradekit.cli.review.StudentPage
@param StudentPage page
<form class="fields" method="post" action="time?${page.frame().query()}">
<input type="hidden" name="version" value="${page.version()}">
<label>Due <input name="due" size="16" placeholder="2027-03-08 23:59" data-key="x"></label>
<label>Handed in <input name="handed-in" size="16" placeholder="2027-03-08 17:30"></label>
<input class="grow" name="reason" placeholder="Reason" aria-label="Reason"><button>Save</button>
</form>
