#include "explain/trace.h"

Status trace_start(Job *job) {
  (void)job;
  return STATUS_BAD_REQUEST;
}
