!> The numbers that Fortran shares with C and the wire.
module tensorwell_constants
  use, intrinsic :: iso_fortran_env, only: real64
  implicit none
  private

  !> Values of `stat`.
  integer, parameter, public :: TW_OK = 0, TW_NOT_FOUND = 1, TW_TIMEOUT = 2, TW_STORE_FULL = 3, TW_MISMATCH = 4, &
    TW_INVALID_ARGUMENT = 5, TW_UNAVAILABLE = 6, TW_OUTCOME_UNKNOWN = 7, TW_UNAUTHENTICATED = 8, TW_CONFLICT = 9, &
    TW_INTERRUPTED = 10, TW_OUT_OF_MEMORY = 11, TW_INTERNAL = 12, TW_WRITER_LOST = 13, TW_WORKER_FAILED = 14

  !> Dtypes. A complex is named for its whole width, so complex(real64) is TW_COMPLEX128.
  integer, parameter, public :: TW_BOOL = 1, TW_INT8 = 2, TW_INT16 = 3, TW_INT32 = 4, TW_INT64 = 5, TW_UINT8 = 6, &
    TW_UINT16 = 7, TW_UINT32 = 8, TW_UINT64 = 9, TW_FLOAT16 = 10, TW_BFLOAT16 = 11, TW_FLOAT32 = 12, &
    TW_FLOAT64 = 13, TW_COMPLEX64 = 14, TW_COMPLEX128 = 15

  integer, parameter, public :: TW_ROW_MAJOR = 1, TW_COLUMN_MAJOR = 2

  integer, parameter, public :: TW_ATTRIBUTE_BOOL = 1, TW_ATTRIBUTE_INT32 = 2, TW_ATTRIBUTE_INT64 = 3, &
    TW_ATTRIBUTE_UINT32 = 4, TW_ATTRIBUTE_UINT64 = 5, TW_ATTRIBUTE_FLOAT32 = 6, TW_ATTRIBUTE_FLOAT64 = 7, &
    TW_ATTRIBUTE_STRING = 8, TW_ATTRIBUTE_BYTES = 9, TW_ATTRIBUTE_DTYPE = 10

  !> For `members`: a stream goes on until it is finished.
  integer, parameter, public :: TW_UNTIL_FINISHED = -1

  !> A wait without end.
  real(real64), parameter, public :: TW_FOREVER = huge(1.0_real64)
end module tensorwell_constants
