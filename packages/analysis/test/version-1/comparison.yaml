formatVersion: 1
title: Version 1
label: Mass [GeV]
edges: [0, 1, 2, 3, 4, 5]
data: [11, 14, 30, 12, 9]
models:
  - name: peak
    weight: 2
    signal: { shape: normal, parameters: { yield: { range: [0, 200] }, mean: 2.5, sigma: 1.5 } }
  - name: wide peak
    components:
      - role: signal
        shape: normal
        parameters: { yield: { range: [0, 200], prior: { type: normal, mean: 70, sigma: 20 } }, mean: 2.5, sigma: 2 }
