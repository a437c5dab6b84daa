@echo off
rem Builds Parlour if it is not built, then runs it. After changing the sources, run "mvn package".
setlocal
set "BUILT=%~dp0host\app\target\parlour\bin\parlour.cmd"
if not exist "%BUILT%" (
  echo Building Parlour. The first time, this takes a minute or two. 1>&2
  call mvn -B -q -Dquick -Dmaven.test.skip -f "%~dp0pom.xml" -pl host/app -am package 1>&2 || exit /b 1
)
"%BUILT%" %*
