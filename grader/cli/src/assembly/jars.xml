<?xml version="1.0" encoding="UTF-8"?>
<!-- The grader and its libraries, in one folder. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>jars</id>
  <formats>
    <format>dir</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <dependencySets>
    <dependencySet>
      <outputFileNameMapping>${artifact.artifactId}.jar</outputFileNameMapping>
      <excludes>
        <exclude>net.sourceforge.pmd:*</exclude>
        <exclude>org.webjars.npm:*</exclude>
        <exclude>net.sf.saxon:*</exclude>
        <exclude>org.xmlresolver:*</exclude>
        <exclude>org.antlr:*</exclude>
        <exclude>org.slf4j:*</exclude>
        <exclude>org.pcollections:*</exclude>
        <exclude>com.google.*:*</exclude>
        <exclude>org.checkerframework:*</exclude>
        <exclude>com.github.oowekyala.ooxml:*</exclude>
      </excludes>
    </dependencySet>
    <!-- Only staff review submissions, so the editor goes into no handout and no autograder. -->
    <dependencySet>
      <outputDirectory>review</outputDirectory>
      <outputFileNameMapping>${artifact.artifactId}.jar</outputFileNameMapping>
      <includes>
        <include>org.webjars.npm:*</include>
      </includes>
    </dependencySet>
    <!-- PMD goes into a handout or an autograder only if that checks style. -->
    <dependencySet>
      <outputDirectory>pmd</outputDirectory>
      <outputFileNameMapping>${artifact.artifactId}.jar</outputFileNameMapping>
      <excludes>
        <exclude>org.xmlresolver:xmlresolver:jar:data</exclude>
      </excludes>
      <includes>
        <include>net.sourceforge.pmd:*</include>
        <include>net.sf.saxon:*</include>
        <include>org.xmlresolver:*</include>
        <include>com.github.oowekyala.ooxml:*</include>
        <include>org.slf4j:*</include>
        <include>org.pcollections:*</include>
      </includes>
    </dependencySet>
  </dependencySets>
</assembly>
