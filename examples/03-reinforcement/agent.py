"""Learns to balance a pendulum by the cross-entropy method, trying one linear policy on each."""

import numpy as np

import tensorwell as tw

PENDULUMS, EPISODES, STEPS = 64, 12, 100

client, random = tw.connect(), np.random.default_rng(1)
mean, spread, scores = np.zeros(2), np.full(2, 4.0), []
with client.writer("actions") as actions, client.reader("states") as states:
    for _ in range(EPISODES):
        policies, rewards = random.normal(mean, spread, (PENDULUMS, 2)), np.zeros(PENDULUMS)
        actions.send(attrs={"reset": True})
        step = next(states)
        for _ in range(STEPS):
            actions.send({"torque": (policies * step["state"]).sum(axis=1)}, {"reset": False})
            step = next(states)
            rewards += step["reward"] / STEPS
        best = policies[np.argsort(rewards)[-PENDULUMS // 8 :]]
        mean, spread = best.mean(axis=0), best.std(axis=0) + 1
        scores.append(rewards.mean())

print(f"mean reward, of at most 1: {scores[0]:.2f} at first, {scores[-1]:.2f} after {EPISODES} episodes")
