"""Writes data.root and mc.root beside this script: a falling momentum spectrum, smeared. Needs PyROOT."""

import math
import random
from array import array
from pathlib import Path

import ROOT

HERE = Path(__file__).parent
TRUTH_EDGES = array("d", [20, 30, 40, 55, 70, 90, 115, 150, 200])
RECO_EDGES = array("d", [20, 25, 30, 35, 40, 47.5, 55, 62.5, 70, 80, 90, 102.5, 115, 132.5, 150, 175, 200])
SIGNAL_EVENTS, BACKGROUND_EVENTS = 20_000, 2_000
OVERSAMPLING = 20  # simulated events per expected event
SCALES = {"": 1.0, "scale/up": 1.02, "scale/down": 0.98}
AXIS = "p_{T} [GeV]"

ROOT.TH1.AddDirectory(False)
random.seed(1)


def spectrum(name, title, edges):
    return ROOT.TH1D(name, f"{title};{AXIS};Events", len(edges) - 1, edges)


def signal_event(slope):
    """The true and the measured momentum; a lost event is measured as 0, in the underflow."""
    true = 10 + random.gammavariate(2, slope)
    found = random.random() < 0.85 - 0.4 * math.exp(-true / 40)
    return true, random.gauss(true, 0.7 * math.sqrt(true)) if found else 0


def background_event():
    return 20 + random.expovariate(1 / 35)


def write(name, folders):
    with ROOT.TFile(name, "RECREATE") as file:
        for folder, histograms in folders.items():
            directory = file.mkdir(folder, "", True) if folder else file
            for histogram in histograms:
                directory.WriteTObject(histogram)


def simulate():
    signal = [signal_event(25) for _ in range(SIGNAL_EVENTS * OVERSAMPLING)]
    others = [background_event() for _ in range(BACKGROUND_EVENTS * OVERSAMPLING)]
    folders = {}
    for folder, scale in SCALES.items():
        title = f"Migrations;Reconstructed {AXIS};True {AXIS}"
        response = ROOT.TH2D("response", title, len(RECO_EDGES) - 1, RECO_EDGES, len(TRUTH_EDGES) - 1, TRUTH_EDGES)
        truth = spectrum("truth", "All generated", TRUTH_EDGES)
        reco = spectrum("reco", "All reconstructed", RECO_EDGES)
        background = spectrum("background", "Background", RECO_EDGES)
        for true, measured in signal:
            response.Fill(measured * scale, true, 1 / OVERSAMPLING)
            truth.Fill(true, 1 / OVERSAMPLING)
            reco.Fill(measured * scale, 1 / OVERSAMPLING)
        for measured in others:
            background.Fill(measured * scale, 1 / OVERSAMPLING)
        folders[folder] = [response, truth, reco, background]
    return folders


def measure():
    """The data are a little harder than the simulation. `truth` is their expected spectrum, for closure tests."""
    reco = spectrum("reco", "Measured", RECO_EDGES)
    truth = spectrum("truth", "Expected true spectrum", TRUTH_EDGES)
    poisson, slope = ROOT.TRandom3(1).Poisson, 27
    for _ in range(poisson(SIGNAL_EVENTS)):
        reco.Fill(signal_event(slope)[1])
    for _ in range(poisson(BACKGROUND_EVENTS)):
        reco.Fill(background_event())
    above = [(1 + (edge - 10) / slope) * math.exp(-(edge - 10) / slope) for edge in TRUTH_EDGES]
    for index in range(1, len(above)):
        truth.SetBinContent(index, SIGNAL_EVENTS * (above[index - 1] - above[index]))
    return {"": [reco, truth]}


ROOT.gSystem.ChangeDirectory(str(HERE))
write("mc.root", simulate())
write("data.root", measure())
