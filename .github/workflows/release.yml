# A tag publishes everything. Run by hand from a branch, it publishes the web app, and keeps the
# packages as the run's artifacts. The secrets are listed in docs/phones.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency: release

defaults:
  run:
    shell: bash

jobs:
  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
        with:
          server: ${{ vars.PARLOUR_SERVER }}
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: |
          version=$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[] | select(.name == "parlour") | .version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml says $version"
            exit 1
          fi
      - run: cargo xtask web
      - uses: actions/upload-artifact@v5
        with:
          name: dist
          path: dist
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  pages:
    needs: web
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  desktop:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest, since a program needs a glibc as new as the one that built it.
          - { runner: ubuntu-22.04, system: linux-x86_64 }
          - { runner: macos-15, system: macos-arm64 }
          - { runner: windows-2025, system: windows-x86_64 }
    runs-on: ${{ matrix.runner }}
    env:
      NAME: parlour-${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
        with:
          server: ${{ vars.PARLOUR_SERVER }}
      # It builds the browser app itself, and installs what it needs.
      - if: runner.os == 'Linux'
        run: |
          cargo xtask package
          mv target/packages packages
      # Both programs embed it.
      - if: runner.os != 'Linux'
        uses: actions/download-artifact@v6
        with:
          name: dist
          path: dist
      - if: runner.os != 'Linux'
        run: |
          cargo build --release --locked --package parlour-server
          mkdir packages
      - if: runner.os == 'macOS'
        run: cargo build --release --locked --package parlour
      - if: runner.os != 'Windows'
        run: tar -czf "packages/$NAME.tar.gz" -C target/release parlour parlour-server
      # The linker's flags keep a console from opening beside the window. They are spelt with a
      # dash, because this shell takes a slash for a path.
      - if: runner.os == 'Windows'
        run: |
          cargo rustc --release --locked --package parlour --bin parlour -- \
            -Clink-arg=-SUBSYSTEM:WINDOWS -Clink-arg=-ENTRY:mainCRTStartup
          7z a "packages/$NAME.zip" ./target/release/parlour.exe ./target/release/parlour-server.exe
      - uses: actions/upload-artifact@v5
        with:
          name: package-${{ matrix.system }}
          path: packages
          if-no-files-found: error

  android:
    runs-on: ubuntu-24.04
    env:
      NDK: 28.2.13676358
    steps:
      # A package signed with a throwaway key could never be updated.
      - name: Check that there is a signing key
        env:
          HAS_KEY: ${{ secrets.ANDROID_KEYSTORE != '' }}
        run: |
          if [ "$HAS_KEY" != true ]; then
            echo "::error::Set the ANDROID_KEYSTORE secret: see docs/phones.md"
            exit 1
          fi
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - name: Install the platform and the NDK
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "platforms;android-36" "ndk;$NDK"
          echo "NDK_HOME=$ANDROID_HOME/ndk/$NDK" >> "$GITHUB_ENV"
      - uses: ./.github/actions/prepare
        with:
          server: ${{ vars.PARLOUR_SERVER }}
          phone: aarch64-linux-android
      - env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
        run: base64 --decode <<< "$KEYSTORE" > "$RUNNER_TEMP/parlour.keystore"
      - env:
          PARLOUR_ANDROID_KEYSTORE: ${{ runner.temp }}/parlour.keystore
          PARLOUR_ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          PARLOUR_ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
        run: cargo xtask android
      - uses: actions/upload-artifact@v5
        with:
          name: package-android
          path: target/packages
          if-no-files-found: error

  ios:
    runs-on: macos-26
    env:
      HAS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
        with:
          server: ${{ vars.PARLOUR_SERVER }}
          phone: aarch64-apple-ios
      # Without one the archive is unsigned, and its name says so.
      - name: Put the certificate in a keychain
        if: env.HAS_CERTIFICATE == 'true'
        env:
          CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          PROFILE: ${{ secrets.IOS_PROFILE }}
        run: |
          cd "$RUNNER_TEMP"
          keychain=$PWD/parlour.keychain-db
          password=$(uuidgen)
          base64 --decode <<< "$CERTIFICATE" > certificate.p12
          base64 --decode <<< "$PROFILE" > parlour.mobileprovision
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security import certificate.p12 -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" > /dev/null
          security list-keychains -d user -s "$keychain" login.keychain-db
          identity=$(security find-identity -v -p codesigning "$keychain" | awk '$1 == "1)" { print $2 }')
          echo "PARLOUR_IOS_IDENTITY=$identity" >> "$GITHUB_ENV"
          echo "PARLOUR_IOS_PROFILE=$PWD/parlour.mobileprovision" >> "$GITHUB_ENV"
      - run: cargo xtask ios
      - uses: actions/upload-artifact@v5
        with:
          name: package-ios
          path: target/packages
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [desktop, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: package-*
          merge-multiple: true
          path: packages
      - env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
        run: |
          (cd packages && sha256sum -- parlour* > SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" packages/* --verify-tag --generate-notes
