<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>universal</id>
  <formats>
    <format>zip</format>
  </formats>
  <baseDirectory>shaderlens</baseDirectory>
  <componentDescriptors>
    <componentDescriptor>component.xml</componentDescriptor>
  </componentDescriptors>
</assembly>
