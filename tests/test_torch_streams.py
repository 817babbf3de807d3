"""Streams through PyTorch's DataLoader."""

import json
import sys
import textwrap

import numpy as np
import pytest
from harness import eventually, free_port

pytestmark = pytest.mark.full

WRITING = """
    with client.writer("flow", policy=os.environ["POLICY"], sample_axis=0) as out:
        for start in range(0, 1001, 13):
            rows = np.arange(start, start + 13.0)
            out.send({"y": rows, "x": np.asfortranarray(rows[:, None] + np.arange(5))})
"""
TRAINING = """
    import json, os, sys, torch
    from tensorwell.torch import StreamDataset

    if __name__ == "__main__":
        workers, context, output = int(sys.argv[1]), sys.argv[2] or None, sys.argv[3]
        if "RANK" in os.environ:
            torch.distributed.init_process_group("gloo")
        dataset, seen = StreamDataset("flow", 32, dtype=torch.float32), []
        for batch in torch.utils.data.DataLoader(dataset, None, num_workers=workers, multiprocessing_context=context):
            assert batch["x"].dtype == torch.float32 and torch.equal(batch["x"], batch["y"][:, None] + torch.arange(5))
            if "RANK" in os.environ:
                torch.distributed.all_reduce(batch["x"].sum())
            seen.append(batch["y"].tolist())
        with open(output + os.environ.get("RANK", "0"), "w") as file:
            json.dump(seen, file)
        if "RANK" in os.environ:
            torch.distributed.barrier()
            torch.distributed.destroy_process_group()
"""


@pytest.mark.parametrize(
    ("ranks", "workers", "context", "policy"),
    [
        (1, 0, "", "queue"),
        (1, 2, "fork", "queue"),
        (1, 2, "spawn", "reservoir"),
        (3, 0, "", "queue"),
        (2, 2, "fork", "reservoir"),
    ],
)
def test_every_sample_reaches_the_loop(server, client, tmp_path, ranks, workers, context, policy):
    script = tmp_path / "train.py"
    script.write_text(textwrap.dedent(TRAINING))
    launcher = ["torchrun", f"--nproc-per-node={ranks}", "--master-addr=127.0.0.1", f"--master-port={free_port()}"]
    writer = server.python(WRITING, POLICY=policy)
    arguments = script, str(workers), context, tmp_path / "seen"
    server.run(*(launcher if ranks > 1 else [sys.executable]), *arguments, GLOO_SOCKET_IFNAME="lo", OMP_NUM_THREADS="1")
    batches = [json.loads((tmp_path / f"seen{rank}").read_text()) for rank in range(ranks)]
    samples = np.concatenate([batch for each in batches for batch in each])
    assert writer.wait() == 0 and set(samples) == set(range(1001))
    if ranks > 1:
        assert len(set(map(len, batches))) == 1 and len(samples) == 32 * sum(map(len, batches))
    elif policy == "queue":
        assert len(samples) == 1001
    eventually(lambda: client.stats().used_bytes == 0 and not client.stream_names())
