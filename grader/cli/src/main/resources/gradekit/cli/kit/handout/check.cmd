@echo off
rem Checks your work against the handouts' examples, and packs the zip to hand in.
setlocal
cd /d "%~dp0"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:TieredStopAtLevel=1 -Dgradekit.home=check -cp "check\lib\*" gradekit.cli.command.Main self-check -a check\assignment .
set "STATUS=%ERRORLEVEL%"
if "%STATUS%"=="9009" echo No JDK was found. Install version 17 or newer, and then run this again.
if not defined CI pause
exit /b %STATUS%
