<?xml version="1.0" encoding="UTF-8"?>
<!-- The kit, to be installed once. It has no pom.xml at its top, so grade.sh builds nothing. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>distribution</id>
  <formats>
    <format>zip</format>
  </formats>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}/lib</directory>
      <outputDirectory>lib</outputDirectory>
      <!-- The tests leave their archives of classes here. -->
      <excludes>
        <exclude>*.jsa</exclude>
      </excludes>
    </fileSet>
    <fileSet>
      <directory>${project.basedir}/../..</directory>
      <outputDirectory>.</outputDirectory>
      <useDefaultExcludes>false</useDefaultExcludes>
      <includes>
        <include>README.md</include>
        <include>docs/**</include>
        <include>starter/pom.xml</include>
        <include>starter/src/**</include>
        <include>solution/src/**</include>
        <include>tests/rubric.toml</include>
        <include>tests/src/test/**</include>
        <include>tests/data/**</include>
        <include>tests/samples/**</include>
      </includes>
    </fileSet>
  </fileSets>
  <files>
    <file>
      <source>${project.basedir}/../../grade.sh</source>
      <fileMode>0755</fileMode>
    </file>
  </files>
</assembly>
