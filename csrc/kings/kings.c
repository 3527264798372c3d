#include "kings/kings.h"

Status kings_start(Job *job) {
  (void)job;
  return STATUS_BAD_REQUEST;
}
