// The C functions of the client.
#include "client.h"
