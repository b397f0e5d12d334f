@import gradekit.harness.outcome.Evidence
@param Evidence.Grid grid
!{boolean squares = grid.rectangular();}
!{int side = 30;}
!{int margin = squares ? 20 : 2;}
!{int columns = grid.rows().stream().mapToInt(cells -> cells.size()).max().orElse(0);}
!{int width = margin + columns * side + 2;}
!{int height = margin + grid.rows().size() * side + 2;}
<figure>
<svg role="img" aria-label="${grid.description()}" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
@for(int column = 0; squares && column < columns; column++)
<text class="label" x="${margin + column * side + side / 2}" y="9">${column}</text>
@endfor
@for(int row = 0; row < grid.rows().size(); row++)
!{int y = margin + row * side + side / 2;}
@if(squares)
<text class="label" x="9" y="${y}">${row}</text>
@endif
@for(int column = 0; column < grid.rows().get(row).size(); column++)
!{Evidence.Cell cell = grid.rows().get(row).get(column);}
!{int x = margin + column * side + (columns - grid.rows().get(row).size() + 1) * side / 2;}
@if(squares)
<rect class="${cell.mark().name()}" x="${x - 14}" y="${y - 14}" width="28" height="28" rx="3"></rect>
@else
<circle class="${cell.mark().name()}" cx="${x}" cy="${y}" r="13"></circle>
@endif
@if(!cell.text().equals("."))
<text x="${x}" y="${y}">${cell.text()}</text>
@endif
@endfor
@endfor
</svg>
<figcaption>${grid.caption()}</figcaption>
</figure>
