"""Trains a surrogate of the solver while it runs, on shuffled batches that never touch a disk."""

import torch

from tensorwell.torch import StreamDataset

torch.manual_seed(1)
torch.set_num_threads(1)
model = torch.nn.Sequential(
    torch.nn.Conv1d(1, 16, 5, padding=2, padding_mode="circular"),
    torch.nn.SiLU(),
    torch.nn.Conv1d(16, 1, 5, padding=2, padding_mode="circular"),
)
optimizer = torch.optim.Adam(model.parameters(), lr=5e-3)

errors = []
for batch in torch.utils.data.DataLoader(StreamDataset("burgers", batch_size=16), batch_size=None):
    # Scaled so that both are of order one.
    before, change = 5 * batch["before"][:, None], 50 * (batch["after"] - batch["before"])[:, None]
    loss = (model(before) - change).square().mean()
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    errors.append((loss / change.square().mean()).sqrt().item())

print(
    f"error of the predicted change: {errors[0]:.0%} at first, {sum(errors[-20:]) / 20:.0%} after {len(errors)} batches"
)
