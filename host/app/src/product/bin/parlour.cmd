@echo off
rem Runs the product that this script lies in.
setlocal
set "PRODUCT=%~dp0.."
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if exist "%PRODUCT%\runtime\bin\java.exe" set "JAVA=%PRODUCT%\runtime\bin\java"

rem Only a command that opens the window pays for JavaFX.
set "COMMAND=%~1"
if "%COMMAND%"=="--safe-mode" set "COMMAND=%~2"
set "WINDOW="
for %%c in ("" "play" "open" "dev") do if "%COMMAND%"==%%c set WINDOW=--module-path "%PRODUCT%\lib\javafx" "@%PRODUCT%\lib\window.options"

rem Only these run long enough for the full compiler to repay its work.
set "COMPILER=-XX:TieredStopAtLevel=1"
for %%c in ("simulate" "pipe" "check") do if "%COMMAND%"==%%c set "COMPILER="

"%JAVA%" "@%PRODUCT%\lib\java.options" "-Dparlour.product=%PRODUCT%" %WINDOW% %COMPILER% %PARLOUR_JAVA_OPTIONS% ^
  -cp "%PRODUCT%\lib\*;%PRODUCT%\bundles\*;%PRODUCT%\bundles\window\*" parlour.host.launcher.Launcher %*
exit /b %ERRORLEVEL%
