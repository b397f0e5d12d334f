package gradekit.cli.report;

import gradekit.cli.result.CriterionScore;
import gradekit.cli.result.Grade;
import gradekit.cli.result.Status;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A JUnit XML report with a test case for each criterion. GitLab shows only a case's body, so the points go there. */
public final class JUnitXml {

    private final Map<String, List<Case>> students = new ConcurrentSkipListMap<>();

    private record Case(String name, String element, String body) {}

    public void add(Grade grade) {
        students.put(
                grade.student().id(),
                grade.criteria().stream().map(criterion -> of(grade, criterion)).toList());
    }

    public String text() throws IOException {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("testsuites");
            for (Map.Entry<String, List<Case>> student : students.entrySet()) {
                xml.writeStartElement("testsuite");
                xml.writeAttribute("name", student.getKey());
                xml.writeAttribute("tests", String.valueOf(student.getValue().size()));
                for (Case it : student.getValue()) {
                    write(xml, student.getKey(), it);
                }
                xml.writeEndElement();
            }
            xml.writeEndDocument();
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
        return Plain.text(text + "\n");
    }

    private static void write(XMLStreamWriter xml, String student, Case it) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", student);
        xml.writeAttribute("name", it.name);
        xml.writeStartElement(it.element);
        // GitLab would take this for a file to attach.
        xml.writeCharacters(it.body.replace("[[ATTACHMENT", "[ [ATTACHMENT"));
        xml.writeEndElement();
        xml.writeEndElement();
    }

    private static Case of(Grade grade, CriterionScore criterion) {
        String name = criterion.id() + ": " + criterion.title();
        String body = (Pages.points(criterion) + "\n\n" + TextReport.of(grade, criterion)).strip();
        if (grade.status() == Status.MISSING) {
            return new Case(name, "failure", "Nothing was handed in.");
        }
        return switch (criterion.standing()) {
            case PASSED -> new Case(name, "system-out", body);
            case REVIEW -> new Case(name, "skipped", "Awaiting staff. " + grade.refusal() + "\n" + body);
            case NOT_GRADED -> new Case(name, "error", body);
            case PARTLY, FAILED, TO_DO -> new Case(name, "failure", body);
        };
    }
}
