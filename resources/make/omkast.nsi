; The Windows installer. It installs for one user with no administrator, or with /AllUsers into
; Program Files. bundle.py defines FOLDER, OUT and VERSION. It deletes only what it installs, so
; saved games are safe wherever /D= puts it.

; Debian's NSIS can make a 64-bit installer, which needs no 32-bit Wine to be tried.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 16 ; Enough to see that the two programs are nearly the same.
Name Omkast
BrandingText "Omkast ${VERSION}"
OutFile "${OUT}"

!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Omkast"
!define GAME_FILE "Software\Classes\Omkast.Game"
!define PROGRAM "$INSTDIR\omkast-gui.exe"
!define OLDEST_WINDOWS_BUILD 17763 ; Windows 10 version 1809, the oldest that Qt runs on.
!define ERROR_ELEVATION_REQUIRED 740
Var ForWhom

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Omkast
VIAddVersionKey /LANG=0 FileDescription "Omkast setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!define MUI_ICON omkast.ico
!define MUI_UNICON omkast.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP installer.bmp
!define MUI_WELCOMEPAGE_TITLE "Omkast ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)$\n$\n$ForWhom $(GAMES_KEPT)"
!define MUI_FINISHPAGE_TITLE "$(READY)"
!define MUI_FINISHPAGE_TEXT "$(WHERE)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(PLAY)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GAMES_STAY)"
!include MUI2.nsh
!include FileFunc.nsh
!include WinVer.nsh
!include x64.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; Windows' own language chooses among them, and Nynorsk falls back on Bokmål.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Swedish
!insertmacro MUI_LANGUAGE Norwegian

!macro PHRASE NAME ENGLISH SWEDISH NORWEGIAN
  LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
  LangString ${NAME} ${LANG_SWEDISH} "${SWEDISH}"
  LangString ${NAME} ${LANG_NORWEGIAN} "${NORWEGIAN}"
!macroend
!insertmacro PHRASE WELCOME \
  "Crazy and Pluss og minus: two games with five dice." \
  "Crazy och Pluss og minus: två spel med fem tärningar." \
  "Crazy og Pluss og minus: to spill med fem terninger."
!insertmacro PHRASE ONE_USER \
  "Omkast is installed for you alone, and needs no administrator." \
  "Omkast installeras bara för dig, och ingen administratör behövs." \
  "Omkast installeres bare for deg, og du trenger ingen administrator."
!insertmacro PHRASE ALL_USERS \
  "Omkast is installed for everyone who uses this computer." \
  "Omkast installeras för alla som använder datorn." \
  "Omkast installeres for alle som bruker denne maskinen."
!insertmacro PHRASE GAMES_KEPT \
  "Any games that you have saved are kept." \
  "Spel som du har sparat finns kvar." \
  "Spill du har lagret, blir liggende."
!insertmacro PHRASE NOT_ADMINISTRATOR \
  "This changes Omkast for all users. Run it as an administrator." \
  "Det här ändrar Omkast för alla användare. Kör det som administratör." \
  "Dette endrer Omkast for alle brukere. Kjør det som administrator."
!insertmacro PHRASE READY "Omkast is ready" "Omkast är klart" "Omkast er klart"
!insertmacro PHRASE WHERE \
  "You will find it in the Start menu." "Du hittar det på Start-menyn." "Du finner det på Start-menyen."
!insertmacro PHRASE PLAY "Play now" "Spela nu" "Spill nå"
!insertmacro PHRASE GAMES_STAY \
  "Omkast will be removed. Your saved games and classes are kept." \
  "Omkast tas bort. Dina sparade spel och klasser finns kvar." \
  "Omkast blir fjernet. Spillene og klassene du har lagret, blir liggende."
!insertmacro PHRASE CLOSE_FIRST "Close Omkast first." "Stäng Omkast först." "Lukk Omkast først."
!insertmacro PHRASE TOO_OLD \
  "Omkast needs 64-bit Windows 10 (version 1809) or later." \
  "Omkast kräver 64-bitars Windows 10 (version 1809) eller senare." \
  "Omkast krever 64-biters Windows 10 (versjon 1809) eller nyere."
!insertmacro PHRASE GAME "Omkast game" "Omkast-spel" "Omkast-spill"

; A program that is running cannot be opened for writing.
!macro WAIT_FOR FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CLOSE_FIRST)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro REMOVE_PROGRAM
  !insertmacro WAIT_FOR "${PROGRAM}"
  !insertmacro WAIT_FOR "$INSTDIR\omkast.exe"
  ${If} ${FileExists} "${PROGRAM}"
  ${OrIf} ${FileExists} "$INSTDIR\omkast.exe"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\omkast.exe"
    Delete "${PROGRAM}"
  ${EndIf}
!macroend

!macro REFUSE MESSAGE STATUS
  MessageBox MB_ICONSTOP "${MESSAGE}" /SD IDOK
  SetErrorLevel ${STATUS}
  Quit
!macroend

; Turns SHCTX from HKCU to HKLM, and $SMPROGRAMS to everyone's Start menu.
!macro FOR_ALL_USERS
  UserInfo::GetAccountType
  Pop $0
  ${If} $0 != Admin
    !insertmacro REFUSE "$(NOT_ADMINISTRATOR)" ${ERROR_ELEVATION_REQUIRED}
  ${EndIf}
  SetShellVarContext all
!macroend

Function .onInit
  ${IfNot} ${AtLeastBuild} ${OLDEST_WINDOWS_BUILD}
  ${OrIfNot} ${RunningX64}
    !insertmacro REFUSE "$(TOO_OLD)" 2
  ${EndIf}
  SetRegView 64
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 /AllUsers $1
  ${If} ${Errors}
    StrCpy $ForWhom "$(ONE_USER)"
    StrCpy $1 "$LOCALAPPDATA\Programs\Omkast"
  ${Else}
    !insertmacro FOR_ALL_USERS
    StrCpy $ForWhom "$(ALL_USERS)"
    StrCpy $1 "$PROGRAMFILES64\Omkast"
  ${EndIf}
  ; The folder is the one that /D= names, or else the last install's, or else the usual one.
  ${IfThen} $INSTDIR == "" ${|} ReadRegStr $INSTDIR SHCTX "${UNINSTALL}" InstallLocation ${|}
  ${IfThen} $INSTDIR == "" ${|} StrCpy $INSTDIR $1 ${|}
FunctionEnd

Function un.onInit
  SetRegView 64
  ReadRegStr $0 HKLM "${UNINSTALL}" InstallLocation
  ${If} $0 == $INSTDIR
    !insertmacro FOR_ALL_USERS
  ${EndIf}
FunctionEnd

Section
  !insertmacro REMOVE_PROGRAM
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Omkast.lnk" "${PROGRAM}"
  WriteRegStr SHCTX "Software\Classes\.omkast" "" Omkast.Game
  WriteRegStr SHCTX "${GAME_FILE}" "" "$(GAME)"
  WriteRegStr SHCTX "${GAME_FILE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr SHCTX "${GAME_FILE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  WriteRegStr SHCTX "${UNINSTALL}" DisplayName Omkast
  WriteRegStr SHCTX "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${UNINSTALL}" Publisher Omkast
  WriteRegStr SHCTX "${UNINSTALL}" DisplayIcon "${PROGRAM}"
  WriteRegStr SHCTX "${UNINSTALL}" InstallLocation "$INSTDIR"
  WriteRegStr SHCTX "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr SHCTX "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD SHCTX "${UNINSTALL}" NoModify 1
  WriteRegDWORD SHCTX "${UNINSTALL}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD SHCTX "${UNINSTALL}" EstimatedSize $0
  ${RefreshShellIcons}
SectionEnd

Section Uninstall
  !insertmacro REMOVE_PROGRAM
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Omkast.lnk"
  DeleteRegKey SHCTX "Software\Classes\.omkast"
  DeleteRegKey SHCTX "${GAME_FILE}"
  DeleteRegKey SHCTX "${UNINSTALL}"
  ${RefreshShellIcons}
SectionEnd
