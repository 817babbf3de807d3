"""One client process of the campaign: `actors.py ROLE SEED HISTORY`. It works until its input is closed."""

import collections
import contextlib
import json
import os
import random
import select
import sys
import time

import numpy as np

import tensorwell as tw

REGISTERS = [f"register{number}" for number in range(4)]
# In elements: inline, one block, along with a step, many chunks, and enough for `sendfile`.
SIZES = [3, 600, 9000, 200_001, 530_001]
WAIT = 0.3


def value(mark):
    """Its size follows from its mark, so a mixture of two values is neither."""
    return np.full(SIZES[mark % len(SIZES)], mark)


def mark_of(array):
    return int(array[0]) if len(array) and np.array_equal(array, value(int(array[0]))) else "torn"


class Actor:
    def __init__(self, seed, history):
        self.chance, self._history = random.Random(seed), os.open(history, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
        self.client, self.views = tw.connect(), collections.deque()

    def is_ending(self):
        return bool(select.select([sys.stdin], [], [], 0)[0])

    def mark(self):
        return self.chance.getrandbits(48)

    @contextlib.contextmanager
    def event(self, verb, **facts):
        """Writes it down before and after, so that a kill leaves it in doubt."""
        event = {"verb": verb, "id": self.mark(), "began": time.monotonic(), **facts}
        os.write(self._history, json.dumps(event).encode() + b"\n")
        try:
            yield event
        except tw.Error as error:
            event |= {"error": type(error).__name__, "message": str(error)}
            time.sleep(0.01)
        os.write(self._history, json.dumps(event | {"ended": time.monotonic()}).encode() + b"\n")

    def store(self):
        name, mark = self.chance.choice(REGISTERS), self.mark()
        with self.event("add", name=name, mark=mark) as event:
            event["version"] = self.client.add_dataset(name, {"u": value(mark)})
        with self.event("read", name=(name := self.chance.choice(REGISTERS))) as event:
            found = self.chance.choice([self.client.get_dataset, self.client.view_dataset])(name)
            event |= {"mark": mark_of(found["u"]), "version": found.version}
            self.views.append((found["u"], event["mark"]))
        if len(self.views) > 6:
            view, mark = self.views.popleft()
            with self.event("look again", was=mark) as event:
                event["now"] = mark_of(view)

    def take(self):
        waiting = []
        with self.event("list"):
            waiting = self.client.names("item/")
        if len(waiting) < 8:
            with self.event("offer", name=f"item/{(mark := self.mark())}") as event:
                self.client.add_tensor(event["name"], value(mark))
        for name in waiting[: self.chance.randrange(3)]:
            with self.event("take", name=name) as event:
                event["mark"] = mark_of(self.client.take_tensor(name))

    def write(self):
        """It resumes where its last self left off."""
        with self.event("writer"):
            writer = self.client.writer("flow", resume=True, wait=WAIT)
            while not self.is_ending():
                with self.event("send", index=writer.index) as event:
                    writer.send({"u": value(writer.index)})
                if event.get("error", "Timeout") != "Timeout":
                    return
            writer.close()

    def read(self):
        with self.event("reader"):
            reader = self.client.reader("flow")
            while not self.is_ending():
                with self.event("step") as event:
                    if (step := reader.next(wait=WAIT)) is None:
                        return
                    event |= {"index": step.index, "mark": mark_of(step["u"])}
                if event.get("error", "Timeout") != "Timeout":
                    break
            # Dropped and not closed, since the last step may not have been read.

    def call(self):
        with self.event("call", sent=(mark := self.mark())) as event:
            event["mark"] = mark_of(-self.client.call("negate", [value(mark)], wait=2)[0])

    def work(self):
        with contextlib.suppress(tw.Error):
            self.client.serve("negate", lambda inputs, attrs: [-inputs[0]])


if __name__ == "__main__":
    role, seed, history = sys.argv[1:]
    actor = Actor(int(seed), history)
    while not actor.is_ending():
        getattr(actor, role)()
