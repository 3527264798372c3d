#include "rank/rank.h"

Status rank_start(Job *job) {
  (void)job;
  return STATUS_BAD_REQUEST;
}
