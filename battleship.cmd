@echo off
rem Runs the battleship command on Windows, building it first if it is missing or older than its sources.
rem JAVA_HOME chooses the JDK, and JAVA_OPTS holds options for it.
setlocal
set "BATTLESHIP_ROOT=%~dp0"
set "BATTLESHIP_JAR=%~dp0battleship-examples\target\battleship.jar"
set "BATTLESHIP_JAVA=java"
if defined JAVA_HOME set "BATTLESHIP_JAVA=%JAVA_HOME%\bin\java.exe"

if not exist "%BATTLESHIP_JAR%" goto build
powershell -NoProfile -NonInteractive -Command "$built = (Get-Item -LiteralPath $env:BATTLESHIP_JAR).LastWriteTime; Set-Location -LiteralPath $env:BATTLESHIP_ROOT; if (@(Get-Item pom.xml, battleship-*/pom.xml, battleship-examples/*/pom.xml) + @(Get-Item battleship-*/src/main, battleship-examples/*/src/main | Get-ChildItem -Recurse) | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
echo battleship: building the command... 1>&2
call mvn -B -q -f "%BATTLESHIP_ROOT%pom.xml" -Dquick "-Djavac.lint=-Xlint:none" "-Dmaven.test.skip=true" clean package 1>&2 <nul
if not errorlevel 1 goto run
echo battleship: the build failed. It needs a JDK, version 17 or later, and Maven on the PATH. 1>&2
exit /b 1

:run
rem A console's own code page lacks some signs of the grids, so it is UTF-8 for the run. chcp would swallow piped input.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "BATTLESHIP_PAGE=%%p"
chcp 65001 >nul <nul
"%BATTLESHIP_JAVA%" %JAVA_OPTS% -jar "%BATTLESHIP_JAR%" %*
set "BATTLESHIP_STATUS=%errorlevel%"
chcp %BATTLESHIP_PAGE% >nul <nul
exit /b %BATTLESHIP_STATUS%
