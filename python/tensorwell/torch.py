"""Streams as PyTorch datasets."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import Any

import torch.distributed
from torch.utils.data import IterableDataset, get_worker_info

from ._client import Client, connect
from ._interop import to_torch


def _place_in_job() -> tuple[int, int]:
    if torch.distributed.is_available() and torch.distributed.is_initialized():
        return torch.distributed.get_rank(), torch.distributed.get_world_size()
    return int(os.environ.get("RANK", 0)), int(os.environ.get("WORLD_SIZE", 1))


class StreamDataset(IterableDataset):  # type: ignore[misc]
    """Ready batches of a stream's samples, each a dict of tensors. Use `DataLoader(dataset, batch_size=None)`.

    The loader's workers, and the ranks of a data-parallel job, share the samples. All ranks get equally many
    batches, the last ones padded with repeats. `rank` and `ranks` are by default those of `torch.distributed`
    or `torchrun`. `options` are those of `Client.reader`, such as `group`, `tensors`, `dtype` and `skip_lost`.
    """

    def __init__(
        self,
        name: str,
        batch_size: int,
        *,
        client: Client | None = None,
        rank: int | None = None,
        ranks: int | None = None,
        **options: Any,
    ) -> None:
        own_rank, own_ranks = _place_in_job()
        self._place = own_rank if rank is None else rank, own_ranks if ranks is None else ranks
        self._client, self._name, self._batch_size, self._options = client or connect(), name, batch_size, options

    def __iter__(self) -> Iterator[dict[str, Any]]:
        worker = get_worker_info()
        team = (*self._place, worker.num_workers if worker else 1)
        with self._client.reader(self._name, team=team, **self._options) as reader:
            yield from map(to_torch, reader.batches(self._batch_size))
