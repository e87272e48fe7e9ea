"""The training loop. It resumes from its checkpoint, and runs in one process, in several workers, or under torchrun."""

from __future__ import annotations

import multiprocessing
import os
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
import torch.distributed as distributed
import torch.nn.functional as F
from torch import Tensor
from torch.utils.tensorboard import SummaryWriter
from tqdm import tqdm

from neural.network.layers import HIDDEN
from neural.network.whole import Network
from neural.runtime.config import TrainingConfig
from neural.training.data.batches import IGNORED, Batch, Sampler
from semql.errors import ModelError

CHECKPOINT = "checkpoint.pt"


def losses(network: Network, batch: Batch) -> dict[str, Tensor]:
    """Each loss per example, and the share of examples with every step right."""
    device = batch.steps.device.type
    fast = torch.cuda.is_bf16_supported() if device == "cuda" else torch.cpu._is_avx512_bf16_supported()
    with torch.autocast(device, torch.bfloat16, enabled=fast):
        scores, lasts, relevance = network(batch.features, batch.steps)
    scores = scores.float().masked_fill(~batch.allowed, HIDDEN)
    lasts = lasts.float().masked_fill(~batch.allowed[..., -lasts.shape[-1] :], HIDDEN)
    items = batch.relevant != IGNORED
    found = {
        "actions": F.cross_entropy(scores.flatten(0, 1), batch.answers.flatten(), reduction="sum"),
        "values": F.cross_entropy(lasts.flatten(0, 1), batch.lasts.flatten(), reduction="sum"),
        "relevance": F.binary_cross_entropy_with_logits(
            relevance.float()[items], batch.relevant[items].float(), reduction="sum"
        ),
        "right": ((scores.argmax(-1) == batch.answers) | (batch.answers == IGNORED)).all(1).sum(),
    }
    return {name: total / len(scores) for name, total in found.items()}


def make_optimizer(network: Network, config: TrainingConfig) -> torch.optim.AdamW:
    network.encoder.words.requires_grad_(False)
    groups: dict[tuple[float, float], list[Tensor]] = {}
    for name, parameter in network.named_parameters():
        parts, rate = name.split("."), config.head_rate
        if parts[1] == "layers":
            rate = config.encoder_rate * config.layer_decay ** (network.config.layers - 1 - int(parts[2]))
        elif parts[1] in ("positions", "segments", "norm", "unit_layers"):
            rate = config.encoder_rate * (1.5 if parts[1] == "unit_layers" else 0.5)
        if "gates" in parts:
            rate *= 3
        if "relation_bias" in parts:
            rate = config.relation_rate
        decay = config.weight_decay if parameter.dim() > 1 and "relation_bias" not in parts else 0
        if parameter.requires_grad:
            groups.setdefault((rate, decay), []).append(parameter)
    settings = [{"params": p, "peak": rate, "weight_decay": decay} for (rate, decay), p in groups.items()]
    return torch.optim.AdamW(settings, lr=0, betas=(0.9, 0.99), fused=True)


def usable_workers() -> int:
    """Two where they can share the weights: on Linux, whose forks are safe, with cores to spare and no GPU."""
    if sys.platform != "linux" or torch.cuda.is_available() or "RANK" in os.environ:
        return 1
    return min(2, len(os.sched_getaffinity(0)))


@dataclass
class Trainer:
    network: Network
    sampler: Callable[[int], Sampler]  # from a seed
    config: TrainingConfig
    folder: Path
    held_out: Mapping[str, Sequence[Batch]] = field(default_factory=dict)  # by the name of their source

    def __post_init__(self) -> None:
        self.rank = int(os.environ.get("RANK", 0))
        self.device = torch.device(f"cuda:{os.environ.get('LOCAL_RANK', 0)}" if torch.cuda.is_available() else "cpu")
        self.network.to(self.device).train()
        self.optimizer = make_optimizer(self.network, self.config)
        self.parameters = [p for p in self.network.parameters() if p.requires_grad]
        self.counts = torch.zeros(self.config.workers, 2, dtype=torch.int64)  # each worker's steps and tokens
        self.first_step = 0
        self.earlier_seconds, self.started = 0.0, time.monotonic()

    @property
    def step(self) -> int:
        return self.first_step + int(self.counts[:, 0].sum())

    @property
    def seconds(self) -> float:
        return self.earlier_seconds + time.monotonic() - self.started

    @property
    def progress(self) -> float:
        """From 0 to 1, by steps or by time, whichever is further on."""
        by_time = self.seconds / (60 * self.config.minutes) if self.config.minutes else 0
        return max(self.step / self.config.steps, by_time)

    def validate(self) -> dict[str, float]:
        """For each source, the share of held-out examples in which every step is right."""
        self.network.eval()
        with torch.no_grad():
            found = {
                name: fmean(losses(self.network, batch.to(self.device))["right"].item() for batch in batches)
                for name, batches in self.held_out.items()
            }
        self.network.train()
        return found

    def run(self) -> None:
        self._resume()
        if "WORLD_SIZE" in os.environ:
            if self.config.minutes:
                raise ModelError("--minutes is for one machine. Under torchrun, give --steps.")
            distributed.init_process_group("nccl" if self.device.type == "cuda" else "gloo")
        helpers = self._start_helpers() if self.config.workers > 1 else []
        try:
            self._work(0)
        except BaseException:
            for helper in helpers:
                helper.terminate()
            raise
        for helper in helpers:
            helper.join()
        if self.rank == 0:
            self._save()
        if distributed.is_initialized():
            distributed.destroy_process_group()

    def _start_helpers(self) -> list[Any]:
        """Workers update one shared copy of the weights without waiting for each other (Hogwild)."""
        if self.device.type != "cpu" or distributed.is_initialized():
            raise ModelError("--workers is for one machine's CPU. With a GPU or under torchrun, leave it out.")
        if not self.optimizer.state:  # a step of length zero creates the state
            for parameter in self.parameters:
                parameter.grad = torch.zeros_like(parameter)
            self.optimizer.step()
            self.optimizer.zero_grad()
        moments = [tensor for state in self.optimizer.state.values() for tensor in state.values()]
        for tensor in (self.counts, *self.parameters, *moments):
            tensor.share_memory_()
        context = multiprocessing.get_context("fork")
        helpers = [context.Process(target=self._work, args=(n,), daemon=True) for n in range(1, self.config.workers)]
        for helper in helpers:
            helper.start()
        return helpers

    def _work(self, worker: int) -> None:
        config, parent = self.config, os.getppid()
        seed = hash((config.seed, self.rank, worker, self.first_step))
        torch.manual_seed(seed)
        band = 1 if self.network.config.layers else 6  # with no BERT, a query's length costs as much as the input's
        batches = self.sampler(seed).batches(config.batch_size, lambda: self.progress, self.device, band)
        log = _Log(self) if worker == self.rank == 0 else None
        while self.progress < 1 and (worker == 0 or os.getppid() == parent):
            batch = next(batches)
            found = self._learn(batch)
            self.counts[worker] += torch.tensor([1, int((batch.features[1] >= 0).sum())])
            if log and log.add(found):
                self._save()
        if log:
            log.close()

    def _learn(self, batch: Batch) -> dict[str, Tensor]:
        config = self.config
        found = losses(self.network, batch)
        (found["actions"] + found["values"] + config.relevance_weight * found["relevance"]).backward()
        if distributed.is_initialized():
            for gradient in (p.grad for p in self.parameters if p.grad is not None):
                distributed.all_reduce(gradient.div_(distributed.get_world_size()))
        torch.nn.utils.clip_grad_norm_(self.parameters, config.clip)
        warm_up = (self.step + 1) / min(config.warm_up, config.steps / 10)
        for group in self.optimizer.param_groups:
            group["lr"] = group["peak"] * max(0, min(warm_up, 1, (1 - self.progress) / config.cool_down))
        self.optimizer.step()
        self.optimizer.zero_grad()
        return found

    def _save(self) -> None:
        state = self.optimizer.state
        moments = {name: state[parameter] for name, parameter in self.network.named_parameters() if parameter in state}
        unfinished = self.folder / f"{CHECKPOINT}.part"
        done = {"step": self.step, "seconds": self.seconds}
        torch.save(done | {"network": self.network.state_dict(), "moments": moments}, unfinished)
        unfinished.replace(self.folder / CHECKPOINT)

    def _resume(self) -> None:
        if (self.folder / CHECKPOINT).exists():
            try:
                saved = torch.load(self.folder / CHECKPOINT, map_location=self.device, weights_only=True)
                self.network.load_state_dict(saved["network"])
            except Exception as error:
                raise ModelError(f"{self.folder / CHECKPOINT} is damaged, or from another network.") from error
            self.optimizer.state.update({self.network.get_parameter(n): m for n, m in saved["moments"].items()})
            self.first_step, self.earlier_seconds = saved["step"], saved.get("seconds", 0.0)


class _Log:
    """The progress bar and TensorBoard's curves."""

    def __init__(self, trainer: Trainer) -> None:
        self.trainer = trainer
        self.bar = tqdm(
            desc="Training", total=trainer.config.steps, initial=trainer.step, smoothing=0.01, mininterval=1
        )
        self.curves = SummaryWriter(str(trainer.folder / "curves"), purge_step=trainer.step)
        self.recent: list[dict[str, float]] = []
        self.started = self.saved = time.monotonic()
        self.validated = trainer.step

    def add(self, found: dict[str, Tensor]) -> bool:
        """Whether a checkpoint is due."""
        self.recent.append({name: value.item() for name, value in found.items()})
        self.bar.update(min(self.trainer.step, self.trainer.config.steps) - self.bar.n)
        if len(self.recent) == 50:
            self._write()
        if self.trainer.step >= self.validated + self.trainer.config.validation_steps:
            self._validate()
        due = time.monotonic() - self.saved >= self.trainer.config.checkpoint_seconds
        self.saved = time.monotonic() if due else self.saved
        return due

    def _write(self) -> None:
        means = {name: sum(r[name] for r in self.recent) / len(self.recent) for name in self.recent[0]}
        means["tokens/s"] = int(self.trainer.counts[:, 1].sum()) / (time.monotonic() - self.started)
        for name, mean in means.items():
            self.curves.add_scalar(name.replace("/s", " a second"), mean, self.trainer.step)
        self.bar.set_postfix(means, refresh=False)
        self.recent.clear()

    def _validate(self) -> None:
        self.validated = self.trainer.step
        shares = self.trainer.validate()
        for name, share in shares.items():
            self.curves.add_scalar(f"held out/{name}", share, self.validated)
        if shares:
            listed = ", ".join(f"{name} {share:.1%}" for name, share in shares.items())
            self.bar.write(f"Step {self.validated}, right on held-out databases: {listed}", sys.stderr)

    def close(self) -> None:
        if self.recent:
            self._write()
        self._validate()
        self.bar.close()
        self.curves.close()
