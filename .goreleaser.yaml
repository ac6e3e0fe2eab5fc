# See docs/releases.md.
version: 2
project_name: binday

env:
  - CGO_ENABLED=0
  # For the hooks too, so that they share compiled packages with the builds.
  - GOFLAGS=-trimpath

before:
  hooks:
    - go run ./internal/tools/release/licences build/THIRD-PARTY-LICENSES.txt ./cmd/binday linux/amd64 linux/arm64 windows/amd64 windows/arm64 darwin/amd64 darwin/arm64
    - go run ./cmd/binday-site build -version {{ .Version }} build/web
    # Inside the folder, because whoever serves it passes the program on.
    - go run ./internal/tools/release/licences build/web/THIRD-PARTY-LICENSES.txt ./cmd/binday-web js/wasm

snapshot:
  # With no remote, GoReleaser reads neither tag nor commit.
  version_template: '{{ .Version }}{{ if eq .ShortCommit "none" }}-dev{{ else if ne .Summary .Tag }}-dev.{{ .ShortCommit }}{{ end }}'

builds:
  - &program
    id: tested
    main: ./cmd/binday
    targets: [linux_amd64_v1]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
  - <<: *program
    id: others
    targets: [linux_arm64_v8.0, windows_amd64_v1, windows_arm64_v8.0, darwin_amd64_v1, darwin_arm64_v8.0]
    skip: '{{ isEnvSet "BINDAY_QUICK_RELEASE" }}'

archives:
  - id: desktop
    name_template: "binday_{{ .Version }}_{{ if eq .Os \"darwin\" }}macos{{ else }}{{ .Os }}{{ end }}_{{ .Arch }}"
    wrap_in_directory: true
    format_overrides: [{ goos: windows, formats: [zip] }]
    files:
      - README.md
      - LICENSE
      - docs
      - { src: build/THIRD-PARTY-LICENSES.txt, strip_parent: true }
  - id: web
    meta: true
    name_template: "binday_{{ .Version }}_web"
    wrap_in_directory: true
    formats: [zip]
    files:
      - README.md
      - LICENSE
      - docs
      - { src: LICENSE, dst: web/LICENSE }
      - { src: build/web/*, dst: web, strip_parent: true }

checksum:
  name_template: checksums.txt

changelog:
  disable: true

release:
  disable: true
