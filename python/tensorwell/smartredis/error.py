"""SmartRedis's exceptions."""


class RedisConnectionError(RuntimeError):
    """A client could not be made."""

    def __init__(self, cpp_error: str = "") -> None:
        super().__init__(cpp_error)


class RedisReplyError(RuntimeError):
    """A call failed."""

    def __init__(self, cpp_error: str, method: str = "", key: str = "") -> None:
        super().__init__(": ".join(filter(None, [method, key, cpp_error])))


class RedisRuntimeError(RedisReplyError):
    """It cannot be done as asked."""


class RedisBadAllocError(RedisReplyError):
    """This process is out of memory."""


class RedisDatabaseError(RedisReplyError):
    """The store cannot be reached, or refuses the token."""


class RedisInternalError(RedisReplyError):
    """A fault in Tensorwell."""


class RedisTimeoutError(RedisReplyError):
    """A model or script did not answer in time."""


class RedisKeyError(RedisReplyError):
    """There is no such dataset, part of one, or option."""
