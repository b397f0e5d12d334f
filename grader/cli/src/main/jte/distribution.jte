@import java.util.Arrays
@param int[] counts
!{int most = Math.max(1, Arrays.stream(counts).max().orElse(0));}
<svg class="chart" role="img" aria-label="Students in each tenth of the scale, lowest first: ${Arrays.toString(counts)}" width="540" height="175" viewBox="0 0 540 175">
@for(int band = 0; band < counts.length; band++)
!{int height = counts[band] == 0 ? 1 : Math.max(3, 120 * counts[band] / most);}
<rect class="${counts[band] == 0 ? "track" : "bar"}" x="${22 + band * 50}" y="${145 - height}" width="46" height="${height}"></rect>
@if(counts[band] > 0)
<text x="${45 + band * 50}" y="${133 - height}">${counts[band]}</text>
@endif
@endfor
@for(int band = 0; band <= counts.length; band++)
<text class="label" x="${20 + band * 50}" y="160">${band * 10}</text>
@endfor
</svg>
