@import gradekit.cli.similar.ClassComparison
@param ClassComparison comparison
!{int[] closest = comparison.closest();}
<p>The programs were compared as rows of words and symbols, without regard to names, the wording of strings, comments, layout or the order of methods, and a match is one or more whole statements, with at least ${ClassComparison.SHORTEST_MATCH} words and symbols. Only lines of code that are not from the starter are counted, and a line matches if most of it does.</p>
<p>${comparison.aboutRarity()}
@if(closest.length >= 10)
For scale, take the rare lines that each student shares with their closest match: half of the class has at most ${closest[(closest.length - 1) / 2]}, and nine in ten have at most ${closest[(9 * closest.length - 1) / 10]}.
@endif
</p>
