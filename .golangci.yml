version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, nolintlint, revive, unconvert, unparam]
  settings:
    errcheck:
      exclude-functions: [(*os.File).Close, (io.Closer).Close]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
