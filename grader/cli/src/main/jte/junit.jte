@import gradekit.cli.report.JUnitXml
@import java.util.List
@import java.util.Map
@param Map<String, List<JUnitXml.Case>> students
<testsuites>
@for(String student : students.keySet())
<testsuite name="${student}" tests="${students.get(student).size()}">
@for(JUnitXml.Case it : students.get(student))
<testcase classname="${student}" name="${it.name()}">$unsafe{"<" + it.element() + ">"}${it.body()}$unsafe{"</" + it.element() + ">"}</testcase>
@endfor
</testsuite>
@endfor
</testsuites>
