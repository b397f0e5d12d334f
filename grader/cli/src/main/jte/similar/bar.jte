@import gradekit.cli.similar.LineCount
@param LineCount lines
<span class="share" aria-hidden="true"><i class="rare" style="flex-grow: ${lines.rare()}"></i><i class="common" style="flex-grow: ${lines.matching() - lines.rare()}"></i><i style="flex-grow: ${lines.written() - lines.matching()}"></i></span>
