@import gradekit.cli.review.ReviewQueue
@import gradekit.cli.score.Points
@param ReviewQueue queue
@template.review.frame(frame = queue.frame(), title = queue.frame().run().rubric().title(), body = @`
<div id="list" class="pane"><div class="list">
<h1>${queue.headline()}</h1>
<p>${queue.frame().run().rubric().title()}. ${queue.tally()}</p>
<form class="fields" action="queue">
<label>Show <select name="show">
@for(ReviewQueue.Show show : ReviewQueue.Show.values())
<option value="${show.name()}" selected="${show == queue.show()}">${show.label}</option>
@endfor
</select></label>
<label>Filter <input id="find" type="search" name="find" value="${queue.frame().query().get("find")}" placeholder="name or cause"></label>
@if(!queue.sections().isEmpty())
<label>Section <select name="section"><option value="">all</option>
@for(String section : queue.sections())
<option selected="${section.equals(queue.frame().query().get("section"))}">${section}</option>
@endfor
</select></label>
@endif
<label>Part <input class="points" type="number" name="part" min="1" value="${queue.part()}"></label>
<label>of <input class="points" type="number" name="of" min="1" value="${queue.parts()}"></label>
<button>Apply</button>
@if(!queue.entries().isEmpty())
<a id="next" href="${queue.frame().link("student", queue.entries().get(0).student().id())}">Start <kbd>j</kbd></a>
@endif
</form>
<table id="queue">
@for(ReviewQueue.Entry entry : queue.entries())
<tr>
<td><a href="${queue.frame().link("student", entry.student().id())}"><bdi>${entry.student().student().name()}</bdi></a></td>
<td class="narrow"><span class="tag" data-is="${entry.student().status().toString()}">${entry.student().status().toString()}</span></td>
<td>${entry.cause()}</td>
<td class="number">${entry.student().score() == null ? Points.text(entry.student().undecided()) + " open" : Points.outOf(entry.student().score(), entry.student().max())}</td>
</tr>
@endfor
</table>
</div></div>
`)
