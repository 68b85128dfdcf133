"""Prints PyTorch's outputs on 39 random positions, for NetworkTest to hold the shipped network against.

PYTHONPATH=examples/src/main/python python examples/src/test/python/record_outputs.py WEIGHTS.pt > pytorch-outputs.txt
"""

import sys
from pathlib import Path

import torch
from train_connect_four import COLUMNS, PLANES, ROWS, Network

network = Network().eval()
network.load_state_dict(torch.load(sys.argv[1]))
print("# The moves so far, the value, and the probability of each open column")
games = [line.split()[0] for line in Path("data/connect4/middle.tsv").read_text().splitlines()[1:40]]
for number, game in enumerate(games):
    moves = game[: 1 + number]
    state = torch.zeros(PLANES, ROWS, COLUMNS)
    heights = [0] * COLUMNS
    for turn, column in enumerate(int(move) - 1 for move in moves):
        state[(len(moves) - turn) % 2, heights[column], column] = 1
        heights[column] += 1
    open_columns = [column for column in range(COLUMNS) if heights[column] < ROWS]
    for column in open_columns:
        state[2, heights[column], column] = 1
    state[3] = len(moves) % 2 == 0
    with torch.no_grad():
        logits, value = network(state[None])
    print(moves, *(f"{output:.7f}" for output in [value.item(), *logits[0, open_columns].softmax(0).tolist()]))
