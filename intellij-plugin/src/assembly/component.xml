<component xmlns="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0">
  <dependencySets>
    <!-- The platform's classes are "provided", so they are not among these. -->
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <scope>runtime</scope>
    </dependencySet>
  </dependencySets>
  <files>
    <file>
      <source>${server.module}/target/shaderlens.jar</source>
      <outputDirectory>server</outputDirectory>
    </file>
    <file>
      <source>${server.module}/src/main/launcher/jvm.options</source>
      <outputDirectory>server</outputDirectory>
    </file>
    <file>
      <source>${repository.root}/LICENSE</source>
    </file>
  </files>
</component>
