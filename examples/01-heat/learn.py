"""Learns the solver's time step from its frames, then predicts the last ones from a single frame."""

import sys
import time
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

import tensorwell as tw

HELD_OUT = 20
Field = NDArray[np.float64]


def features(heat: Field, velocity: Field, cells: Any) -> Field:
    """For each cell, the differences to its 24 neighbours, times the terms of a quadratic in the velocity."""
    shifts = [(i, j) for i in range(-2, 3) for j in range(-2, 3) if i or j]
    near = np.stack([(np.roll(heat, shift, (0, 1))[cells] - heat[cells]).ravel() for shift in shifts], 1)
    u, v = (velocity[..., axis][cells].reshape(-1, 1) for axis in range(2))
    return np.hstack([near * term for term in [1, u, v, u * u, u * v, v * v]])


def main(picture: str) -> None:
    client = tw.connect()
    velocity = client.view_tensor("velocity", wait=60)
    frame, received, seconds = np.ones(velocity.shape[:2], order="F"), [], 0.0
    for step in client.reader("heat"):
        started = time.perf_counter()
        step.get_tensor("temperature", out=frame)
        seconds += time.perf_counter() - started
        received.append(frame.copy())
    history, frames = np.stack(received, axis=-1), len(received)

    cells, training = np.s_[::11, ::13], range(0, frames - HELD_OUT - 1, 4)
    inputs = np.vstack([features(history[..., at], velocity, cells) for at in training])
    changes = np.concatenate([(history[..., at + 1] - history[..., at])[cells].ravel() for at in training])
    weights = np.linalg.solve(inputs.T @ inputs + 1e-4 * np.eye(inputs.shape[1]), inputs.T @ changes)

    start, truth = history[..., -HELD_OUT - 1], history[..., -1]
    prediction = start
    for _ in range(HELD_OUT):
        prediction = prediction + (features(prediction, velocity, ...) @ weights).reshape(start.shape)
    error, unchanged = (np.linalg.norm(guess - truth) / np.linalg.norm(truth) for guess in [prediction, start])

    figure = Figure(figsize=(12, 4.2), layout="constrained")
    titles = [f"Fortran solver, frame {frames}", f"Learned model, {HELD_OUT} frames ahead (error {error:.2%})"]
    for axes, field, title in zip(figure.subplots(1, 2), [truth, prediction], titles, strict=True):
        image = axes.imshow(field.T, origin="lower", cmap="RdBu_r", vmin=-1, vmax=1)
        axes.set(title=title, xlabel="i", ylabel="j")
    figure.colorbar(image, label="temperature", shrink=0.8)
    figure.savefig(picture)

    print(f"carrier:   {client.carrier}{' (shared memory)' if client.carrier == 'local' else ''}")
    print(f"transfer:  {frames} frames of {start.shape} at {history.nbytes / seconds / 1e9:.1f} GB/s")
    print(f"error:     {error:.2%} after {HELD_OUT} unseen frames (assuming no change: {unchanged:.2%})")
    print(f"picture:   {picture}")


if __name__ == "__main__":
    main(sys.argv[1])
