"""Trains a small convolutional network on the files of `./run network record`, and exports it to ONNX."""

import argparse
import math
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

PLANES, ROWS, COLUMNS = 4, 6, 7
CHANNELS = 32
BATCH = 256


def convolution(inputs: int, outputs: int, size: int) -> nn.Module:
    return nn.Sequential(nn.Conv2d(inputs, outputs, size, padding=size // 2, bias=False), nn.BatchNorm2d(outputs))


class Network(nn.Module):
    """Gives a logit for each column, and the value for the player to move, from -1 to 1."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = convolution(PLANES, CHANNELS, 5)
        self.layers = nn.ModuleList(convolution(CHANNELS, CHANNELS, 3) for _ in range(3))
        self.policy = nn.Conv2d(CHANNELS, 1, (ROWS, 1))
        self.value = nn.Sequential(
            convolution(CHANNELS, 4, 1), nn.ReLU(), nn.Flatten(),
            nn.Linear(4 * ROWS * COLUMNS, 32), nn.ReLU(), nn.Linear(32, 1), nn.Tanh(),
        )

    def forward(self, state: Tensor) -> tuple[Tensor, Tensor]:
        features = self.stem(state).relu()
        for layer in self.layers:
            features = (features + layer(features)).relu()
        return self.policy(features).flatten(1), self.value(features)


def train(network: Network, records: np.ndarray, epochs: int) -> None:
    state, legal, policy = (torch.tensor(records[field]) for field in ("state", "legal", "policy"))
    # The outcome is true but noisy, and the search's value steady but biased.
    value = torch.tensor((records["outcome"] + records["value"]) / 2)
    steps = math.ceil(len(records) / BATCH)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.005, total_steps=epochs * steps)
    network.train()
    for epoch in range(1, epochs + 1):
        total = torch.zeros(2)
        for rows in torch.randperm(len(records)).split(BATCH):
            batch = state[rows], legal[rows], policy[rows]
            # A mirrored position is as good an example, and columns are the last axis of all three.
            states, legals, policies = (part.flip(-1) for part in batch) if torch.rand(()) < 0.5 else batch
            logits, values = network(states)
            losses = torch.stack([
                nn.functional.cross_entropy(logits.masked_fill(legals == 0, -1e4), policies),
                nn.functional.mse_loss(values.flatten(), value[rows]),
            ])
            optimizer.zero_grad()
            losses.sum().backward()
            optimizer.step()
            schedule.step()
            total += losses.detach()
        print(f"Epoch {epoch}: policy loss {total[0] / steps:.3f}, value loss {total[1] / steps:.3f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, nargs="+", help="the .npy files to learn from")
    parser.add_argument("--output", type=Path, required=True, help="the .onnx file; the weights go beside it as .pt")
    parser.add_argument("--resume", type=Path, help="the .pt file of an earlier round, to start from")
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--threads", type=int, default=1)
    args = parser.parse_args()

    torch.manual_seed(1)
    torch.set_num_threads(args.threads)
    records = np.concatenate([np.load(file) for file in args.games])
    if len(records) == 0 or (records["version"] != 1).any():
        parser.error("the files must hold positions, in version 1 of the layout")
    args.output.parent.mkdir(parents=True, exist_ok=True)

    network = Network()
    if args.resume:
        network.load_state_dict(torch.load(args.resume))
    train(network, records, args.epochs)
    torch.save(network.state_dict(), args.output.with_suffix(".pt"))
    program = torch.onnx.export(
        network.eval(), (torch.zeros(2, PLANES, ROWS, COLUMNS),),
        input_names=["state"], output_names=["policy", "value"],
        dynamic_shapes=({0: torch.export.Dim("batch")},), verbose=False,
    )
    # The exporter notes on each node where in this machine's files it came from.
    for node in program.model.graph:
        node.metadata_props.clear()
    program.save(args.output)


if __name__ == "__main__":
    main()
