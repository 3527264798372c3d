/* Checks a request and sends it to its solver. */
#include "rookery.h"

#include "classic/classic.h"
#include "core/job.h"
#include "explain/trace.h"
#include "kings/kings.h"
#include "rank/rank.h"
#include "rooks/forbidden.h"
#include "rooks/rooks.h"

enum { MAX_WORDS = 1 << 24 };

Status job_dispatch(Job *job) {
  const Request *request = &job->request;
  if (request->task == TASK_STEPS) job->step = trace_start;
  else if (request->task == TASK_FORBIDDEN) job->step = forbidden_start;
  else if (request->task == TASK_PLACEMENT || request->task == TASK_SAMPLE) job->step = rank_start;
  else if (request->method != METHOD_AUTO) job->step = classic_start;
  else job->step = request->rule == RULE_KINGS ? kings_start : rooks_start;
  return STATUS_RUNNING;
}

/* Whether the task goes with the rest of the request. */
static bool is_coherent(const Request *request) {
  const Task task = request->task;
  const bool kings = request->rule == RULE_KINGS, automatic = request->method == METHOD_AUTO;
  if (task == TASK_COUNT_KINGS) return kings && request->k >= 0 && request->modulus != 1;
  if (request->modulus || request->k < EVERY_K) return false;
  if (task == TASK_POLYNOMIAL) return !kings && request->k == EVERY_K;
  if (task == TASK_MOST) return !kings && automatic && request->k == EVERY_K;
  if (task == TASK_FORBIDDEN) return request->rule == RULE_ROOKS && automatic;
  if (kings != (request->k == EVERY_K)) return false;
  return task == TASK_COUNT || automatic == (task != TASK_STEPS);
}

static Status check(Job *job) {
  const Request *request = &job->request;
  const Board *board = &request->board;
  if ((unsigned)request->task >= TASK_END || (unsigned)request->rule >= RULE_END ||
      (unsigned)request->method >= METHOD_END || !is_coherent(request))
    return STATUS_BAD_REQUEST;
  for (int i = 0; i < board_area(board); i++)
    if (board->cells[i] >= CELL_END) return STATUS_BAD_REQUEST;
  if (request->rule == RULE_KINGS && board->rows != board->columns) return STATUS_NOT_SQUARE;
  if (request->task == TASK_COUNT_KINGS) {
    if (request->word_count > request->k) return STATUS_BAD_PREFIX;
    for (int i = 0; i < request->word_count; i++)
      if (request->words[i] >= (uint32_t)request->k) return STATUS_BAD_PREFIX;
  }
  return job_dispatch(job);
}

Job *rookery_open(Task task, Rule rule, Method method, int rows, int columns, int k,
                  uint32_t modulus, int words) {
  if ((unsigned)rows > MAX_SIDE || (unsigned)columns > MAX_SIDE || (unsigned)words > MAX_WORDS)
    return NULL;
  const Request request = {task, rule, method, {rows, columns, NULL}, k, modulus, words, NULL};
  Job *job = job_open(&request, check);
  if (!job) return NULL;
  job->request.board.cells = job_alloc(job, (size_t)board_area(&request.board), 1);
  job->request.words = job_alloc(job, (size_t)words, sizeof(uint32_t));
  if (!job->starved) return job;
  job_close(job);
  return NULL;
}

uint8_t *rookery_cells(Job *job) { return job->request.board.cells; }

uint32_t *rookery_words(Job *job) { return job->request.words; }

Status rookery_run(Job *job, double work) { return job_run(job, work); }

double rookery_work(const Job *job) { return job->work; }

double rookery_bytes(const Job *job) { return job->bytes; }

double rookery_progress(const Job *job) {
  const double share = job->work > 0 ? (job->spent - job->planning) / job->work : 0;
  return share < 1 ? share : 1;
}

int rookery_answer_count(const Job *job) { return job->answer.count; }

int rookery_answer_limbs(const Job *job) { return job->answer.limbs; }

const uint32_t *rookery_answer(const Job *job) { return job->answer.data; }

void rookery_close(Job *job) { job_close(job); }
