"""Writes events.csv: a toy beam-constrained mass spectrum. Needs numpy."""

import numpy as np

LOWER, UPPER = 5.2, 5.29
random = np.random.default_rng(1)
x = np.linspace(LOWER, UPPER, 900_001)


def draw(density, expected):
    cumulative = np.cumsum(density)
    return np.interp(random.uniform(0, cumulative[-1], random.poisson(expected)), cumulative, x)


def normal(mean, sigma):
    return np.exp(-0.5 * ((x - mean) / sigma) ** 2) / sigma


signal = 0.75 * normal(5.2796, 0.003) + 0.25 * normal(5.2796 - 0.004, 2 * 0.003)
k = np.clip(1 - (x / 5.2895) ** 2, 0, None)
background = x * np.sqrt(k) * np.exp(-0.5 * 7**2 * k)

events = random.permutation(np.concatenate([draw(signal, 2500), draw(background, 3500)]))
np.savetxt("events.csv", events, fmt="%.6f", header="mbc", comments="")
