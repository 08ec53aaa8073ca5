# Forwarded arguments are not used up by a callee that changes them.
# rules: arguments.forwarding
def target(*all, **keywords) = [all.pop, keywords.delete(:k)]
def relay(...) = [target(...), target(...)]
p relay(1, k: 2)
