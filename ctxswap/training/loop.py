"""The training loop that all recipes share: seeded, resumable, on a GPU where there is one."""

from __future__ import annotations

import random
import sys
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import save_file
from tqdm import tqdm

CHECKPOINT_EVERY = 100
Losses = Callable[[random.Random], dict[str, torch.Tensor]]


@dataclass(frozen=True)
class Stage:
    name: str
    steps: int
    learning_rate: float
    warm_up: float = 0.03
    annealed_by: int | None = None  # the step at which the rate would reach 0, if a later stage finishes the descent

    def rate_at(self, step: int) -> float:
        progress = (step + 1) / ((self.annealed_by or self.steps) + 1)
        return self.learning_rate * min(progress / self.warm_up, 1.0, 1.5 * (1 - progress))


def device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def train(model: torch.nn.Module, losses: Losses, stage: Stage, folder: Path) -> None:
    """Minimise the sum of `losses`. Each step has its own seed, so a resumed run matches an unbroken one."""
    model.to(device()).train()
    parameters = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimizer = torch.optim.Adam(parameters, fused=True)
    checkpoint = folder / f"checkpoint-{stage.name}.safetensors"
    done = _restore(checkpoint, model, optimizer) if checkpoint.exists() else 0
    means: dict[str, float] = {}
    steps = range(done, stage.steps)
    interval = 1 if sys.stderr.isatty() else 30
    with tqdm(steps, desc=stage.name, initial=done, total=stage.steps, mininterval=interval, maxinterval=60) as bar:
        for step in bar:
            rng = random.Random(f"{stage.name}/{step}")
            torch.manual_seed(rng.getrandbits(32))
            optimizer.param_groups[0]["lr"] = stage.rate_at(step)
            optimizer.zero_grad()
            terms = losses(rng)
            torch.autograd.backward(list(terms.values()))
            torch.nn.utils.clip_grad_norm_(parameters, 5.0)
            optimizer.step()
            for name, loss in terms.items():
                means[name] = 0.95 * means.get(name, loss.item()) + 0.05 * loss.item()
            bar.set_postfix({name: f"{mean:.3f}" for name, mean in sorted(means.items())}, refresh=False)
            if (step + 1) % CHECKPOINT_EVERY == 0 or step + 1 == stage.steps:
                _save(checkpoint, model, optimizer, step + 1)
    model.eval()


def _save(path: Path, model: torch.nn.Module, optimizer: torch.optim.Optimizer, step: int) -> None:
    tensors = {f"model/{name}": tensor for name, tensor in model.state_dict().items()}
    for index, state in optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{index}/{name}": tensor for name, tensor in state.items()}
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".tmp")
    save_file({name: tensor.cpu().clone() for name, tensor in tensors.items()}, unfinished, {"step": str(step)})
    unfinished.replace(path)


def _restore(path: Path, model: torch.nn.Module, optimizer: torch.optim.Optimizer) -> int:
    weights = {}
    state: dict[int, dict[str, torch.Tensor]] = defaultdict(dict)
    with safe_open(path, framework="pt") as file:
        step = int(file.metadata()["step"])
        for key in list(file.keys()):
            owner, name = key.split("/", 1)
            if owner == "model":
                weights[name] = file.get_tensor(key)
            else:
                index, field = name.split("/")
                state[int(index)][field] = file.get_tensor(key)
    model.load_state_dict(weights)
    optimizer.load_state_dict({**optimizer.state_dict(), "state": dict(state)})
    return step
