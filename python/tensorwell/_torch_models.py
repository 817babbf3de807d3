"""TorchScript files and source, and `torch.export` files, as functions that a worker can serve."""

from __future__ import annotations

import io
import warnings
import zipfile
from collections.abc import Callable
from types import ModuleType
from typing import Any

import torch
from torch.utils._pytree import tree_leaves

from ._errors import Mismatch
from ._interop import to_torch
from ._worker import Function, Inputs

Run = Callable[[list[Any], dict[str, Any]], Any]


def _spelled(tensor: Any) -> str:
    extents = ", ".join(str(extent) if isinstance(extent, int) else "any" for extent in tensor.shape)
    return f"{str(tensor.dtype).removeprefix('torch.')} ({extents}{',' if tensor.ndim == 1 else ''})"


def _fits(given: Any, wanted: Any) -> bool:
    extents = zip(given.shape, wanted.shape, strict=False)
    is_alike = all(ours == theirs for ours, theirs in extents if isinstance(theirs, int))
    return bool(given.dtype == wanted.dtype and given.ndim == wanted.ndim and is_alike)


def _exported(file: bytes, device: str) -> Run:
    from torch.export.passes import move_to_device_pass

    program = move_to_device_pass(torch.export.load(io.BytesIO(file)), device)
    module, names = program.module(), program.graph_signature.user_inputs
    wanted = [node.meta["val"] for node in program.graph.nodes if node.op == "placeholder" and node.name in names]

    def run(tensors: list[Any], *_: object) -> Any:
        if len(tensors) != len(wanted) or not all(map(_fits, tensors, wanted)):
            raise Mismatch(
                f"the model wants {', '.join(map(_spelled, wanted))}, not {', '.join(map(_spelled, tensors))}"
            )
        return module(*tensors)

    return run


def _scripted(file: bytes, device: str) -> Run:
    # PyTorch 2.16 no longer has it as `torch.jit.load`, and all releases have it here.
    from torch.jit._serialization import load as load_module

    module = load_module(io.BytesIO(file), device)
    weights = next((weights for weights in module.parameters() if weights.ndim > 1), None)

    def run(tensors: list[Any], *_: object) -> Any:
        try:
            return module(*tensors)
        except RuntimeError as cause:
            # Such a file states no shapes, so PyTorch's own last word is all that there is to go by.
            first = "" if weights is None else f", and its first weights are {_spelled(weights)}"
            said = str(cause).strip().splitlines()[-1]
            raise RuntimeError(f"{said}; the inputs are {', '.join(map(_spelled, tensors))}{first}") from None

    return run


class _Operators(ModuleType):
    """What `torch` means in a script, as in LibTorch: `torch.fft_fft` is an operator that Python lacks."""

    def __getattr__(self, name: str) -> Any:
        return getattr(torch.ops.aten if hasattr(torch.ops.aten, name) else torch, name)


def _arguments(function: Any, tensors: list[Any]) -> list[Any]:
    """A parameter that is a list of tensors takes all that are left."""
    for at, parameter in enumerate(function.schema.arguments):
        if parameter.type == torch.ListType.ofTensors():
            return [*tensors[:at], tensors[at:]]
    return tensors


def _compiled(source: bytes) -> Run:
    unit = torch.jit.CompilationUnit()
    # Its parser wants the last line to end too.
    unit.define(source.decode("utf-8-sig") + "\n", {"torch": _Operators("torch")}.get)

    def run(tensors: list[Any], attrs: dict[str, Any]) -> Any:
        if (function := unit.find_function(attrs.get("function", ""))) is None:
            raise Mismatch(f"the script has no function named {attrs.get('function')!r}")
        outputs = function(*_arguments(function, tensors))
        if not all(map(torch.is_tensor, tree_leaves(outputs))):
            raise TypeError("a script's function must return tensors")
        return outputs

    return run


def _archived(file: bytes, device: str) -> Run:
    with zipfile.ZipFile(io.BytesIO(file)) as archive:
        is_scripted = any(name.split("/")[1:] == ["constants.pkl"] for name in archive.namelist())
    return (_scripted if is_scripted else _exported)(file, device)


def load(file: bytes, device: str, is_script: bool) -> Function:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        run = _compiled(file) if is_script else _archived(file, device)

    def function(inputs: Inputs, attrs: dict[str, Any]) -> list[Any]:
        with torch.no_grad():
            return list(tree_leaves(run([to_torch(array).to(device).contiguous() for array in inputs], attrs)))

    return function
