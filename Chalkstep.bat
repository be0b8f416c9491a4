@echo off
rem Starts Chalkstep on Windows. Double-click it, or drop a data file on it.
call "%~dp0scripts\setup.bat" run
if errorlevel 1 (
  pause
  exit /b 1
)
start "" "%~dp0.venv\Scripts\pythonw.exe" "%~dp0main.py" %*
