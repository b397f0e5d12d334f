<?xml version="1.0" encoding="UTF-8"?>
<ruleset name="beginner" xmlns="http://pmd.sourceforge.net/ruleset/2.0.0">
  <description>Rules for a first course. Names may use the letters of any language.</description>

  <rule ref="category/java/codestyle.xml/ClassNamingConventions"
        message="The name of a class starts with a capital letter and has no underscore, as in WordList.">
    <properties>
      <property name="classPattern" value="[\p{Lu}\p{Lo}][\p{L}\p{N}]*"/>
      <property name="abstractClassPattern" value="[\p{Lu}\p{Lo}][\p{L}\p{N}]*"/>
      <property name="interfacePattern" value="[\p{Lu}\p{Lo}][\p{L}\p{N}]*"/>
      <property name="enumPattern" value="[\p{Lu}\p{Lo}][\p{L}\p{N}]*"/>
      <property name="annotationPattern" value="[\p{Lu}\p{Lo}][\p{L}\p{N}]*"/>
      <property name="utilityClassPattern" value="[\p{Lu}\p{Lo}][\p{L}\p{N}]*"/>
    </properties>
  </rule>

  <rule ref="category/java/codestyle.xml/MethodNamingConventions"
        message="The name of a method starts with a small letter and has no underscore, as in findWord.">
    <properties>
      <property name="methodPattern" value="[\p{Ll}\p{Lo}][\p{L}\p{N}]*"/>
      <property name="staticPattern" value="[\p{Ll}\p{Lo}][\p{L}\p{N}]*"/>
    </properties>
  </rule>

  <rule ref="category/java/codestyle.xml/FieldNamingConventions"
        message="A field is named like wordCount, and a final one may also be named like MAX_SIZE.">
    <properties>
      <property name="publicConstantPattern" value="[\p{Ll}\p{Lo}][\p{L}\p{N}]*|[\p{Lu}\p{Lo}][\p{Lu}\p{Lo}\p{N}_]*"/>
      <property name="constantPattern" value="[\p{Ll}\p{Lo}][\p{L}\p{N}]*|[\p{Lu}\p{Lo}][\p{Lu}\p{Lo}\p{N}_]*"/>
      <property name="enumConstantPattern" value="[\p{Lu}\p{Lo}][\p{L}\p{N}]*|[\p{Lu}\p{Lo}][\p{Lu}\p{Lo}\p{N}_]*"/>
      <property name="finalFieldPattern" value="[\p{Ll}\p{Lo}][\p{L}\p{N}]*|[\p{Lu}\p{Lo}][\p{Lu}\p{Lo}\p{N}_]*"/>
      <property name="staticFieldPattern" value="[\p{Ll}\p{Lo}][\p{L}\p{N}]*"/>
      <property name="defaultFieldPattern" value="[\p{Ll}\p{Lo}][\p{L}\p{N}]*"/>
    </properties>
  </rule>

  <rule ref="category/java/codestyle.xml/LocalVariableNamingConventions"
        message="A variable is named like wordCount, and a final one may also be named like MAX_SIZE.">
    <properties>
      <property name="localVarPattern" value="[\p{Ll}\p{Lo}][\p{L}\p{N}]*"/>
      <property name="finalVarPattern" value="[\p{Ll}\p{Lo}][\p{L}\p{N}]*|[\p{Lu}\p{Lo}][\p{Lu}\p{Lo}\p{N}_]*"/>
      <property name="catchParameterPattern" value="[\p{Ll}\p{Lo}][\p{L}\p{N}]*"/>
    </properties>
  </rule>

  <rule ref="category/java/codestyle.xml/FormalParameterNamingConventions"
        message="The name of a parameter starts with a small letter and has no underscore, as in newWord.">
    <properties>
      <property name="methodParameterPattern" value="[\p{Ll}\p{Lo}][\p{L}\p{N}]*"/>
      <property name="finalMethodParameterPattern" value="[\p{Ll}\p{Lo}][\p{L}\p{N}]*"/>
      <property name="lambdaParameterPattern" value="[\p{Ll}\p{Lo}][\p{L}\p{N}]*"/>
      <property name="explicitLambdaParameterPattern" value="[\p{Ll}\p{Lo}][\p{L}\p{N}]*"/>
    </properties>
  </rule>

  <rule ref="category/java/bestpractices.xml/UnusedLocalVariable"
        message="A variable whose value is never used should be removed.">
    <properties>
      <property name="violationSuppressXPath" value=".[../../parent::ForeachStatement]"/>
    </properties>
  </rule>

  <rule ref="category/java/bestpractices.xml/UnusedPrivateField"
        message="A private field whose value is never used should be removed."/>

  <rule ref="category/java/bestpractices.xml/UnusedPrivateMethod"
        message="A private method that is never called should be removed."/>

  <rule ref="category/java/codestyle.xml/EmptyControlStatement"
        message="An if, an else or a loop needs something to do, or a comment in its braces that says why not.">
    <properties>
      <property name="allowCommentedBlocks" value="true"/>
    </properties>
  </rule>

  <rule ref="category/java/errorprone.xml/EmptyCatchBlock"
        message="A catch block needs something to do, or a comment that says why not.">
    <properties>
      <property name="allowCommentedBlocks" value="true"/>
    </properties>
  </rule>

  <rule ref="category/java/errorprone.xml/UseEqualsToCompareStrings"
        message="Strings are compared with equals, since == only asks whether they are the same object."/>

  <rule ref="category/java/design.xml/NcssCount"
        message="A method of 40 statements or more should be split into smaller ones.">
    <properties>
      <property name="methodReportLevel" value="41"/>
      <property name="classReportLevel" value="1000000"/>
    </properties>
  </rule>
</ruleset>
