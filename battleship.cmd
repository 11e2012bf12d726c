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
call mvn -B -q -f "%BATTLESHIP_ROOT%pom.xml" "-Djavac.lint=-Xlint:none" "-Dmaven.test.skip=true" clean package 1>&2 <nul
if not errorlevel 1 goto run
echo battleship: the build failed. It needs a JDK, version 17 or later, and Maven on the PATH. 1>&2
exit /b 1

:run
rem Windows cannot replace a jar that is running, so a copy runs, and the next build is free. md fails on a name that is taken.
for /l %%t in (1,1,100) do call :make_folder && goto copy
echo battleship: cannot make a folder in "%TEMP%". Set TEMP to one that you may write. 1>&2
exit /b 1

:make_folder
set "BATTLESHIP_COPY=%TEMP%\battleship-%RANDOM%"
md "%BATTLESHIP_COPY%" 2>nul
exit /b %errorlevel%

:copy
copy /b "%BATTLESHIP_JAR%" "%BATTLESHIP_COPY%\battleship.jar" >nul <nul
rem A console's own code page lacks some signs of the grids, so it is UTF-8 for the run. chcp would swallow piped input.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "BATTLESHIP_PAGE=%%p"
chcp 65001 >nul <nul
rem After Ctrl-C a call on the same line still runs, where the next line would not.
"%BATTLESHIP_JAVA%" %JAVA_OPTS% -jar "%BATTLESHIP_COPY%\battleship.jar" %* & call :tidy
exit /b %BATTLESHIP_STATUS%

:tidy
set "BATTLESHIP_STATUS=%errorlevel%"
chcp %BATTLESHIP_PAGE% >nul <nul
del "%BATTLESHIP_COPY%\battleship.jar"
rd "%BATTLESHIP_COPY%"
exit /b
