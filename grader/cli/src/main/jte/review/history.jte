@import gradekit.cli.review.PageFrame
@param PageFrame frame
@template.review.frame(frame = frame, title = "History", body = @`
<div id="list" class="pane"><div class="list">
<h1>History</h1>
<p>${frame.historyLength() == 0 ? "Nothing has been saved on a review page yet." : "These are the latest changes on all review pages for this folder."}</p>
<table id="history">
@for(PageFrame.Past past : frame.history())
<tr><td class="number narrow">${past.time()}</td><td><bdi>${past.grader()}</bdi></td>
<td>${past.text()}
@for(String row : past.rows())
<div class="soft">${row}</div>
@endfor
</td>
<td class="number">
@if(!past.button().isEmpty())
<form id="past-${past.id()}" method="post"><input type="hidden" name="change" value="${past.id()}"><button class="small" name="do" value="REVERSE">${past.button()}</button></form>
@endif
</td></tr>
@endfor
</table>
</div></div>
`)
