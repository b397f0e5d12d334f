@import gradekit.cli.report.ClassOverview
@import gradekit.cli.report.Pages
@import gradekit.cli.score.Summary
@import java.util.List
@param ClassOverview overview
@param List<ClassOverview.CommonMistake> all
@for(ClassOverview.CommonMistake mistake : all)
<details open="${mistake.students().size() <= 12}">
<summary><strong>${mistake.title()}</strong> (${mistake.students().size()})</summary>
@for(Summary student : mistake.students())
<a href="${Pages.link(overview.report(student))}" style="margin-left: 1rem"><bdi>${student.student().name()}</bdi></a>
@endfor
</details>
@endfor
