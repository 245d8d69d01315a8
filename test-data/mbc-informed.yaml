title: Beam-constrained mass, informed priors
label: Beam-constrained mass [GeV]
range: [5.2, 5.29]
# The toy events of mbc/events.csv in 90 equal bins.
data: [
  42, 41, 42, 40, 43, 46, 48, 44, 49, 50, 49, 37, 49, 40, 44, 33, 46, 44, 32, 35, 43, 46, 43, 42, 50, 46, 51,
  46, 34, 38, 48, 42, 45, 42, 43, 43, 53, 40, 52, 35, 40, 50, 43, 45, 44, 51, 62, 44, 42, 40, 49, 34, 45, 42,
  38, 45, 47, 45, 40, 51, 42, 46, 48, 58, 43, 52, 53, 57, 49, 64, 81, 82, 89, 98, 150, 180, 208, 295, 300,
  332, 277, 255, 190, 141, 112, 72, 37, 30, 11, 9]
models:
  - name: Crystal Ball
    signal:
      shape: crystal-ball
      parameters:
        yield: { range: [0, 10000] }
        mean: { range: [5.27, 5.29], prior: { type: normal, mean: 5.2795, sigma: 0.0003 } }
        sigma: { range: [0.0005, 0.01], prior: { type: normal, mean: 0.0032, sigma: 0.0003 } }
        alpha: { range: [-5, -0.1], prior: { type: normal, mean: -1.2, sigma: 0.2 } }
        n: { range: [1.01, 100], prior: { type: normal, mean: 10, sigma: 5 } }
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
        mean: { range: [5.27, 5.29], prior: { type: normal, mean: 5.2795, sigma: 0.0003 } }
        sigma: { range: [0.0005, 0.01], prior: { type: normal, mean: 0.0032, sigma: 0.0003 } }
        alpha: { range: [-5, -0.1], prior: { type: normal, mean: -1.2, sigma: 0.2 } }
    background: *argus
  - name: Double Normal
    signal:
      shape: double-normal
      parameters:
        yield: { range: [0, 10000] }
        mean: { range: [5.27, 5.29], prior: { type: normal, mean: 5.2795, sigma: 0.0003 } }
        sigma: { range: [0.0005, 0.01], prior: { type: normal, mean: 0.003, sigma: 0.0003 } }
        meanShift: { range: [-0.02, 0.02], prior: { type: normal, mean: -0.004, sigma: 0.001 } }
        sigmaRatio: { range: [1, 10], prior: { type: normal, mean: 2, sigma: 0.2 } }
        fraction: { range: [0, 1], prior: { type: normal, mean: 0.75, sigma: 0.05 } }
    background: *argus
