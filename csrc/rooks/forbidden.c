#include "rooks/forbidden.h"

Status forbidden_start(Job *job) {
  (void)job;
  return STATUS_BAD_REQUEST;
}
