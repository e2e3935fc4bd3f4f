version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, lll, nolintlint, revive, unconvert, unparam]
  settings:
    errcheck:
      exclude-functions: [(*os.File).Close, (io.Closer).Close]
    lll:
      line-length: 120
  exclusions:
    rules:
      - linters: [lll]
        source: '`key:"' # a struct tag cannot be wrapped
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
