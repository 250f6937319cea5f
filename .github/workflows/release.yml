# Publishes a self-contained archive for each platform. mise picks one by the words in its name.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      matrix:
        include:
          - {platform: linux-x64, runner: ubuntu-24.04}
          - {platform: linux-arm64, runner: ubuntu-24.04-arm}
          - {platform: macos-x64, runner: macos-15-intel}
          - {platform: macos-arm64, runner: macos-15}
    runs-on: ${{ matrix.runner }}
    env:
      PLATFORM: ${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - name: Build
        run: mvn -B -Dmaven.test.skip package
      - name: Name the archive
        run: |
          version=${GITHUB_REF_NAME#v}
          built=target/overbridge-$version-standalone.tar.gz
          if [ ! -f "$built" ]; then
            echo "::error::The tag is not v and the version in pom.xml."
            exit 1
          fi
          mkdir dist
          cp "$built" "dist/overbridge-$version-$PLATFORM.tar.gz"
      - name: Try the archive on its own runtime
        run: |
          tar -xzf dist/*.tar.gz -C "$RUNNER_TEMP"
          home=$RUNNER_TEMP/overbridge-${GITHUB_REF_NAME#v}
          OVERBRIDGE_JAVA=$home/runtime "$home/bin/overbridge" apply \
            --schema "$home/schemas/demo.schema.json" --table "$home/overrides/demo.yaml" --out "$RUNNER_TEMP/out.json"
          grep -q '"identity"' "$RUNNER_TEMP/out.json"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: dist/*

  publish:
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Publish the archives with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          cd dist
          sha256sum -- *.tar.gz >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes ./*
