// SmartRedis's enumerations.
#ifndef TENSORWELL_SR_SR_ENUMS_H
#define TENSORWELL_SR_SR_ENUMS_H

typedef enum {
  SRMemLayoutInvalid = 0,
  SRMemLayoutNested = 1,
  SRMemLayoutContiguous = 2,
  SRMemLayoutFortranNested = 3,
  SRMemLayoutFortranContiguous = 4
} SRMemoryLayout;

typedef enum {
  SRMetadataTypeInvalid = 0,
  SRMetadataTypeDouble = 1,
  SRMetadataTypeFloat = 2,
  SRMetadataTypeInt32 = 3,
  SRMetadataTypeInt64 = 4,
  SRMetadataTypeUint32 = 5,
  SRMetadataTypeUint64 = 6,
  SRMetadataTypeString = 7
} SRMetaDataType;

typedef enum {
  SRTensorTypeInvalid = 0,
  SRTensorTypeDouble = 1,
  SRTensorTypeFloat = 2,
  SRTensorTypeInt8 = 3,
  SRTensorTypeInt16 = 4,
  SRTensorTypeInt32 = 5,
  SRTensorTypeInt64 = 6,
  SRTensorTypeUint8 = 7,
  SRTensorTypeUint16 = 8
} SRTensorType;

typedef enum {
  LLInvalid = 0,
  LLQuiet = 1,
  LLInfo = 2,
  LLDebug = 3,
  LLDeveloper = 4
} SRLoggingLevel;

typedef enum {
  SRNoError = 0,
  SRBadAllocError = 1,
  SRDatabaseError = 2,
  SRInternalError = 3,
  SRRuntimeError = 4,
  SRParameterError = 5,
  SRTimeoutError = 6,
  SRKeyError = 7,
  SRInvalidError = 8,
  SRTypeError = 9
} SRError;

#endif
