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
    <!-- Only staff compare and review submissions, so PMD and the editor go into no handout and no autograder. -->
    <dependencySet>
      <outputDirectory>similar</outputDirectory>
      <outputFileNameMapping>${artifact.artifactId}.jar</outputFileNameMapping>
      <includes>
        <include>net.sourceforge.pmd:*</include>
        <include>org.webjars.npm:*</include>
        <include>org.slf4j:*</include>
        <include>org.pcollections:*</include>
      </includes>
    </dependencySet>
  </dependencySets>
</assembly>
