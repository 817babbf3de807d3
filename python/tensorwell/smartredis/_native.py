"""The classes of the native module's part for SmartRedis, under a name that has stubs."""

from .._native import smartredis

Client, ConfigOptions, Dataset = smartredis.Client, smartredis.ConfigOptions, smartredis.Dataset
write_log = smartredis.write_log
