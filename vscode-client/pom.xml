<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.shaderlens</groupId>
    <artifactId>shaderlens</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>vscode-client</artifactId>
  <packaging>pom</packaging>
  <description>The VS Code extension and the preview's page. The scripts of package.json do the work</description>

  <properties>
    <skipTests>false</skipTests>
  </properties>

  <dependencies>
    <!-- So that the server's jar and runtime are built first. -->
    <dependency>
      <groupId>dev.shaderlens</groupId>
      <artifactId>lsp-server</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>distribution</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <!-- There is no Java here for the parent's formatter. -->
              <execution>
                <id>format</id>
                <phase>none</phase>
              </execution>
              <execution>
                <id>install</id>
                <phase>initialize</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>npm</executable>
                  <commandlineArgs>ci</commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>lint</id>
                <phase>compile</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>npm</executable>
                  <commandlineArgs>run lint</commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>package</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>npm</executable>
                  <commandlineArgs>run package</commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>test</id>
                <phase>integration-test</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <skip>${skipTests}</skip>
                  <executable>npm</executable>
                  <commandlineArgs>test</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
