<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>${os.name}-${os.arch}</id>
  <formats>
    <format>zip</format>
  </formats>
  <baseDirectory>shaderlens</baseDirectory>
  <componentDescriptors>
    <componentDescriptor>component.xml</componentDescriptor>
  </componentDescriptors>
  <fileSets>
    <fileSet>
      <directory>${server.module}/target/runtime</directory>
      <outputDirectory>server/runtime</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
  </fileSets>
</assembly>
