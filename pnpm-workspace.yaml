packages:
  - packages/*
  - apps/*
  - benchmarks

allowBuilds:
  esbuild: true
  pnpm: true
