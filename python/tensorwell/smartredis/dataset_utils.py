"""SmartRedis's convention for describing xarray's arrays in a dataset's metadata."""

from __future__ import annotations

from typing import Any

from ._native import Dataset
from .error import RedisRuntimeError
from .util import typecheck

_VARIABLES = "_xarray_data_names"
_NONE = "null"

Names = str | list[str]


def _listed(names: Names | None, what: str) -> list[str]:
    listed = [names] if isinstance(names, str) else names
    typecheck(listed, what, list)
    for name in listed or []:
        typecheck(name, f"each of {what}", str)
    return listed or []


def _named(dataset: Dataset, variable: str, role: str) -> list[str]:
    """The coordinates of a variable, or the fields that hold its dimensions' names or its attributes."""
    joined = dataset.get_meta_strings(f"_xarray_{variable}_{role}_names")[0]
    return [] if joined in ("", _NONE) else joined.split(",")


def _parts(dataset: Dataset, variable: str) -> tuple[list[str], Any, dict[str, str]]:
    dims = [dataset.get_meta_strings(field)[0] for field in _named(dataset, variable, "dim")]
    attrs = {field: dataset.get_meta_strings(field)[0] for field in _named(dataset, variable, "attr")}
    return dims, dataset.get_tensor(variable), attrs


class DatasetConverter:
    @staticmethod
    def add_metadata_for_xarray(
        dataset: Dataset,
        data_names: Names,
        dim_names: Names,
        coord_names: Names | None = None,
        attr_names: Names | None = None,
    ) -> None:
        """Notes which tensors are variables, and where their dimensions, coordinates and attributes are."""
        typecheck(dataset, "dataset", Dataset)
        roles = {"dim": dim_names, "coord": coord_names or [], "attr": attr_names or []}
        joined = {role: ",".join(_listed(names, f"{role}_names")) or _NONE for role, names in roles.items()}
        for variable in _listed(data_names, "data_names"):
            dataset.add_meta_string(_VARIABLES, variable)
            for role, names in joined.items():
                dataset.add_meta_string(f"_xarray_{variable}_{role}_names", names)

    @staticmethod
    def transform_to_xarray(dataset: Dataset) -> dict[str, Any]:
        """A `DataArray` for each variable that is not another's coordinate."""
        try:
            import xarray
        except ImportError as cause:
            raise RedisRuntimeError("this needs the package xarray; run `pip install xarray`") from cause

        typecheck(dataset, "dataset", Dataset)
        variables = dataset.get_meta_strings(_VARIABLES)
        coordinates = {
            variable: [name for name in _named(dataset, variable, "coord") if name in variables and name != variable]
            for variable in variables
        }
        arrays = {}
        for variable in variables:
            if not any(variable in names for names in coordinates.values()):
                dims, values, attrs = _parts(dataset, variable)
                coords = {name: _parts(dataset, name) for name in coordinates[variable]}
                arrays[variable] = xarray.DataArray(values, coords, dims, variable, attrs)
        return arrays
