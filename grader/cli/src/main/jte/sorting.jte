<script>
const table = document.getElementById("students");
const rows = Array.from(table.tBodies[0].rows);
const collator = new Intl.Collator(undefined, { numeric: true });
for (const header of table.tHead.rows[0].cells) {
  header.querySelector("button").addEventListener("click", () => {
    const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of table.tHead.rows[0].cells) other.removeAttribute("aria-sort");
    header.setAttribute("aria-sort", sign === 1 ? "ascending" : "descending");
    rows.sort((first, second) => {
      const a = first.cells[header.cellIndex], b = second.cells[header.cellIndex];
      return sign * (a.dataset.value ? a.dataset.value - b.dataset.value : collator.compare(a.textContent, b.textContent));
    });
    table.tBodies[0].replaceChildren(...rows);
  });
}
// Typing "zoe" finds "Zoë".
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const texts = new Map(rows.map((row) => [row, fold(row.textContent)]));
document.getElementById("filter").addEventListener("input", (event) => {
  const wanted = fold(event.target.value.trim());
  for (const row of rows) row.hidden = !texts.get(row).includes(wanted);
  document.getElementById("shown").textContent = rows.filter((row) => !row.hidden).length + " of " + rows.length;
});
</script>
