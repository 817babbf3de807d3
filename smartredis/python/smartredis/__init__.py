"""Makes `import smartredis` give Tensorwell's interface of that name."""

import sys

from tensorwell.smartredis import *  # noqa: F403
from tensorwell.smartredis import __all__ as __all__
from tensorwell.smartredis import dataset_utils, error, util

sys.modules.update({f"{__name__}.dataset_utils": dataset_utils, f"{__name__}.error": error, f"{__name__}.util": util})
for _module in ["client", "configoptions", "dataset", "logcontext", "logger", "srobject"]:
    globals()[_module] = sys.modules[f"{__name__}.{_module}"] = sys.modules["tensorwell.smartredis"]
