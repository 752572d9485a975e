@echo off
rem Runs Shaderlens on the Java runtime that came with it, or else on the Java 25 of the PATH.
setlocal
set "JAVA=%~dp0..\runtime\bin\java.exe"
if not exist "%JAVA%" set "JAVA=java"
"%JAVA%" "@%~dp0..\lib\jvm.options" -jar "%~dp0..\lib\shaderlens.jar" %*
exit /b %ERRORLEVEL%
