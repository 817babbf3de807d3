"""The process in which `tensorwell model` serves PyTorch's models, each on a thread.

Each line of its input is an order in JSON, answered by a line with null or an error. It ends with its input.
"""

from __future__ import annotations

import json
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from ._client import Client, connect
from ._errors import NotFound

_THREADS = ThreadPoolExecutor(sys.maxsize)


def _end_if_failed(worker: Future[None]) -> None:
    if cause := worker.exception():
        print(f"a worker has ended: {cause}", file=sys.stderr, flush=True)
        os._exit(1)


def _start(client: Client, order: dict[str, Any], serving: list[Future[None]]) -> None:
    import torch

    from ._torch_models import load

    if order["threads"]:
        torch.set_num_threads(order["threads"])
    name, version, settings = order["name"], order["version"], order["settings"]
    if order["path"] is None:
        try:
            model = client.get_model(name)
        except NotFound:
            return
        if model.version != version:
            return  # It has been replaced, and an order for its successor will follow.
        file = model.file
    else:
        file = Path(order["path"]).read_bytes()
    for device, function in [(device, load(file, device, order["is_script"])) for device in order["devices"]]:
        worker = client.worker(name, version=version, device=device, **settings)
        serving.append(_THREADS.submit(worker.serve, function))
        serving[-1].add_done_callback(_end_if_failed)


def _answer(answers: TextIO, work: Callable[[], object]) -> None:
    error = None
    try:
        work()
    except Exception as cause:
        error = f"{type(cause).__name__}: {cause}"
    print(json.dumps(error), file=answers, flush=True)


def main() -> None:
    # What a model prints must not be taken for an answer.
    answers, client = os.fdopen(os.dup(1), "w"), connect()
    os.dup2(2, 1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    serving: list[Future[None]] = []
    for line in sys.stdin:
        if (order := json.loads(line)) is None:  # Answered when all workers have been stopped.
            threading.Thread(target=_answer, args=[answers, lambda: [worker.result() for worker in serving]]).start()
        else:
            serving[:] = [worker for worker in serving if not worker.done()]
            _answer(answers, partial(_start, client, order, serving))
    os._exit(0)


if __name__ == "__main__":
    main()
