@import gradekit.cli.similar.ClassComparison
@import gradekit.cli.similar.Pair
@import java.util.List
@param ClassComparison comparison
@template.page(title = comparison.title() + ": similar code", body = @`
@template.similar.style()
<p class="soft">For staff only</p>
<h1>${comparison.title()}: similar code</h1>
<p class="first">This is evidence for a person, and no verdict. Short exercises look alike by nature, so open a pair and read both programs. It changes no score. The <a href="#method">method</a> is at the end.</p>
@if(!comparison.remarks().isEmpty())
<details open="${comparison.remarks().size() <= 10}">
<summary>Notes on the submissions (${comparison.remarks().size()})</summary>
<ul>
@for(String remark : comparison.remarks())
<li>${remark}</li>
@endfor
</ul>
</details>
@endif
@if(comparison.pairs().isEmpty())
<h2>No pair shares any rare code</h2>
@endif
@for(boolean same : List.of(true, false))
!{List<Pair> listed = comparison.listed().stream().filter(pair -> pair.isSame() == same).toList();}
@if(!listed.isEmpty())
<h2>${same ? "Pairs with a file that is the same but for names and layout" : "Pairs that share rare code"}</h2>
@if(listed.size() < comparison.pairsWhere(same).size())
<p class="soft">These are the first ${listed.size()} of ${comparison.pairsWhere(same).size()}. The others are in similar.csv.</p>
@endif
<table class="pairs">
<thead><tr><th class="number narrow">Rank</th><th>Pair</th><th>What they share</th></tr></thead>
<tbody>
@for(Pair pair : listed)
!{var lines = pair.lines();}
<tr>
<td class="number">${comparison.rankOf(pair)}</td>
<td><a href="${pair.page()}"><bdi>${pair.names()}</bdi></a>@if(!pair.finding().isEmpty())<br><strong>${pair.finding()}</strong>@endif</td>
<td>${lines.sentence()}.@template.similar.bar(lines = lines)</td>
</tr>
@endfor
</tbody>
</table>
@endif
@endfor
<h2 id="method">Method</h2>
@template.similar.method(comparison = comparison)
<p>Pairs are ranked by how much rare code they share, over all exercises. That is measured in words and symbols, so a long line weighs more than a short one. A program that is nearly all in the solution, or in another answer from outside the class, weighs in full even if it is common. The lines are those of the student in whose work the greater share matches. Declared partners are left out.</p>
`)
