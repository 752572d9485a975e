<idea-plugin require-restart="true">
  <id>dev.shaderlens</id>
  <name>Shaderlens</name>
  <version>${project.version}</version>
  <vendor>Shaderlens</vendor>
  <description>WGSL, SkSL and AGSL: a compiler's diagnostics, documentation, completion, and a live preview with a pixel inspector.</description>
  <idea-version since-build="242"/>
  <depends>com.intellij.modules.lang</depends>

  <extensions defaultExtensionNs="com.intellij">
    <projectService serviceImplementation="dev.shaderlens.intellij.ide.ShaderService"/>
    <applicationConfigurable id="dev.shaderlens" parentId="tools" displayName="Shaderlens" instance="dev.shaderlens.intellij.ide.ShaderSettings"/>

    <fileType name="ShaderlensWGSL" language="ShaderlensWGSL" extensions="wgsl;wesl" fieldName="WGSL" implementationClass="dev.shaderlens.intellij.syntax.ShaderFileType"/>
    <fileType name="ShaderlensSkSL" language="ShaderlensSkSL" extensions="sksl;agsl" fieldName="SKSL" implementationClass="dev.shaderlens.intellij.syntax.ShaderFileType"/>
    <lang.parserDefinition language="ShaderlensWGSL" implementationClass="dev.shaderlens.intellij.syntax.ShaderParserDefinition$Wgsl"/>
    <lang.parserDefinition language="ShaderlensSkSL" implementationClass="dev.shaderlens.intellij.syntax.ShaderParserDefinition$Sksl"/>
    <lang.syntaxHighlighter language="ShaderlensWGSL" implementationClass="dev.shaderlens.intellij.syntax.ShaderHighlighter$Wgsl"/>
    <lang.syntaxHighlighter language="ShaderlensSkSL" implementationClass="dev.shaderlens.intellij.syntax.ShaderHighlighter$Sksl"/>

    <!-- Both languages are dialects of this one. -->
    <lang.commenter language="Shaderlens" implementationClass="dev.shaderlens.intellij.syntax.ShaderCommenter"/>
    <lang.braceMatcher language="Shaderlens" implementationClass="dev.shaderlens.intellij.syntax.ShaderBraces"/>
    <lang.foldingBuilder language="Shaderlens" implementationClass="dev.shaderlens.intellij.ide.ShaderFolding"/>
    <codeInsight.parameterInfo language="Shaderlens" implementationClass="dev.shaderlens.intellij.ide.ShaderParameters"/>
    <codeInsight.parameterNameHints language="Shaderlens" implementationClass="dev.shaderlens.intellij.ide.ShaderInlays"/>
    <highlightUsagesHandlerFactory implementation="dev.shaderlens.intellij.ide.ShaderUsages"/>
    <typedHandler implementation="dev.shaderlens.intellij.ide.ShaderCompletion$Trigger"/>

    <!-- These serve shaders in the strings of other languages too. -->
    <externalAnnotator language="Shaderlens" implementationClass="dev.shaderlens.intellij.ide.ShaderAnnotator"/>
    <externalAnnotator language="JAVA" implementationClass="dev.shaderlens.intellij.ide.ShaderAnnotator"/>
    <externalAnnotator language="kotlin" implementationClass="dev.shaderlens.intellij.ide.ShaderAnnotator"/>
    <externalAnnotator language="JavaScript" implementationClass="dev.shaderlens.intellij.ide.ShaderAnnotator"/>
    <externalAnnotator language="Rust" implementationClass="dev.shaderlens.intellij.ide.ShaderAnnotator"/>
    <completion.contributor language="any" order="first" implementationClass="dev.shaderlens.intellij.ide.ShaderCompletion"/>
    <platform.backend.documentation.targetProvider implementation="dev.shaderlens.intellij.ide.ShaderDocumentation"/>
    <gotoDeclarationHandler implementation="dev.shaderlens.intellij.ide.ShaderDeclarations"/>
  </extensions>

  <projectListeners>
    <listener class="dev.shaderlens.intellij.ide.OpenFiles" topic="com.intellij.openapi.fileEditor.FileEditorManagerListener"/>
  </projectListeners>

  <actions>
    <group id="Shaderlens" text="Shaderlens" popup="true">
      <add-to-group group-id="ToolsMenu" anchor="last"/>
      <action id="Shaderlens.Preview" text="Preview Shader" class="dev.shaderlens.intellij.ide.PreviewAction"/>
      <action id="Shaderlens.PreviewValue" text="Preview This Value" class="dev.shaderlens.intellij.ide.PreviewAction$Value"/>
      <action id="Shaderlens.Reformat" text="Reformat Shader" class="dev.shaderlens.intellij.ide.ReformatAction"/>
      <action id="Shaderlens.Rename" text="Rename in Shader…" class="dev.shaderlens.intellij.ide.RenameAction"/>
      <action id="Shaderlens.Usages" text="Show Usages in Shader" class="dev.shaderlens.intellij.ide.UsagesAction"/>
      <action id="Shaderlens.ShowSpirv" text="Show SPIR-V" class="dev.shaderlens.intellij.ide.ListingAction$Spirv"/>
      <action id="Shaderlens.ShowHlsl" text="Show HLSL" class="dev.shaderlens.intellij.ide.ListingAction$Hlsl"/>
      <action id="Shaderlens.Restart" text="Restart Server" class="dev.shaderlens.intellij.ide.RestartAction"/>
    </group>
  </actions>
</idea-plugin>
