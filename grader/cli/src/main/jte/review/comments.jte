@import gradekit.cli.review.PageFrame
@import gradekit.cli.review.SharedComment
@import gradekit.cli.score.Student
@param PageFrame frame
@template.review.frame(frame = frame, title = "Comments", body = @`
<div id="list" class="pane"><div class="list">
<h1>Comments</h1>
<p>${frame.comments().isEmpty() ? "Nobody has made a comment yet." : "A change here is made for every student who has the comment."}</p>
@for(SharedComment comment : frame.comments().keySet())
!{int count = frame.studentsWith(comment).size();}
<form id="all-${comment.key()}" class="card" method="post"><input type="hidden" name="comment" value="${comment.key()}">
<div class="fields">
@template.review.deduction(frame = frame, comment = comment)
<button name="do" value="CHANGE_FOR_EVERYONE">Change for ${count} ${count == 1 ? "student" : "students"}</button>
</div>
<p class="fields soft">
@for(Student student : frame.studentsWith(comment))
<a href="${frame.link("student", student.id())}"><bdi>${student.name()}</bdi></a>
@endfor
</p>
</form>
@endfor
</div></div>
`)
