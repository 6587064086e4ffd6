appId: org.houndmaster.app
productName: Houndmaster
artifactName: ${name}-${version}-${os}-${arch}.${ext}
icon: src-renderer/public/icon.png
publish: null

directories:
  output: release

# Every library is already in the bundles.
files:
  - dist/**
  - LICENSE
  - '!dist/pages/shell'
  - '!node_modules'
npmRebuild: false
electronLanguages: [en-US, en-GB, en]

fileAssociations:
  - ext: houndmaster
    name: Houndmaster campaign
    description: Houndmaster campaign
    mimeType: application/x-houndmaster
    role: Editor

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

win:
  target: [nsis, portable]
nsis:
  oneClick: false
  # Windows registers a file type only for an install that is for every user.
  perMachine: true
  allowToChangeInstallationDirectory: true
  deleteAppDataOnUninstall: false
portable:
  artifactName: ${name}-${version}-portable.${ext}

mac:
  category: public.app-category.role-playing-games
  target:
    - target: dmg
      arch: [arm64, x64]

linux:
  target: [deb, AppImage, tar.gz]
  category: Game;RolePlaying
  maintainer: The Houndmaster contributors
  synopsis: Dogs for AD&D game masters
  syncDesktopName: true
