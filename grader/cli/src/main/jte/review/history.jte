@import gradekit.cli.course.History
@import gradekit.cli.review.PageFrame
@param PageFrame frame
@template.review.frame(frame = frame, title = "History", body = @`
<div id="list" class="pane"><div class="list">
<h1>History</h1>
<p>${frame.latestChanges().isEmpty() ? "Nothing has been saved on a review page yet." : "These are the latest changes on all review pages for this folder."}</p>
<table id="history">
@for(History.Change past : frame.latestChanges())
<tr><td class="number narrow">${PageFrame.timeOf(past)}</td><td><bdi>${past.grader()}</bdi></td>
<td>${past.describe()}
@for(String row : PageFrame.rowsOf(past))
<div class="soft">${row}</div>
@endfor
</td>
<td class="number">
@if(frame.staff().history().isReversible(past))
<form id="past-${past.id()}" method="post"><input type="hidden" name="change" value="${past.id()}"><button class="small" name="do" value="REVERSE">${past.opposite()}</button></form>
@endif
</td></tr>
@endfor
</table>
</div></div>
`)
