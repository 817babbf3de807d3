// The C functions of the log context.
#include "logcontext.h"
