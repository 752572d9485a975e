@echo off
rem Runs Shaderlens on the Java runtime that came with it, or else on the Java 25 of the PATH.
setlocal
set "JAVA=%~dp0..\runtime\bin\java.exe"
if not exist "%JAVA%" set "JAVA=java"
set "CACHE="
for %%F in ("%~dp0..\lib\shaderlens.aot") do if exist "%%~F" if not "%%~zF"=="0" set CACHE="-XX:AOTCache=%%~fF"
"%JAVA%" "@%~dp0..\lib\jvm.options" %CACHE% -jar "%~dp0..\lib\shaderlens.jar" %*
exit /b %ERRORLEVEL%
