; The installer and the uninstaller. The build defines VERSION and INSTALLER, and runs
; this beside Cyclades\, cyclades.ico and side.bmp.

Target amd64-unicode
!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Win\COM.nsh
!include Win\Propkey.nsh
!include WinVer.nsh

Name Cyclades
OutFile "${INSTALLER}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 64
BrandingText "Cyclades ${VERSION}"
; Not $LOCALAPPDATA\Cyclades, which is the player's data folder.
InstallDir "$LOCALAPPDATA\Programs\Cyclades"

!define AUTHORS "The Cyclades desktop contributors"
!define PROGRAM "$INSTDIR\Cyclades.exe"
!define SERVER "$INSTDIR\cyclades-server.exe"
!define UNINSTALLER "$INSTDIR\uninstall-cyclades.exe"
!define SHORTCUT "$SMPROGRAMS\Cyclades.lnk"
!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Cyclades"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Cyclades
VIAddVersionKey /LANG=0 FileDescription "Cyclades setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 CompanyName "${AUTHORS}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!define MUI_ICON cyclades.ico
!define MUI_UNICON cyclades.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP side.bmp
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE TradChinese

LangString Welcome ${LANG_ENGLISH} "This installs Cyclades ${VERSION} for you alone, and needs no administrator.$\n$\nIt replaces any other version. Your games and settings are kept."
LangString Welcome ${LANG_RUSSIAN} "Cyclades ${VERSION} будет установлена только для вас, права администратора не нужны.$\n$\nДругая версия, если она есть, будет заменена. Ваши партии и настройки сохранятся."
LangString Welcome ${LANG_TRADCHINESE} "即將只為你安裝 Cyclades ${VERSION}，不需要系統管理員權限。$\n$\n已安裝的其他版本會被取代，你的對局和設定都會保留。"
LangString DataStays ${LANG_ENGLISH} "Cyclades will be removed. Your games and settings are kept."
LangString DataStays ${LANG_RUSSIAN} "Cyclades будет удалена. Ваши партии и настройки сохранятся."
LangString DataStays ${LANG_TRADCHINESE} "即將移除 Cyclades。你的對局和設定都會保留。"
LangString Running ${LANG_ENGLISH} "Cyclades or its server is running. Quit it, then try again. The game may be in the tray."
LangString Running ${LANG_RUSSIAN} "Игра Cyclades или её сервер ещё работает. Закройте их и повторите. Игра может быть в области уведомлений."
LangString Running ${LANG_TRADCHINESE} "Cyclades 或其伺服器仍在執行。請先結束再重試。遊戲可能在系統匣中。"
LangString OldWindows ${LANG_ENGLISH} "Cyclades needs Windows 10 or later."
LangString OldWindows ${LANG_RUSSIAN} "Для Cyclades нужна Windows 10 или новее."
LangString OldWindows ${LANG_TRADCHINESE} "Cyclades 需要 Windows 10 或更新的版本。"
LangString SavedGame ${LANG_ENGLISH} "Cyclades saved game"
LangString SavedGame ${LANG_RUSSIAN} "Сохранённая партия Cyclades"
LangString SavedGame ${LANG_TRADCHINESE} "Cyclades 存檔"

; Windows lets nobody write to a program that is running.
!macro RequireStopped FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only what is ours, since /D may have named a folder that holds more.
!macro RemoveFiles
  Delete "${PROGRAM}"
  Delete "${SERVER}"
  RMDir /r "$INSTDIR\runtime"
  RMDir /r "$INSTDIR\licences"
!macroend

!macro EditPath HOW
  nsExec::ExecToLog '"$INSTDIR\runtime\python.exe" -I "$INSTDIR\runtime\user_path.py" ${HOW}'
  Pop $0
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 STR:Environment /TIMEOUT=1000
!macroend

; After --, no part of a link can act as a flag.
!macro Opens CLASS TITLE
  WriteRegStr HKCU "${CLASSES}\${CLASS}" "" "${TITLE}"
  WriteRegStr HKCU "${CLASSES}\${CLASS}\DefaultIcon" "" '"${PROGRAM}",0'
  WriteRegStr HKCU "${CLASSES}\${CLASS}\shell\open\command" "" '"${PROGRAM}" -- "%1"'
!macroend

; The shortcut bears the window's AppUserModelID, so that the task bar takes the two for one.
Function AddShortcut
  !insertmacro ComHlpr_CreateInProcInstance ${CLSID_ShellLink} ${IID_IShellLink} r0 ""
  StrCpy $1 "${PROGRAM}"
  ${IShellLink::SetPath} $0 '(r1)'
  ${IUnknown::QueryInterface} $0 '("${IID_IPropertyStore}",.r1)'
  System::Call '*${SYSSTRUCT_PROPERTYKEY}(${PKEY_AppUserModel_ID})p.r2'
  System::Call '*(&w32 "Cyclades.Game")p.r3'
  System::Call '*${SYSSTRUCT_PROPVARIANT}(${VT_LPWSTR},,p r3)p.r4'
  ${IPropertyStore::SetValue} $1 '(r2,r4)'
  ${IPropertyStore::Commit} $1 ""
  ${IUnknown::Release} $1 ""
  ${IUnknown::QueryInterface} $0 '("${IID_IPersistFile}",.r1)'
  StrCpy $2 "${SHORTCUT}"
  ${IPersistFile::Save} $1 '(r2,1)'
  ${IUnknown::Release} $1 ""
  ${IUnknown::Release} $0 ""
FunctionEnd

Section
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(OldWindows)" /SD IDOK
    SetErrorLevel 2
    Quit
  ${EndIf}
  !insertmacro RequireStopped "${PROGRAM}"
  !insertmacro RequireStopped "${SERVER}"
  SetDetailsPrint textonly
  !insertmacro RemoveFiles
  SetOutPath "$INSTDIR"
  File /r Cyclades\*
  WriteUninstaller "${UNINSTALLER}"
  Call AddShortcut
  !insertmacro EditPath add

  !insertmacro Opens cyclades "URL:Cyclades"
  WriteRegStr HKCU "${CLASSES}\cyclades" "URL Protocol" ""
  !insertmacro Opens Cyclades.Save "$(SavedGame)"
  WriteRegStr HKCU "${CLASSES}\.cyclades" "" Cyclades.Save
  ${RefreshShellIcons}

  WriteRegStr HKCU "${LISTING}" DisplayName Cyclades
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${LISTING}" Publisher "${AUTHORS}"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"${UNINSTALLER}"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RequireStopped "${PROGRAM}"
  !insertmacro RequireStopped "${SERVER}"
  SetDetailsPrint textonly
  !insertmacro EditPath remove
  !insertmacro RemoveFiles
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${CLASSES}\cyclades"
  DeleteRegKey HKCU "${CLASSES}\Cyclades.Save"
  DeleteRegKey HKCU "${CLASSES}\.cyclades"
  DeleteRegKey HKCU "${LISTING}"
  ${RefreshShellIcons}
SectionEnd
