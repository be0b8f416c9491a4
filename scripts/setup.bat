@echo off
rem Makes or updates .venv from the pinned versions. Usage: scripts\setup.bat [run, dev or bench]
setlocal
pushd "%~dp0.."
set "group=%~1"
if not defined group set "group=dev"
set "stamp=.venv\installed-%group%"

if not exist .venv\Scripts\pip.exe call :make_environment py -3
if not exist .venv\Scripts\pip.exe call :make_environment python
if not exist .venv\Scripts\pip.exe (
  echo Chalkstep needs Python 3.11 or newer, from https://www.python.org/downloads/
  goto failed
)

type scripts\requirements\*.txt >.venv\pins 2>nul
.venv\Scripts\python.exe -c "import filecmp, sys; sys.exit(not filecmp.cmp(*sys.argv[1:]))" .venv\pins "%stamp%" 2>nul
if %errorlevel% equ 0 goto done
echo Installing Chalkstep's libraries into .venv. This takes a minute or two, once.
.venv\Scripts\python.exe -m pip install --quiet --requirement "scripts\requirements\%group%.txt"
if %errorlevel% neq 0 goto failed
copy /b /y .venv\pins "%stamp%" >nul

:done
popd
exit /b 0

:failed
popd
exit /b 1

:make_environment
call %* -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel% equ 0 call %* -m venv --clear .venv
exit /b 0
