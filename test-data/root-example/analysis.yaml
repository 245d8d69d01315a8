# A toy momentum spectrum from ROOT histograms, with a background, a stored variation and a luminosity.
title: Transverse momentum
data: data.root:reco
response:
  migrations: mc.root:response # misses and fakes are in its flow bins
  truthAxis: y
backgrounds:
  - name: background
    counts: mc.root:background
    normUncertainty: 0.1
systematics:
  - name: momentum scale
    up:
      response:
        migrations: mc.root:scale/up/response
      backgrounds:
        background: mc.root:scale/up/background
    down:
      response:
        migrations: mc.root:scale/down/response
      backgrounds:
        background: mc.root:scale/down/background
luminosity: { value: 140, unit: pb, uncertainty: 0.017 }
closureTruth: data.root:truth # known only because these data are simulated
