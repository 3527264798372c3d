#include "classic/classic.h"

Status classic_start(Job *job) {
  (void)job;
  return STATUS_BAD_REQUEST;
}
