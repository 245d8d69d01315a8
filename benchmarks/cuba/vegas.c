// ln Z of one binned fit by Cuba's Vegas. benchmarks/compare-cuba.ts writes the file that describes the fit:
//   bins, the edges, the counts, ln L at the mode, components; then for each component its shape, its number of
//   parameters, and for each of those (yield first) lower, upper, prior mean and prior sigma (0 for a flat prior).
#include <cuba.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_BINS = 5000, MAX_COMPONENTS = 10, MAX_PARAMETERS = 6, CALLS = 1000000 };

// An antiderivative of a shape; p holds the parameters after the yield.
typedef double (*Cumulative)(double x, const double *p);

typedef struct {
  double lower, upper, mean, sigma, normalizer;
} Prior;

static int bins, componentCount;
static double edges[MAX_BINS + 1], counts[MAX_BINS], logOffset;
static struct {
  Cumulative cumulative;
  int parameterCount;
  Prior priors[MAX_PARAMETERS];
} components[MAX_COMPONENTS];

static double phi(double k) { return 0.5 * erfc(-k * M_SQRT1_2); }

static double normal(double x, const double *p) { return phi((x - p[0]) / p[1]); }

static double doubleNormal(double x, const double *p) {
  return p[4] * normal(x, p) + (1 - p[4]) * phi((x - p[0] - p[2]) / (p[1] * p[3]));
}

// The area from the side without the tail; n = 0 stands for the exponential tail.
static double tailedPeak(double x, const double *p, double n) {
  const double side = p[2] < 0 ? -1 : 1, a = fabs(p[2]), u = side * (x - p[0]) / p[1];
  const double core = sqrt(2 * M_PI) * phi(fmin(u, a));
  if (u <= a) return side * core;
  const double tail = n > 0 ? n / (n - 1) * (1 - pow(1 + a * (u - a) / n, 1 - n)) : -expm1(-a * (u - a));
  return side * (core + exp(-0.5 * a * a) * tail / a);
}

static double crystalBall(double x, const double *p) { return tailedPeak(x, p, p[3]); }

static double limitedCrystalBall(double x, const double *p) { return tailedPeak(x, p, 0); }

static double argus(double x, const double *p) {
  const double t = 0.5 * p[1] * p[1] * fmax(0, 1 - x * x / (p[0] * p[0])), root = sqrt(t);
  return root * exp(-t) - 0.5 * sqrt(M_PI) * erf(root);
}

static double exponential(double x, const double *p) { return exp(p[0] * (x - edges[0])) / p[0]; }

static Cumulative shapeNamed(const char *name) {
  if (!strcmp(name, "normal")) return normal;
  if (!strcmp(name, "double-normal")) return doubleNormal;
  if (!strcmp(name, "crystal-ball")) return crystalBall;
  if (!strcmp(name, "limited-crystal-ball")) return limitedCrystalBall;
  if (!strcmp(name, "argus")) return argus;
  if (!strcmp(name, "exponential")) return exponential;
  fprintf(stderr, "the C integrand has no shape %s\n", name);
  exit(2);
}

static int integrand(const int *dimension, const cubareal unit[], const int *outputs, cubareal result[], void *data) {
  static double expected[MAX_BINS], areas[MAX_BINS + 1];
  double logValue = -logOffset;
  memset(expected, 0, bins * sizeof(double));
  for (int c = 0; c < componentCount; c++) {
    double values[MAX_PARAMETERS];
    for (int j = 0; j < components[c].parameterCount; j++) {
      const Prior *prior = &components[c].priors[j];
      values[j] = prior->lower;
      if (prior->upper > prior->lower) values[j] += *unit++ * (prior->upper - prior->lower);
      if (prior->sigma > 0) logValue -= 0.5 * pow((values[j] - prior->mean) / prior->sigma, 2) + prior->normalizer;
    }
    for (int i = 0; i <= bins; i++) areas[i] = components[c].cumulative(edges[i], values + 1);
    const double scale = values[0] / (areas[bins] - areas[0]);
    for (int i = 0; i < bins; i++) expected[i] += scale * (areas[i + 1] - areas[i]);
  }
  for (int i = 0; i < bins; i++) logValue += (counts[i] > 0 ? counts[i] * log(expected[i]) : 0) - expected[i];
  result[0] = isfinite(logValue) ? exp(logValue) : 0;
  return 0;
}

static double readNumber(FILE *file) {
  double value;
  if (fscanf(file, "%lf", &value) != 1) exit(2);
  return value;
}

int main(int argc, char **argv) {
  FILE *file = fopen(argv[1], "r");
  bins = readNumber(file);
  for (int i = 0; i <= bins; i++) edges[i] = readNumber(file);
  for (int i = 0; i < bins; i++) counts[i] = readNumber(file);
  const double logPeak = readNumber(file);
  logOffset = logPeak;
  for (int i = 0; i < bins; i++) logOffset += lgamma(counts[i] + 1);

  int dimension = 0;
  componentCount = readNumber(file);
  if (componentCount > MAX_COMPONENTS) return 2;
  for (int c = 0; c < componentCount; c++) {
    char shape[32];
    if (fscanf(file, "%31s", shape) != 1) return 2;
    components[c].cumulative = shapeNamed(shape);
    components[c].parameterCount = readNumber(file);
    for (int j = 0; j < components[c].parameterCount; j++) {
      Prior *p = &components[c].priors[j];
      p->lower = readNumber(file);
      p->upper = readNumber(file);
      p->mean = readNumber(file);
      p->sigma = readNumber(file);
      const double mass = phi((p->upper - p->mean) / p->sigma) - phi((p->lower - p->mean) / p->sigma);
      p->normalizer = log(mass * p->sigma * sqrt(2 * M_PI) / (p->upper - p->lower));
      dimension += p->upper > p->lower;
    }
  }

  // Sobol points, 20 iterations, one core; only the last iteration counts, since the early ones miss the peak.
  const int lastIterationOnly = 4, noWorkers = 0;
  int calls, failed;
  cubareal integral, error, probability;
  cubacores(&noWorkers, &noWorkers);
  Vegas(dimension, 1, integrand, NULL, 1, 1e-9, 0, lastIterationOnly, 0, CALLS, CALLS, CALLS / 20, 0, 1000, 0, NULL,
        NULL, &calls, &failed, &integral, &error, &probability);
  printf("%.6f %.6f\n", log(integral) + logPeak, error / integral);
  return 0;
}
