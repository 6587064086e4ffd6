appId: org.houndmaster.app
productName: Houndmaster
artifactName: ${name}-${version}-${os}-${arch}.${ext}
icon: src-renderer/public/icon.png
publish: null

# The deb target insists on a homepage, and the project has none.
extraMetadata:
  homepage: ''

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
  # Each launch unpacks into a folder of its own. By default a second launch deletes the first one's files.
  unpackDirName: true
  artifactName: ${name}-${version}-portable.${ext}

mac:
  category: public.app-category.role-playing-games
  target:
    - target: dmg
      arch: [arm64, x64]

linux:
  # No AppImage: its launcher turns Chromium's sandbox off wherever user namespaces are restricted.
  target: [deb, tar.gz]
  # Wayland lets no window choose its display, as the player window must.
  executableArgs: [--ozone-platform=x11]
  category: Game;RolePlaying
  maintainer: The Houndmaster contributors
  synopsis: Dogs for AD&D game masters
  syncDesktopName: true
