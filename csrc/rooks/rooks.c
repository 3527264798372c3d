#include "rooks/rooks.h"

Status rooks_start(Job *job) {
  (void)job;
  return STATUS_BAD_REQUEST;
}
