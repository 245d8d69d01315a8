title: Beam-constrained mass, unbinned
label: Beam-constrained mass [GeV]
events: events.csv:mbc
range: [5.2, 5.29]
unbinned: true
models:
  - name: Crystal Ball
    signal:
      shape: crystal-ball
      parameters:
        yield: { range: [0, 10000] }
        mean: { range: [5.27, 5.29] }
        sigma: { range: [0.0005, 0.01] }
        alpha: { range: [-5, -0.1] }
        n: { range: [1.01, 100] }
    background: &argus
      shape: argus
      parameters:
        yield: { range: [0, 10000] }
        endpoint: { range: [5.28, 5.3] }
        chi: { range: [0, 20] }
  - name: Limited Crystal Ball
    signal:
      shape: limited-crystal-ball
      parameters:
        yield: { range: [0, 10000] }
        mean: { range: [5.27, 5.29] }
        sigma: { range: [0.0005, 0.01] }
        alpha: { range: [-5, -0.1] }
    background: *argus
  - name: Double Normal
    signal:
      shape: double-normal
      parameters:
        yield: { range: [0, 10000] }
        mean: { range: [5.27, 5.29] }
        sigma: { range: [0.0005, 0.01] }
        meanShift: { range: [-0.02, 0.02] }
        sigmaRatio: { range: [1, 10] }
        fraction: { range: [0, 1] }
    background: *argus
