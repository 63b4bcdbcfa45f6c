; Installs for the current user, so it needs no administrator. installers.py defines VERSION, BUNDLE, ICON, OUTPUT
; and FILE_TYPES, a file that applies the macro named by ACTION to each suffix.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Glidery"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Glidery"

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Glidery"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\glidery.exe"
!include MUI2.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Glidery joins "Open with", and becomes the default only for a suffix that no other program has.
!macro Associate SUFFIX DESCRIPTION
  WriteRegStr HKCU "${CLASSES}\Glidery.${SUFFIX}" "" "${DESCRIPTION}"
  WriteRegStr HKCU "${CLASSES}\Glidery.${SUFFIX}\DefaultIcon" "" "$INSTDIR\glidery.exe,0"
  WriteRegStr HKCU "${CLASSES}\Glidery.${SUFFIX}\shell\open\command" "" '"$INSTDIR\glidery.exe" "%1"'
  WriteRegStr HKCU "${CLASSES}\.${SUFFIX}\OpenWithProgids" "Glidery.${SUFFIX}" ""
  ReadRegStr $0 HKCR ".${SUFFIX}" ""
  StrCmp $0 "" 0 +2
    WriteRegStr HKCU "${CLASSES}\.${SUFFIX}" "" "Glidery.${SUFFIX}"
!macroend

!macro Dissociate SUFFIX DESCRIPTION
  DeleteRegKey HKCU "${CLASSES}\Glidery.${SUFFIX}"
  DeleteRegValue HKCU "${CLASSES}\.${SUFFIX}\OpenWithProgids" "Glidery.${SUFFIX}"
  ReadRegStr $0 HKCU "${CLASSES}\.${SUFFIX}" ""
  StrCmp $0 "Glidery.${SUFFIX}" 0 +2
    DeleteRegValue HKCU "${CLASSES}\.${SUFFIX}" ""
!macroend

!macro ForEachFileType NAME
  !define /redef ACTION ${NAME}
  !include "${FILE_TYPES}"
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
  RMDir /r "$INSTDIR\_internal" ; an earlier version's
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*.*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Glidery.lnk" "$INSTDIR\glidery.exe"
  WriteRegStr HKCU "${UNINSTALL}" DisplayName "Glidery"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\glidery.exe"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  !insertmacro ForEachFileType Associate
SectionEnd

; It removes only what was installed: a user may have saved patterns in the same folder.
Section Uninstall
  !insertmacro ForEachFileType Dissociate
  DeleteRegKey HKCU "${UNINSTALL}"
  Delete "$SMPROGRAMS\Glidery.lnk"
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\glidery.exe"
  Delete "$INSTDIR\glidery-cli.exe"
  Delete "$INSTDIR\LICENCES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
