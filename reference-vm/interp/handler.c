// Chooses the code that dispatch goes to for an instruction: its own, the tracer's, or a fusion with its followers.
#include "interp/insn.h"

const InsnVariants insn_variants[INSN_COUNT] = {INSN_VARIANTS};

// Returns 0 if insns.def does not fuse the two.
static InsnOp fusion_of(InsnOp leader, InsnOp follower) {
#define CASE(first, second) \
    case INSN_##first *INSN_COUNT + INSN_##second: return INSN_##first##_then_##second;
    switch (leader * INSN_COUNT + follower) {
        EACH_FUSION(CASE)
    default: return 0;
    }
}

// Fusing changes only a handler. The followers stay where they are, for whatever jumps to them.
void choose_handler(const Code *code, uint32_t at, uint32_t stops) {
    const Lowered *lowered = code->lowered;
    InsnOp op = lowered->info[at].events & stops ? INSN_trace : code->insns[at].op;
    for (uint32_t next = at + 1; next < lowered->count && !(lowered->info[next].events & stops); next++) {
        InsnOp fusion = fusion_of(op, code->insns[next].op);
        if (!fusion) break;
        op = fusion;
    }
    code->insns[at].handler = insn_handler(op);
}

void insn_rewrite(VM *vm, const Code *code, Insn *insn, InsnOp op) {
    insn->op = op;
    uint32_t at = insn - code->insns;
    for (uint32_t back = 0; back < LONGEST_FUSION && back <= at; back++)
        choose_handler(code, at - back, events_to_stop_at(vm));
}
