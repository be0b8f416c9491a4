@echo off
rem Runs the tests on Windows, with no window. Arguments go to pytest.
setlocal
cd /d "%~dp0.."
call scripts\setup.bat dev
if errorlevel 1 exit /b 1
set QT_QPA_PLATFORM=offscreen
set PYTHONUTF8=1
.venv\Scripts\python.exe -m pytest %*
