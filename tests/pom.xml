<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>gradekit</groupId>
    <artifactId>gradekit</artifactId>
    <version>1.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>
  <artifactId>gradekit-suite</artifactId>

  <properties>
    <!-- The tree that the suite runs on: solution, or starter with -Dtree=starter. -->
    <tree>solution</tree>
    <argLine/>
    <!-- Beginners write in the default package and read with a plain Scanner, and a stub always throws. -->
    <errorprone.options>-Xep:DefaultPackage:OFF -Xep:DefaultCharset:OFF -Xep:DoNotCallSuggester:OFF</errorprone.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>gradekit</groupId>
      <artifactId>gradekit-harness</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-engine</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>uk.org.webcompere</groupId>
      <artifactId>system-stubs-core</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>../${tree}/src/main/java</sourceDirectory>
    <outputDirectory>${project.build.directory}/${tree}-classes</outputDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>@{argLine} -Dfile.encoding=UTF-8 -XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
          <!-- As in a worker, each check starts in a folder that holds only its exercise's data files. -->
          <workingDirectory>${project.build.directory}/scratch/work</workingDirectory>
          <systemPropertyVariables>
            <gradekit.scratch>${project.build.directory}/scratch</gradekit.scratch>
            <gradekit.rubric>${project.basedir}/rubric.toml</gradekit.rubric>
            <junit.jupiter.extensions.autodetection.enabled>true</junit.jupiter.extensions.autodetection.enabled>
            <gradekit.classes>${project.build.outputDirectory}</gradekit.classes>
            <gradekit.coverage>${project.build.directory}/jacoco.exec</gradekit.coverage>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <!-- The tests in src/trees are about the starter and the solution themselves, and grade nobody. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${project.basedir}/src/trees/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The solution goes into no jar. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>default-jar</id>
            <phase>none</phase>
          </execution>
        </executions>
      </plugin>
      <!-- The harness instruments what it loads, and the agent adds what plain tests call directly. -->
      <plugin>
        <groupId>org.jacoco</groupId>
        <artifactId>jacoco-maven-plugin</artifactId>
        <version>${jacoco.version}</version>
        <executions>
          <execution>
            <id>plain-tests</id>
            <goals>
              <goal>prepare-agent</goal>
            </goals>
            <configuration>
              <excludes>gradekit.*,suite.*,org.junit.*,org.assertj.*,org.apache.*,com.fasterxml.*,com.sun.*</excludes>
            </configuration>
          </execution>
          <execution>
            <goals>
              <goal>report</goal>
              <goal>check</goal>
            </goals>
            <configuration>
              <rules>
                <rule>
                  <element>METHOD</element>
                  <!-- The classes of which the suite must run every line and branch. Others have no gate. -->
                  <includes>
                    <include>PegJump.*</include>
                    <include>Queens.*</include>
                  </includes>
                  <!-- These answer input that the handouts rule out. The tests in trees/ cover them. -->
                  <excludes>
                    <exclude>PegJump.checkHoles(*</exclude>
                    <exclude>Queens.main(*</exclude>
                    <exclude>Queens.isUsableSize(*</exclude>
                    <exclude>Queens.askNumber(*</exclude>
                  </excludes>
                  <limits>
                    <limit>
                      <counter>LINE</counter>
                      <value>MISSEDCOUNT</value>
                      <maximum>0</maximum>
                    </limit>
                    <limit>
                      <counter>BRANCH</counter>
                      <value>MISSEDCOUNT</value>
                      <maximum>0</maximum>
                    </limit>
                  </limits>
                </rule>
                <rule>
                  <element>BUNDLE</element>
                  <limits>
                    <limit>
                      <counter>CLASS</counter>
                      <value>COVEREDCOUNT</value>
                      <minimum>1</minimum>
                    </limit>
                  </limits>
                </rule>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
