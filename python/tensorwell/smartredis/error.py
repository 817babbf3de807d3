"""SmartRedis's exceptions."""


class RedisConnectionError(RuntimeError):
    """A client could not be made."""


class RedisReplyError(RuntimeError):
    """A call failed."""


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
