@echo off
rem Builds the double-click bundle, dist\chalkstep\chalkstep.exe, and a zip of it in dist.
setlocal
cd /d "%~dp0.."
call scripts\setup.bat dev
if errorlevel 1 exit /b 1
.venv\Scripts\python.exe scripts\packaging\build.py
