"""Fits a small network to a subgrid flux, and exports it to ONNX."""

import sys

import torch

torch.manual_seed(1)
model = torch.nn.Sequential(torch.nn.Linear(2, 32), torch.nn.Tanh(), torch.nn.Linear(32, 1))
optimizer = torch.optim.LBFGS(model.parameters(), max_iter=300, line_search_fn="strong_wolfe")

# The velocities on either side of a face, and Smagorinsky's flux through it.
sides = 2 * torch.rand(4096, 2) - 1
jump = sides[:, 1:] - sides[:, :1]
flux = -0.25 * jump.abs() * jump


def loss() -> torch.Tensor:
    optimizer.zero_grad()
    error = 1000 * (model(sides) - flux).square().mean()
    error.backward()
    return error


optimizer.step(loss)
torch.onnx.export(
    model.eval(), (sides,), sys.argv[1], dynamic_shapes=[{0: "faces"}], external_data=False, verbose=False
)
