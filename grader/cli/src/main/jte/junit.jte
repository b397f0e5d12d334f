@import gradekit.cli.report.JUnitXml
@import java.util.List
@import java.util.Map
@param Map<String, List<JUnitXml.Case>> students
<testsuites>
@for(String student : students.keySet())
<testsuite name="${student}" tests="${students.get(student).size()}">
@for(JUnitXml.Case test : students.get(student))
<testcase classname="${student}" name="${test.name()}">$unsafe{"<" + test.element() + ">"}${test.body()}$unsafe{"</" + test.element() + ">"}</testcase>
@endfor
</testsuite>
@endfor
</testsuites>
