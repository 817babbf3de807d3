// The C functions of the options.
#include "srexception.h"
