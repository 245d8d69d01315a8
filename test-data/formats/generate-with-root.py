"""Writes the root-*.root files beside this script. Needs PyROOT. The tests hold the formulas of their contents."""

from pathlib import Path

import ROOT

for library in ("libMatrix", "libHist", "libTree", "libROOTNTuple", "libROOTVecOps"):
    ROOT.gSystem.Load(library)

ROOT.gInterpreter.Declare("""
#include <ROOT/RNTupleModel.hxx>
#include <ROOT/RNTupleWriter.hxx>

// The stored members of RooUnfold's class, so that RooUnfold itself is not needed.
class RooUnfoldResponse : public TNamed {
public:
  Int_t _mdim, _tdim, _nm, _nt;
  TH1 *_mes, *_fak, *_tru;
  TH2 *_res;
  Int_t _overflow = 0;
  ClassDefInlineOverride(RooUnfoldResponse, 1)
};

struct Pair { float a; int b; };
struct Candidate { double mass; int charge; };

// Each cell, flow bins included, holds its global bin number, with twice that as its variance.
template <class H> H* numbered(H* h) {
  for (int bin = 0; bin < h->GetNcells(); ++bin) {
    h->SetBinContent(bin, bin);
    h->SetBinError(bin, std::sqrt(2.0 * bin));
  }
  return h;
}

void writeTree(const char* name, int entries, int basketBytes, bool flush) {
  TTree tree(name, "Every kind of branch");
  double x; float f, triple[3], jets[4]; int n; Long64_t big; UShort_t small; bool odd; char label[] = "text";
  Pair pair;
  std::vector<float> list;
  Candidate candidate;
  tree.Branch("x", &x, "x/D", basketBytes);
  tree.Branch("f", &f, "f/F", basketBytes);
  tree.Branch("n", &n, "n/I");
  tree.Branch("big", &big, "big/L");
  tree.Branch("small", &small, "small/s");
  tree.Branch("odd", &odd, "odd/O");
  tree.Branch("label", label, "label/C");
  tree.Branch("triple", triple, "triple[3]/F");
  tree.Branch("jets", jets, "jets[n]/F", basketBytes);
  tree.Branch("pair", (void*)&pair, "a/F:b/I");
  tree.Branch("list", &list, basketBytes);
  tree.Branch("candidate", &candidate);
  for (int i = 0; i < entries; ++i) {
    x = i / 4.0; f = -i; n = i % 4; big = -5000000000LL * i; small = 60000 + i; odd = i % 2;
    pair = {i + 0.5f, -i};
    candidate = {2.0 * i, i % 3 - 1};
    list.assign(n, i);
    for (int k = 0; k < 3; ++k) { triple[k] = 3 * i + k; jets[k] = i; }
    tree.Fill();
  }
  // Without a flush, the last basket of each branch is stored inside the tree.
  if (flush) tree.Write(); else gDirectory->WriteTObject(&tree);
}

// The same events as an RNTuple, in several clusters.
void writeNtuple(int entries) {
  auto model = ROOT::RNTupleModel::Create();
  auto x = model->MakeField<double>("x");
  auto f = model->MakeField<float>("f");
  auto big = model->MakeField<std::int64_t>("big");
  auto small = model->MakeField<std::uint16_t>("small");
  auto odd = model->MakeField<bool>("odd");
  auto label = model->MakeField<std::string>("label");
  auto triple = model->MakeField<std::array<float, 3>>("triple");
  auto jets = model->MakeField<ROOT::RVec<float>>("jets");
  auto list = model->MakeField<std::vector<float>>("list");
  auto pair = model->MakeField<Pair>("pair");
  auto candidate = model->MakeField<Candidate>("candidate");
  auto writer = ROOT::RNTupleWriter::Recreate(std::move(model), "events", "root-ntuple.root");
  for (int i = 0; i < entries; ++i) {
    *x = i / 4.0; *f = -i; *big = -5000000000LL * i; *small = 60000 + i; *odd = i % 2;
    *triple = {3.f * i, 3.f * i + 1, 3.f * i + 2};
    *pair = {i + 0.5f, -i};
    *candidate = {2.0 * i, i % 3 - 1};
    list->assign(i % 4, i);
    *jets = *list;
    writer->Fill();
    if (i % 110 == 0) writer->CommitCluster(i > 0);
  }
}

void writeObjects() {
  const double edges[] = {0, 1, 3, 7};
  numbered(new TH1D("uneven", "Uneven bins;Mass [GeV]", 3, edges))->Write();
  numbered(new TH2F("plane", "Two axes;reco;truth (GeV)", 3, 0, 3, 2, -1, 1))->Write();
  numbered(new TH3D("cube", "", 2, 0, 2, 3, 0, 3, 4, 0, 4))->Write();
  TH1I counts("counts", "", 2, 0, 1);
  for (int cycle = 1; cycle <= 2; ++cycle) { counts.Fill(0.25); counts.Write(); }
  TH1D fitted("fitted", "", 4, 0, 4);
  for (int bin = 1; bin <= 4; ++bin) fitted.SetBinContent(bin, 10 * bin);
  fitted.Fit("pol1", "Q");
  fitted.Write();
  TH1D buffered("buffered", "", 4, 0, 0);
  buffered.Fill(1);
  gDirectory->WriteTObject(&buffered);
  TProfile("profile", "", 2, 0, 1).Write();
  gDirectory->mkdir("outer/inner", "", true)->WriteTObject(numbered(new TH1F("deep", "", 2, 0, 1)));

  const double cells[] = {1, 2, 3, 4, 5, 6}, symmetric[] = {4, 1, 2, 1, 5, 3, 2, 3, 6};
  TMatrixD(2, 3, cells).Write("matrix");
  TMatrixDSym(3, symmetric).Write("symmetric");
  TVectorD(3, cells).Write("vector");

  RooUnfoldResponse response;
  response._mdim = response._tdim = 2;
  response._nm = 6;
  response._nt = 4;
  response._mes = numbered(new TH2D("measured", "", 3, 0, 3, 2, 0, 2));
  response._fak = new TH2D("fakes", "", 3, 0, 3, 2, 0, 2);
  response._tru = numbered(new TH2D("truth", "", 2, 0, 3, 2, 0, 2));
  response._res = numbered(new TH2D("matrix", "", 6, 0, 6, 4, 0, 4));
  gDirectory->WriteObject(&response, "response");
}
""")

ROOT.TH1.AddDirectory(False)
ROOT.gROOT.SetBatch(True)
ROOT.gSystem.ChangeDirectory(str(Path(__file__).parent))

with ROOT.TFile("root-objects.root", "RECREATE"):
    ROOT.writeObjects()
    ROOT.writeTree("events", 300, 1000, True)
    ROOT.writeTree("unflushed", 300, 1000, False)

for name, setting in {"lzma": 204, "lz4": 404, "zstd": 505}.items():
    with ROOT.TFile(f"root-{name}.root", "RECREATE", "", setting):
        ROOT.writeTree("events", 300, 1000, True)

ROOT.writeNtuple(300)
