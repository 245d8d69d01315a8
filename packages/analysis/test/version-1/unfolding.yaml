formatVersion: 1
title: Version 1
labels: { axes: Mass, units: GeV }
truthEdges: [0, 1, 2, 3, 5]
recoEdges: { bins: 4, range: [0, 4] }
data: { values: [420, 610, 480, 300], errors: [24, 29, 26, 20] }
dataErrors: weighted
response:
  migrations: [[3000, 600, 0, 0], [700, 4200, 600, 0], [0, 500, 3300, 500], [0, 0, 400, 2000]]
  truthAxis: rows
  truth: [5000, 7000, 5500, 3200]
  fakes: [200, 50, 20, 80]
simulationErrors: true
backgrounds: [{ name: continuum, counts: [40, 40, 30, 30], normUncertainty: 0.2 }]
systematics:
  - { name: scale, group: detector, signal: [-0.02, 0, 0.01, 0.02], backgrounds: { continuum: 0.05 } }
  - { name: shape, up: { backgrounds: { continuum: [45, 41, 29, 25] } } }
luminosity: { value: 10, unit: pb, uncertainty: 0.02 }
bounds: { lower: 0, upper: 10000 }
likelihood: full
prior: flat
rebin: { truth: [0, 1, 2, 5] }
regularization: { name: curvature, tau: 1, on: density, bins: [1, 3], choose: marginal-likelihood }
closureTruth: [500, 700, 550, 320]
quantities: [cross-section]
toys: { count: 4, fluctuate: [data], sums: [[1, 2]] }
