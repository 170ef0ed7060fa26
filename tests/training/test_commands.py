import json
import re
from random import Random

import numpy as np
import pytest
import torch

from spades import CLASSIC, Rules
from spades.analysis import clues, glance
from spades.analysis.playouts import NIL_FILE, PARTNERS_FILE
from spades.analysis.policy.network import Network
from spades.analysis.small_network import ZERO_SCORE
from spades.analysis.valuation import Weights, read_weights
from spades.analysis.weights import FRACTION_BITS, decode
from spades.learn.puzzle import Puzzle
from spades.training import belief, distil, fast, fit, lone, puzzle_audit, quick, quick_playouts
from spades.training.__main__ import ANALYSIS, CRITIC_WEIGHTS, EXPERT_WEIGHTS, main
from spades.training.export import quantise, restore, restore_critic, restore_small
from spades.training.game import TABLE, shuffled_owners
from spades.training.layers import ILLEGAL
from spades.training.learner import Learner, Settings
from spades.training.networks import Small
from spades.training.observe import Observations, observe
from spades.training.rare import varied_owners
from spades.training.simulate import dealt_tables
from spades.training.train import train

TINY = Settings(
    policy_widths=(32, 32, 16),
    critic_widths=(32, 16),
    tables=64,
    mimic_hands=20,
    snapshot_hands=128,
)


def test_a_run_resumes_from_its_checkpoint_and_writes_weights_that_the_wheel_reads(tmp_path):
    checkpoint, weights = tmp_path / "run.pt", tmp_path / "weights.bin"
    train(checkpoint, weights, tmp_path / "weights.critic", 128, TINY)
    early = weights.read_bytes()
    main(["train", "--hands", "192", "--checkpoint", str(checkpoint), "--weights", str(weights)])
    resumed = Learner.load(checkpoint)
    assert (resumed.hands, resumed.settings) == (192, TINY)
    assert early != weights.read_bytes() == quantise(resumed.average)
    Network(weights.read_bytes())


def test_a_warm_run_keeps_the_critic_and_learns_from_its_first_hand(tmp_path):
    weights, critic = tmp_path / "weights.bin", tmp_path / "weights.critic"
    weights.write_bytes(EXPERT_WEIGHTS.read_bytes())
    critic.write_bytes(CRITIC_WEIGHTS.read_bytes())
    train(tmp_path / "run.pt", weights, critic, 64, TINY, warm=True)
    learner, kept = Learner.load(tmp_path / "run.pt"), restore_critic(CRITIC_WEIGHTS.read_bytes())
    assert 0 < (learner.critic.inputs - kept.inputs).abs().max() < 0.01 < kept.inputs.std()
    assert not learner.policy.inputs.equal(restore(EXPERT_WEIGHTS.read_bytes()).inputs)
    assert critic.read_bytes() == quantise(learner.critic)


def test_with_no_critic_to_keep_a_warm_run_holds_the_weights_while_one_learns(tmp_path):
    weights = tmp_path / "weights.bin"
    weights.write_bytes(EXPERT_WEIGHTS.read_bytes())
    train(tmp_path / "run.pt", weights, tmp_path / "none.critic", 64, TINY, warm=True)
    assert Learner.load(tmp_path / "run.pt").hands == 64
    assert decode(weights.read_bytes()) == decode(EXPERT_WEIGHTS.read_bytes())


def test_rare_starts_give_some_sides_most_of_the_high_cards():
    def lopsided(deal):
        owners = deal(3000, np.random.default_rng(1))
        assert (np.sort(owners, axis=1) == np.repeat(np.arange(4), 13)).all()
        spades = (owners[:, 39:] % 2).sum(1)
        return np.mean(abs(spades - 6.5) > 4)

    assert lopsided(varied_owners) > 2 * lopsided(shuffled_owners)


def test_a_checkpoint_goes_on_exactly_as_the_run_would_have(tmp_path):
    learner = Learner(TINY)
    for _ in range(3):
        learner.train_round(0)
    learner.save(tmp_path / "run.pt")
    learner.train_round(0.5)
    resumed = Learner.load(tmp_path / "run.pt")
    resumed.train_round(0.5)
    assert quantise(resumed.policy) == quantise(learner.policy)


def test_the_handwritten_layers_have_the_gradients_of_plain_pytorch():
    policy, seen = Learner(TINY).policy, Observations.empty(8)
    tables = dealt_tables([CLASSIC] * 8, np.random.default_rng(1))
    assert len(observe(tables, seen, np.zeros(8, np.int16))) == 8

    def summed(weights, rows, count):
        return weights[rows[:count].tolist()].sum(0)

    def plain(row):
        hidden = summed(policy.inputs, seen.inputs[row], seen.input_count[row])
        for layer in policy.trunk[1::2]:
            hidden = layer.weight @ hidden.relu() + layer.bias
        shift, gate = hidden.chunk(2)
        moves = zip(seen.traits[row, : seen.move_count[row]], seen.trait_count[row], strict=False)
        logits = [gate @ (shift + summed(policy.traits, *move)).relu() for move in moves]
        return torch.stack(logits).log_softmax(0)[0]

    fast = torch.autograd.grad(policy(seen)[:, 0].sum(), list(policy.parameters()))
    slow = torch.autograd.grad(sum(map(plain, range(8))), list(policy.parameters()))
    for ours, theirs in zip(fast, slow, strict=True):
        assert (ours - theirs).norm() < 0.1 * theirs.norm()  # Some processors use 16-bit floats.


@pytest.mark.parametrize("rules", ["classic", "five"])
def test_fitting_from_nothing_finds_an_ace_worth_about_a_trick(rules, tmp_path, monkeypatch):
    blank, fitted = tmp_path / "blank.json", tmp_path / "fitted.json"
    blank.write_text('{"tricks": {}, "nil": {}}')
    monkeypatch.setattr(fit, "weights_for", lambda _: Weights({}, {}))
    fit.refit(Rules.parse(rules), 700, np.random.default_rng(1), blank, fitted)
    tricks = json.loads(fitted.read_text())["tricks"]
    assert 400 < tricks["side A in 3"] + tricks["side A under 0 of mine"] < 1400


def test_a_variant_is_fitted_into_its_own_correction(tmp_path):
    main(["fit", "--rules", "whiz", "--hands", "20", "--weights", str(tmp_path / "whiz.json")])
    fitted, shipped = json.loads((tmp_path / "whiz.json").read_text()), read_weights(("whiz",))
    assert 0 < abs(fitted["tricks"]["base"] - shipped.tricks["base"]) < 300


def test_leaks_are_listed_by_tactic_with_the_costliest_first(capsys):
    main(["leaks", "--hands", "60"])
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    costs = [float(row[1]) for row in rows]
    assert costs == sorted(costs, reverse=True)
    assert "lead-safely" in [row[0] for row in rows]


def test_a_missing_weights_file_is_named(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["leaks", "--weights", str(tmp_path / "none.bin")])
    assert "none.bin" in capsys.readouterr().err


def test_a_pupil_learns_to_play_experts_card(monkeypatch):
    monkeypatch.setattr(distil, "TABLES", 128)
    monkeypatch.setattr(distil, "BATCH", 256)
    torch.manual_seed(1)
    pupil, rng = Small(glance.INPUTS, glance.TRAITS), np.random.default_rng(1)
    first, last = distil.distil(restore(EXPERT_WEIGHTS.read_bytes()), pupil, 1024, rng)
    first, last = (float(re.search(r"([\d.]+)%", line)[1]) for line in (first, last))
    assert first + 10 < last > 60


def test_the_nil_network_blunders_less_in_its_hands_and_its_scores_fit_their_lanes():
    tables, teacher = np.zeros(512, TABLE), restore(EXPERT_WEIGHTS.read_bytes())
    positions, likings = distil._watch(teacher, tables, np.random.default_rng(1), with_nil=True)
    assert positions["nils"].any(1).all()
    quick.observe(positions, seen := quick.observations(len(positions)))
    regrets, blunders = likings.amax(1, keepdim=True) - likings, []
    for name in PARTNERS_FILE, NIL_FILE:
        logits = restore_small((ANALYSIS / name).read_bytes(), glance.INPUTS, glance.TRAITS)(seen)
        assert logits[logits > ILLEGAL].abs().max() < ZERO_SCORE >> FRACTION_BITS
        blunders.append((regrets.gather(1, logits.argmax(1, keepdim=True)) > distil.BLUNDER).sum())
    assert blunders[1] < 0.7 * blunders[0]


def test_practice_without_partners_improves_the_cards_chosen(monkeypatch):
    monkeypatch.setattr(lone, "TABLES", 32)
    rng, teacher = np.random.default_rng(1), fast.player_at(Rules.parse("solo"))
    torch.manual_seed(1)
    network, chance = Small(glance.INPUTS, glance.TRAITS), Random(1)
    starts = np.concatenate([lone.start_of(lone.bid_deal(chance), chance) for _ in range(60)])
    positions = lone.choices_in_play(network, np.tile(starts, 4), rng)
    merits = quick_playouts.merits(positions, teacher)
    quick.observe(positions, seen := quick.observations(len(positions)))

    def worth():
        # Weighted by its chances: an untrained network's one favourite may be a good card by luck.
        return (merits * network(seen).softmax(1).detach().numpy()).sum(1).mean()

    before = worth()
    list(lone.practise(network, 960, rng))
    assert worth() > before + 0.15


def test_the_belief_is_trained_into_a_file_that_beats_knowing_nothing(tmp_path, capsys):
    main(["belief", "--hands", "200", "--weights", str(tmp_path / "belief.bin")])
    network = restore_small((tmp_path / "belief.bin").read_bytes(), clues.INPUTS, clues.TRAITS)
    fresh = belief.watch(restore(EXPERT_WEIGHTS.read_bytes()), 40, np.random.default_rng(9))
    blank = Small(clues.INPUTS, clues.TRAITS)
    assert belief.surprise(network, fresh)[1] < belief.surprise(blank, fresh)[1] - 0.2
    assert "bits a position" in capsys.readouterr().out


def test_the_calibration_finds_likely_cards_where_they_were_expected(capsys):
    main(["calibrate", "--hands", "6"])
    out = capsys.readouterr().out
    found = [float(share) for share in re.findall(r"there in ([\d.]+)%", out)]
    assert max(found[0], found[5]) < 25 < 75 < min(found[4], found[9])


def test_mining_adds_puzzles_that_a_fresh_check_confirms(tmp_path):
    file = tmp_path / "puzzles.jsonl"
    for _ in range(2):
        main(["mine", "--puzzles", str(file), "--hands", "12", "--themes", "break", "own-nil"])
    puzzles = [Puzzle.read(json.loads(line)) for line in file.read_text().splitlines()]
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) > 1
    best, *_ = puzzle_audit.confirmations(restore(EXPERT_WEIGHTS.read_bytes()), puzzles)
    assert "best in 100.0%" in best


def test_the_rating_puts_standard_above_beginner(capsys):
    main(["rating", "beginner", "standard", "--hands", "15"])
    beginner, standard = map(int, re.findall(r"rating of (\d+)", capsys.readouterr().out))
    assert beginner + 200 < standard


def test_the_audit_finds_that_flagged_moves_lose_points(capsys):
    main(["audit", "--hands", "25", "--tables", "classic"])
    claimed, found = re.search(
        r"([\d.]+) points claimed:\n.*, (\S+) found", capsys.readouterr().out
    ).groups()
    assert float(claimed) / 2 < float(found) < float(claimed) * 2
