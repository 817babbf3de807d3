// The C functions of the dataset.
#include "dataset.h"
