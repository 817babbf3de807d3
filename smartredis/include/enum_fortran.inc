! SmartRedis's enumerations. Those that Fortran has no type for are -1.
enum, bind(c)
  enumerator :: tensor_invalid = -1
  enumerator :: tensor_dbl = 1
  enumerator :: tensor_flt = 2
  enumerator :: tensor_int8 = 3
  enumerator :: tensor_int16 = 4
  enumerator :: tensor_int32 = 5
  enumerator :: tensor_int64 = 6
  enumerator :: tensor_uint8 = -1
  enumerator :: tensor_uint16 = -1
end enum

enum, bind(c)
  enumerator :: c_invalid = -1
  enumerator :: c_nested = 1
  enumerator :: c_contiguous = 2
  enumerator :: c_fortran_nested = 3
  enumerator :: c_fortran_contiguous = 4
end enum

enum, bind(c)
  enumerator :: meta_invalid = -1
  enumerator :: meta_dbl = 1
  enumerator :: meta_flt = 2
  enumerator :: meta_int32 = 3
  enumerator :: meta_int64 = 4
  enumerator :: meta_uint32 = -1
  enumerator :: meta_uint64 = -1
  enumerator :: meta_string = 7
end enum

enum, bind(c)
  enumerator :: SRNoError = 0
  enumerator :: SRBadAllocError = 1
  enumerator :: SRDatabaseError = 2
  enumerator :: SRInternalError = 3
  enumerator :: SRRuntimeError = 4
  enumerator :: SRParameterError = 5
  enumerator :: SRTimeoutError = 6
  enumerator :: SRKeyError = 7
  enumerator :: SRInvalidError = -1
  enumerator :: SRTypeError = 9
end enum

enum, bind(c)
  enumerator :: LLInvalid = -1
  enumerator :: LLQuiet = 1
  enumerator :: LLInfo = 2
  enumerator :: LLDebug = 3
  enumerator :: LLDeveloper = 4
end enum
