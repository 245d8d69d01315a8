packages:
  - packages/*
  - apps/*
  - benchmarks

allowBuilds:
  esbuild: true
  pnpm: true

# io bundles the reading half of jsroot, which uses none of these.
overrides:
  "jsroot>@oneidentity/zstd-js": "-"
  "jsroot>@resvg/resvg-js": "-"
  "jsroot>canvas": "-"
  "jsroot>jsdom": "-"
  "jsroot>mathjax": "-"
  "jsroot>three": "-"
  "jsroot>tmp": "-"
  "jsroot>xhr2": "-"

patchedDependencies:
  jsroot@7.11.2: patches/jsroot@7.11.2.patch
