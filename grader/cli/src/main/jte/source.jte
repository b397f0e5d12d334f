@import gradekit.cli.report.Pages
@import gradekit.cli.report.StudentReport
@import gradekit.cli.score.GradedFile
@import java.util.List
@import java.util.Map
@import java.util.Set
@param StudentReport report
@param GradedFile file
!{Map<Integer, String> marks = report.listing().marks(file);}
!{Set<Integer> unreached = Set.copyOf(file.unreached());}
!{List<String> lines = file.text().lines().toList();}
@if(lines.isEmpty())
<p title="SHA-256 ${file.fingerprint()}">${file.path()}</p>
@else
<details open="${!marks.isEmpty() || report.listing().hasComments(file)}">
<summary title="SHA-256 ${file.fingerprint()}">${file.path()}</summary>
@if(!unreached.isEmpty())
<p class="soft">No check reached ${Pages.lines(file.unreached())}, shown in italics. That costs no points, but should that code have run?</p>
@endif
<pre class="source" tabindex="0">@for(int n : report.listing().linesWorthShowing(file))@if(marks.containsKey(n))<span data-n="${n}" class="marked" id="${report.listing().anchor(file.path(), n)}">${lines.get(n - 1)}</span><span class="why">&#9650; ${marks.get(n)}</span>@else<span data-n="${n}" class="${unreached.contains(n) ? "unreached" : null}">${lines.get(n - 1)}</span>@endif@for(String comment : report.listing().comments(file, n))<span class="comment">${comment}</span>@endfor@endfor</pre>
</details>
@endif
