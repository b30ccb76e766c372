@echo off
rem Runs this checkout's copygate, setting it up on first use. Arguments go to copygate.
if not exist "%~dp0..\.venv\Scripts\copygate.exe" (
  echo Installing copygate into .venv. This is done once. 1>&2
  py -3 -m venv "%~dp0..\.venv" || exit /b 2
  "%~dp0..\.venv\Scripts\python" -m pip install --quiet --editable "%~dp0.." || exit /b 2
)
"%~dp0..\.venv\Scripts\copygate" %*
