// The posterior that `bayesfold unfold` samples, without simulation errors.
// Truth bins are sampled in units of their expected size, which gives Stan a good start at 1.
data {
  int recoBins;
  int truthBins;
  int backgrounds;
  int systematics;
  array[recoBins] int observed;
  matrix[recoBins, truthBins] folding;  // response over acceptance
  vector[truthBins] expectedSize;
  matrix[recoBins, backgrounds] background;
  vector[backgrounds] normUncertainty;
  matrix[recoBins, systematics] signalShift;
  array[backgrounds] matrix[recoBins, systematics] backgroundShift;
  real curvatureStrength;
}
transformed data {
  matrix[truthBins, systematics] efficiencyShift;
  if (systematics > 0) {
    efficiencyShift = diag_pre_multiply(inv(folding' * rep_vector(1, recoBins)), folding' * signalShift);
  }
}
parameters {
  vector<lower=0>[truthBins] relative;
  vector<lower=-inv(normUncertainty)>[backgrounds] beta;
  vector[systematics] theta;
}
transformed parameters {
  vector[truthBins] truth = relative .* expectedSize;
  if (systematics > 0) truth ./= 1 + efficiencyShift * theta;
}
model {
  vector[recoBins] mu = folding * truth;
  if (systematics > 0) mu .*= 1 + signalShift * theta;
  for (b in 1:backgrounds) {
    vector[recoBins] scaled = (1 + normUncertainty[b] * beta[b]) * background[, b];
    mu += systematics > 0 ? scaled .* (1 + backgroundShift[b] * theta) : scaled;
  }
  observed ~ poisson(mu);
  beta ~ std_normal();
  theta ~ std_normal();
  if (curvatureStrength > 0) {
    vector[truthBins] u = systematics > 0 ? relative .* expectedSize : truth;
    target += -curvatureStrength * dot_self(u[3:] - 2 * u[2:truthBins - 1] + u[:truthBins - 2]);
  }
}
